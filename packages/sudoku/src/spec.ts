import { PuzzleKitError, range } from "@puzzle-kit/core";

/**
 * Cells are numbered in reading order from 0. A field that does not apply is absent, since a plain Sudoku's stored
 * counts and links hold the symbols alone.
 */
export interface SudokuSpec {
  /** The grid's symbols in order: value 1 is the first. Their number is its side. */
  readonly symbols: readonly string[];
  /** The rows in a box, where that is not the usual number. */
  readonly boxHeight?: number;
  /** A jigsaw's region for each cell, counted from 0. They take the place of the boxes. */
  readonly regions?: readonly number[];
  /** A Killer's cages. None repeats a value, and one that has a sum adds up to it. */
  readonly cages?: readonly { readonly cells: readonly number[]; readonly sum?: number }[];
  /** Whether neither long diagonal repeats a symbol. */
  readonly diagonal?: boolean;
  /** Whether cells a knight's move apart differ. */
  readonly antiKnight?: boolean;
}

export type Cage = NonNullable<SudokuSpec["cages"]>[number];

/** The sides that have boxes. A jigsaw may have any side from the first to the last. */
export const SIDES: readonly number[] = [4, 6, 8, 9, 10, 12, 16, 25];

export function invalid(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

export function checkSide(side: number, isJigsaw: boolean, line?: number): void {
  if (isJigsaw ? side >= 4 && side <= 25 : SIDES.includes(side)) return;
  const sides = isJigsaw ? "jigsaw's size must be from 4 to 25" : "Sudoku's size must be 4, 6, 8, 9, 10, 12, 16 or 25";
  throw invalid(`a ${sides}, but this is ${side}`, line);
}

/** Numbers from 1, but that a 16x16 goes on from 9 with letters. */
export function usualSymbols(side: number): string[] {
  return range(1, side + 1).map((value) => value.toString(side === 16 ? 17 : 10).toUpperCase());
}

export function specOfSide(side: number): SudokuSpec {
  checkSide(side, false);
  return { symbols: usualSymbols(side) };
}

/** Usually a box is as near a square as it can be, and no higher than it is wide: a 6x6's has 2 rows of 3. */
export function boxShape({ symbols: { length: side }, boxHeight }: SudokuSpec): { height: number; width: number } {
  let height = boxHeight ?? Math.floor(Math.sqrt(side));
  while (side % height > 0) height--;
  return { height, width: side / height };
}

/** A cell's region, or else its box. Boxes are numbered like cells, in reading order from 0. */
export function boxOf(spec: SudokuSpec, cell: number): number {
  if (spec.regions) return spec.regions[cell];
  const { height, width } = boxShape(spec);
  const side = height * width;
  return Math.floor(cell / side / height) * height + Math.floor((cell % side) / width);
}

/** A letter, which cannot be taken for a clue or a sum. */
export function regionName(region: number): string {
  return String.fromCharCode(97 + region);
}

export function cellName(side: number, cell: number): string {
  return `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
}

/** The cells that share a side with one. */
export function neighbours(side: number, cell: number): number[] {
  const [left, right] = [cell % side > 0 ? cell - 1 : -1, (cell + 1) % side > 0 ? cell + 1 : -1];
  return [cell - side, left, right, cell + side].filter((next) => next >= 0 && next < side * side);
}

/** Numbers each cell's label by its first appearance, so that equal maps have equal specs. */
export function renumbered(labels: readonly unknown[]): number[] {
  const order = [...new Set(labels)];
  return labels.map((label) => order.indexOf(label));
}
