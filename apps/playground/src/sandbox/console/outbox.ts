import util from "node-inspect-extracted";
import { clip } from "../../protocol/limits.js";
import { KEPT, type Output, type OutputLine } from "../../protocol/output.js";

const BETWEEN_SENDS_MS = 200;

/** The library exports this, though its types do not say so. */
const { stripVTControlCharacters } = util as unknown as { stripVTControlCharacters(text: string): string };

/**
 * Takes the console's lines to the page. The first are sent at once, since the code may never yield again. After
 * those, the latest are sent a few times a second, so that no loop can swamp the page.
 */
export class Outbox {
  private send: ((output: Output) => void) | undefined;
  private readonly first: OutputLine[] = [];
  private readonly latest: OutputLine[] = [];
  private written = 0;
  private sent = 0;
  private due = 0;
  private isClosed = false;

  readonly write = (message: string, isError: boolean): void => {
    if (this.isClosed) return;
    for (const text of stripVTControlCharacters(message).split("\n")) {
      const lines = this.written++ < KEPT.first ? this.first : this.latest;
      lines.push({ text: clip(text, KEPT.characters), isError });
      if (this.latest.length > KEPT.latest) this.latest.shift();
    }
    if (this.sent <= KEPT.first || performance.now() > this.due) this.flush();
  };

  /** Lines are held while there is nowhere to send them. */
  sendTo(send: Outbox["send"]): void {
    this.flush();
    this.send = send;
    this.flush();
  }

  /** Takes no more lines. */
  close(): void {
    this.isClosed = true;
  }

  private flush(): void {
    if (!this.send || this.sent === this.written) return;
    const skipped = Math.max(0, this.written - KEPT.first - KEPT.latest);
    this.send({ first: this.first.splice(0), skipped, latest: [...this.latest] });
    this.sent = this.written;
    this.due = performance.now() + BETWEEN_SENDS_MS;
  }
}
