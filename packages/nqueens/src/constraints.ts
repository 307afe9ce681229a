import { allDifferent, type Constraint, named, pairwise, range } from "@puzzle-kit/core";

// A variable is a row and its value is the column of that row's queen, so no rule is needed for rows.

export const COLUMN_RULE = "the column rule";
export const RISING_RULE = "the rising diagonal rule";
const FALLING_RULE = "the falling diagonal rule";

/** No two queens share a column. */
export function columnConstraint(n: number): Constraint {
  return named(COLUMN_RULE, allDifferent(range(n)));
}

/** No two queens share a `/` diagonal, along which row + column is constant. On a torus it wraps around. */
export function risingDiagonalConstraint(n: number, wraps: boolean): Constraint {
  const diagonal = (row: number, column: number): number => (wraps ? (row + column) % n : row + column);
  return named(RISING_RULE, allDifferent(range(n), diagonal));
}

/** No two queens share a `\` diagonal, along which row - column is constant. On a torus it wraps around. */
export function fallingDiagonalConstraint(n: number, wraps: boolean): Constraint {
  const diagonal = (row: number, column: number): number => (wraps ? (row - column + n) % n : row - column + n);
  return named(FALLING_RULE, allDifferent(range(n), diagonal));
}

/** No two amazons are a knight's move apart. A knight reaches two rows, so only rows that near need a rule. */
export function knightConstraints(n: number): Constraint[] {
  const apart = (row: number, gap: number): Constraint =>
    pairwise([row, row + gap], ([, a], [, b]) => Math.abs(a - b) !== 3 - gap);
  return range(n).flatMap((row) =>
    [1, 2].filter((gap) => row + gap < n).map((gap) => named("the knight's move rule", apart(row, gap))),
  );
}
