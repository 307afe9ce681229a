import type { Symmetry } from "@puzzle-kit/core";

/** Two moves that generate all eight symmetries of the square. The mirror alone is the classic half-row trick. */
export function boardSymmetries(n: number): Symmetry[] {
  const mirror: Symmetry = (row, column) => [row, n - 1 - column];
  const quarterTurn: Symmetry = (row, column) => [column, n - 1 - row];
  return [mirror, quarterTurn];
}
