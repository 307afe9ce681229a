import { PuzzleKitError } from "@puzzle-kit/core";
import { ClosedPipe, describeSystemError } from "../run/failure.js";
import { Channel } from "./channel.js";
import { printable } from "./text.js";

export type Format = "text" | "jsonl" | "json" | "line" | "svg" | "bfile";

/** Half of a Linux pipe, so that a batch goes through in one write while the reader works on the one before. */
const BATCH_LENGTH = 32_768;
const LONGEST_HOLD_MS = 50;

const stderr = new Channel(2);

/** Writes a line to stderr. If that fails there is nowhere left to say so. */
export function writeMessage(text: string): void {
  try {
    stderr.write(`${printable(text)}\n`);
  } catch {}
}

/** A command's results, gathered into batches. No control character gets through, except by `writeDrawing`. */
export class Output {
  readonly format: Format;
  /** Touching `process.stdout` also makes a pipe non-blocking, so Ctrl-C can end a wait for a stalled reader. */
  readonly isTerminal: boolean = process.stdout.isTTY === true;
  readonly #stdout = new Channel(1);
  #batch = "";
  #flushedAt = 0;
  #isArrayOpen = false;
  #isClosed = false;

  constructor(format: Format) {
    this.format = format;
  }

  get isJson(): boolean {
    return this.format === "json" || this.format === "jsonl";
  }

  /** Writes one result in the `json` or `jsonl` format. */
  item(value: unknown): void {
    const json = JSON.stringify(value);
    const opening = this.#isArrayOpen ? ",\n" : "[\n";
    this.#isArrayOpen = this.format === "json";
    this.#add(this.#isArrayOpen ? opening + json : `${json}\n`);
  }

  /** Writes text and a line break. */
  line(text: string): void {
    this.#add(`${text}\n`);
  }

  /** Writes a drawn board, whose colours are escape sequences. */
  writeDrawing(text: string): void {
    this.flush();
    this.#send(`${text}\n`);
  }

  /** Writes a line to stderr, after the results so far. */
  message(text: string): void {
    this.flush();
    writeMessage(text);
  }

  /** For a search to call now and then, so that results which come slowly are not held back. */
  flushIfStale(): void {
    if (this.#batch !== "" && performance.now() - this.#flushedAt > LONGEST_HOLD_MS) this.flush();
  }

  flush(): void {
    const batch = this.#batch;
    this.#batch = "";
    this.#send(printable(batch));
    this.#flushedAt = performance.now();
  }

  /** Writes what is left. A run that failed before its first item prints nothing, since `[]` would be an answer. */
  end(isComplete: boolean): void {
    if (this.#isArrayOpen) this.#batch += "\n]\n";
    else if (this.format === "json" && isComplete) this.#batch += "[]\n";
    this.flush();
  }

  #add(text: string): void {
    this.#batch += text;
    if (this.#batch.length >= BATCH_LENGTH || this.isTerminal) this.flush();
  }

  #send(text: string): void {
    if (this.#isClosed) return;
    try {
      this.#stdout.write(text);
    } catch (cause) {
      this.#isClosed = true;
      if (/^(EPIPE|ECONNRESET)$/.test(String((cause as NodeJS.ErrnoException).code))) throw new ClosedPipe();
      throw new PuzzleKitError("IO", `cannot write the results: ${describeSystemError(cause)}`, { cause });
    }
  }
}
