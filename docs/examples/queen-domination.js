import { defineModel, howMany, range } from "@puzzle-kit/core";

/** Place the fewest queens that occupy or attack every square. A variable is a square, and is 1 under a queen. */
export function queenDominationModel(n) {
  const squares = range(n * n);
  const place = (square) => [Math.floor(square / n), square % n];
  const inLine = (a, b) => {
    const [down, across] = place(a).map((line, axis) => Math.abs(line - place(b)[axis]));
    return down === 0 || across === 0 || down === across;
  };
  const guards = (square) => squares.filter((other) => inLine(square, other)).map((other) => [other, 1]);
  const moveSquares = (move) => (square, queens) => [move(...place(square)), queens];
  return defineModel({
    domains: squares.map(() => [0, 1]),
    constraints: squares.map((square) => howMany(guards(square), { min: 1 })),
    symmetries: [
      moveSquares((row, column) => row * n + n - 1 - column), // mirror
      moveSquares((row, column) => column * n + row), // transpose
    ],
    objective: { goal: "minimize", score: (_square, queens) => queens },
  });
}
