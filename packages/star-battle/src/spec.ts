import { type Choice, type PartialAssignment, PuzzleKitError, range } from "@puzzle-kit/core";

// Cells are numbered in reading order. With one star, a variable is a row and its value is the star's column. With
// more, a variable is a cell, and is 1 where it holds a star.

export interface StarBattleSpec {
  readonly size: number;
  /** How many stars go in each row, column and region. */
  readonly stars: number;
  /** Each cell's region, from 0. */
  readonly regions: readonly number[];
  /** What the author calls each region. */
  readonly labels: readonly string[];
}

export const MAX_SIZE = 64;
export const MAX_STARS = 16;

export function invalid(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** Letters, then numbers once those run out. */
export function labelOf(region: number): string {
  return region < 26 ? String.fromCharCode(65 + region) : String(region + 1);
}

/** A board whose rows are its regions, so that they add no rule. */
export function openBoard(size: number, stars: number): StarBattleSpec {
  return {
    size,
    stars,
    regions: range(size * size).map((cell) => Math.floor(cell / size)),
    labels: range(size).map(labelOf),
  };
}

/** The choice that puts a star in a cell. */
export function starIn({ size, stars }: StarBattleSpec, cell: number): Choice {
  return stars === 1 ? [Math.floor(cell / size), cell % size] : [cell, 1];
}

/** The cell that a choice speaks of. */
export function cellOf({ size, stars }: StarBattleSpec, variable: number, value: number): number {
  return stars === 1 ? variable * size + value : variable;
}

export function starredCells(spec: StarBattleSpec, values: PartialAssignment): number[] {
  const cells: number[] = [];
  for (let variable = 0; variable < values.length; variable++) {
    const value = values[variable];
    if (typeof value === "number" && (spec.stars === 1 || value === 1)) cells.push(cellOf(spec, variable, value));
  }
  return cells;
}
