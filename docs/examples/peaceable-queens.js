import { defineModel, pairwise, range, sum } from "@puzzle-kit/core";

const [BLACK, EMPTY, WHITE] = [-1, 0, 1];

/** Place two equal armies of queens, as large as can be, so that no queen attacks one of the other colour. */
export function peaceableQueensModel(n) {
  const squares = range(n * n);
  const place = (square) => [Math.floor(square / n), square % n];
  const directions = [
    (row) => row,
    (_, column) => column,
    (row, column) => row + column,
    (row, column) => row - column,
  ];
  const lines = directions
    .flatMap((lineOf) =>
      range(1 - n, 2 * n).map((line) => squares.filter((square) => lineOf(...place(square)) === line)),
    )
    .filter((line) => line.length > 1);
  const atPeace = ([, a], [, b]) => a === b || a === EMPTY || b === EMPTY;
  const moveSquares = (move) => (square, colour) => [move(...place(square)), colour];
  return defineModel({
    domains: squares.map(() => [BLACK, EMPTY, WHITE]),
    constraints: [...lines.map((line) => pairwise(line, atPeace)), sum(squares, 0)],
    symmetries: [
      moveSquares((row, column) => row * n + n - 1 - column), // mirror
      moveSquares((row, column) => column * n + row), // transpose
      (square, colour) => [square, EMPTY - colour], // swap the armies
    ],
    objective: { goal: "maximize", score: (_square, colour) => (colour === WHITE ? 1 : 0) },
  });
}
