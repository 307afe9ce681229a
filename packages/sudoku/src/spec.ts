import { PuzzleKitError, range } from "@puzzle-kit/core";

/** A grid's symbols in order: value 1 is the first. Their number is the grid's side. */
export interface SudokuSpec {
  readonly symbols: readonly string[];
}

export const SIDES: readonly number[] = [4, 6, 9, 16];

export function invalid(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** The usual symbols: digits, and from 10 on letters. */
export function specOfSide(side: number): SudokuSpec {
  if (!SIDES.includes(side)) throw invalid(`a Sudoku's size must be 4, 6, 9 or 16, but this is ${side}`);
  return { symbols: range(1, side + 1).map((value) => value.toString(17).toUpperCase()) };
}

/** A 6x6 grid's boxes are 2 rows of 3. */
export function boxShape(side: number): { height: number; width: number } {
  const height = Math.floor(Math.sqrt(side));
  return { height, width: side / height };
}

/** Boxes are numbered like cells, in reading order from 0. */
export function boxOf(side: number, cell: number): number {
  const { height, width } = boxShape(side);
  return Math.floor(cell / side / height) * height + Math.floor((cell % side) / width);
}
