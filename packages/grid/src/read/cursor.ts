import { type Line, readLines } from "./lines.js";
import type { GridFormat, GridLine } from "./types.js";

const HEADING_LINES = 16;

/** A place in a text's lines, with a view of those ahead. It passes over comments, and keeps them as the heading. */
export class Cursor {
  heading: GridLine[] = [];
  readonly #lines: Generator<Line, undefined>;
  readonly #ahead: { line: Line; comments: GridLine[] }[] = [];
  /** A fault met while looking ahead waits until the boards before it have been read. */
  #fault: unknown;

  constructor(text: string, format: GridFormat) {
    this.#lines = readLines(text, format);
  }

  peek(distance = 0): Line | undefined {
    const comments: GridLine[] = [];
    try {
      while (this.#ahead.length <= distance) {
        const line = this.#lines.next().value;
        if (!line) break;
        if (line.isComment) keep(comments, line);
        else this.#ahead.push({ line, comments: comments.splice(0) });
      }
    } catch (error) {
      this.#fault = error;
    }
    return this.#ahead[distance]?.line;
  }

  /** Moves past the line that `peek` gave. */
  take(isHeading = false): void {
    const [{ line, comments }] = this.#ahead.splice(0, 1);
    for (const comment of comments) keep(this.heading, comment);
    if (isHeading) keep(this.heading, line);
  }

  /** Call where no line is left, to tell the end of the text from a line that could not be read. */
  assertEnd(): void {
    if (this.#fault) throw this.#fault;
  }
}

function keep(lines: GridLine[], line: GridLine): void {
  if (lines.push(line) > HEADING_LINES) lines.shift();
}
