import { type Line, readLines } from "./lines.js";
import { checkSkipped } from "./skipped.js";
import type { GridFormat, GridLine } from "./types.js";

const HEADING_LINES = 16;

/** A place in a text's lines, with a view of those ahead. It passes over comments, and keeps them as the heading. */
export class Cursor {
  readonly #format: GridFormat;
  readonly #lines: Generator<Line, number>;
  readonly #ahead: { line: Line; comments: Line[] }[] = [];
  /** The comments after the last line ahead. */
  readonly #comments: Line[] = [];
  /** The titles and comments passed since the last board. */
  readonly #skipped: Line[] = [];
  /** A fault met while looking ahead waits until the boards before it have been read. */
  #fault: unknown;
  /** The number of the line that was taken last. */
  taken = 0;
  /** The number of the text's last line, once `peek` has passed it. */
  lastLine = 0;

  constructor(text: string, format: GridFormat) {
    this.#format = format;
    this.#lines = readLines(text, format);
  }

  peek(distance = 0): Line | undefined {
    try {
      while (this.#ahead.length <= distance) {
        const { done, value: line } = this.#lines.next();
        if (done) {
          this.lastLine ||= line;
          break;
        }
        if (line.isComment && !this.#format.isRecord?.(line)) this.#comments.push(line);
        else this.#ahead.push({ line, comments: this.#comments.splice(0) });
      }
    } catch (error) {
      this.#fault = error;
    }
    return this.#ahead[distance]?.line;
  }

  /** Moves past the line that `peek` gave. */
  take(isHeading = false): void {
    const [{ line, comments }] = this.#ahead.splice(0, 1);
    for (const comment of comments) this.#skipped.push(comment);
    if (isHeading) this.#skipped.push(line);
    this.taken = line.line;
  }

  /** The title or comment that was passed last, since the previous board. */
  get lastSkipped(): Line | undefined {
    return this.#skipped.at(-1);
  }

  /** Puts other lines in place of the next `count`, which `peek` has given. */
  replace(count: number, lines: readonly Line[]): void {
    const comments = this.#ahead.slice(0, count).flatMap((each) => each.comments);
    this.#ahead.splice(0, count, ...lines.map((line, index) => ({ line, comments: index === 0 ? comments : [] })));
  }

  /** The lines from here on that pass a test, up to `most` of them. */
  run(most: number, belongs: (line: Line, index: number) => boolean): Line[] {
    const lines: Line[] = [];
    for (let line = this.peek(); line && lines.length < most && belongs(line, lines.length); ) {
      line = this.peek(lines.push(line));
    }
    return lines;
  }

  /** The last few titles and comments passed since the previous call. It refuses any that could be a board. */
  takeHeading(): GridLine[] {
    if (this.#skipped.length > 0) checkSkipped(this.#skipped, this.#format);
    return this.#skipped.splice(0).slice(-HEADING_LINES);
  }

  /** Call where no line is left, to tell the end of the text from a line that could not be read. */
  assertEnd(): void {
    if (this.#fault) throw this.#fault;
  }

  /** Call after the last board, to account for the lines below it. */
  finish(): void {
    checkSkipped(this.#skipped.concat(this.#comments), this.#format);
    this.assertEnd();
  }
}
