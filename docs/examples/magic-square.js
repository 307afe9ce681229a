import { allDifferent, defineModel, range, sum } from "@puzzle-kit/core";

/** Fill a square with 1 to n² so that every row, every column and both diagonals have the same sum. */
export function magicSquareModel(n) {
  const cell = (row, column) => row * n + column;
  const side = range(n);
  const lines = [
    ...side.map((row) => side.map((column) => cell(row, column))),
    ...side.map((column) => side.map((row) => cell(row, column))),
    side.map((i) => cell(i, i)),
    side.map((i) => cell(i, n - 1 - i)),
  ];
  const moveCells = (move) => (variable, value) => [move(Math.floor(variable / n), variable % n), value];
  return defineModel({
    domains: range(n * n).map(() => range(1, n * n + 1)),
    constraints: [allDifferent(range(n * n)), ...lines.map((line) => sum(line, (n * (n * n + 1)) / 2))],
    symmetries: [
      moveCells((row, column) => cell(row, n - 1 - column)), // mirror
      moveCells((row, column) => cell(column, n - 1 - row)), // quarter turn
    ],
  });
}
