import { PuzzleKitError, range } from "@puzzle-kit/core";

/** A grid's symbols in order: value 1 is the first. Their number is the grid's side. */
export interface SudokuSpec {
  readonly symbols: readonly string[];
  /** The rows in a box. It is absent for the usual shape, whose stored counts and links hold the symbols alone. */
  readonly boxHeight?: number;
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

/** A 6x6 grid's boxes are usually 2 rows of 3. */
export function boxShape({ symbols, boxHeight }: SudokuSpec): { height: number; width: number } {
  const height = boxHeight ?? Math.floor(Math.sqrt(symbols.length));
  return { height, width: symbols.length / height };
}

/** Boxes are numbered like cells, in reading order from 0. */
export function boxOf(spec: SudokuSpec, cell: number): number {
  const { height, width } = boxShape(spec);
  const side = height * width;
  return Math.floor(cell / side / height) * height + Math.floor((cell % side) / width);
}
