import { allDifferent, defineModel, range } from "@puzzle-kit/core";

/** Fill a square with n symbols so that each is once in every row and every column. */
export function latinSquareModel(n) {
  const side = range(n);
  const rowOf = (cell) => Math.floor(cell / n);
  const columnOf = (cell) => cell % n;
  // One swap and one cycle generate every permutation, so six generators give a group of n!³ elements.
  const swap = (i) => (i < 2 ? (1 - i) % n : i);
  const cycle = (i) => (i + 1) % n;
  return defineModel({
    domains: range(n * n).map(() => side),
    constraints: side.flatMap((i) => [
      allDifferent(side.map((j) => i * n + j)),
      allDifferent(side.map((j) => j * n + i)),
    ]),
    symmetries: [swap, cycle].flatMap((move) => [
      (cell, symbol) => [move(rowOf(cell)) * n + columnOf(cell), symbol],
      (cell, symbol) => [rowOf(cell) * n + move(columnOf(cell)), symbol],
      (cell, symbol) => [cell, move(symbol)],
    ]),
  });
}
