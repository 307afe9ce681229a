import { type Choice, PuzzleKitError } from "@puzzle-kit/core";

/** A board with its placed queens and its blocked squares, as [row, column] from the top left. */
export interface Position {
  readonly n: number;
  readonly queens: readonly Choice[];
  readonly blocked: readonly Choice[];
}

/** Each given is an array of its own, so a wholly blocked board of the largest size would fill the heap. */
const MAX_SQUARES = 1_000_000;

export function fault(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

export function checkSquareCount(count: number, line: number): void {
  if (count > MAX_SQUARES) throw fault(`a board may have at most ${MAX_SQUARES} queens and blocked squares`, line);
}

/** A short quotation with nothing in it that a terminal would obey. */
export function quote(text: string): string {
  return `"${text.slice(0, 20).replace(/\s+/g, " ").replace(/\p{C}/gu, "\ufffd")}"`;
}
