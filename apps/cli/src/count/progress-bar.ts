import { describeDuration } from "@puzzle-kit/core/internal";
import type { CountProgress } from "@puzzle-kit/parallel";
import type { SingleBar } from "cli-progress";
import { about, type Entry } from "../io/instances.js";

/** A count that ends sooner shows no bar, and does not load the library. */
const DELAY_MS = 400;
const WIDTH = 30;

/** One line on a terminal's stderr. It changes no mode of the terminal, so even `kill -9` leaves nothing to undo. */
export class ProgressBar {
  #bar: SingleBar | undefined;
  #loading: Promise<void> | undefined;
  #firstAskedAt: number | undefined;
  #isShown = false;

  show(entry: Entry, { fraction, remainingMs }: CountProgress): void {
    this.#firstAskedAt ??= performance.now();
    if (performance.now() - this.#firstAskedAt < DELAY_MS) return;
    this.#loading ??= this.#load();
    const left =
      remainingMs === undefined
        ? ""
        : `, about ${describeDuration(Math.max(1, Math.ceil(remainingMs / 1000)) * 1000)} left`;
    const text = about(entry, `${(Math.floor(fraction * 1000) / 10).toFixed(1)}%${left}`);
    if (this.#isShown) this.#bar?.update(fraction, { text });
    else this.#bar?.start(1, fraction, { text });
    this.#isShown = this.#bar !== undefined;
  }

  /** Takes the bar off the screen until the next `show`, to make way for a message. */
  clear(): void {
    if (this.#isShown) this.#bar?.stop();
    this.#isShown = false;
  }

  /** Ends one instance's bar. */
  reset(): void {
    this.clear();
    this.#firstAskedAt = undefined;
  }

  async #load(): Promise<void> {
    const { default: progress } = await import("cli-progress");
    this.#bar = new progress.SingleBar({
      stream: process.stderr,
      clearOnComplete: true,
      // With wrapping left on, the library cuts the line to fit in place of switching the terminal's mode.
      linewrap: true,
      format(_, { progress: fraction }, { text }) {
        const width = Math.max(0, Math.min(WIDTH, (process.stderr.columns || 80) - text.length - 2));
        const filled = Math.floor(fraction * width);
        return `${"█".repeat(filled)}${"░".repeat(width - filled)} ${text}`;
      },
    });
  }
}
