import { defineModel, range, sum, when } from "@puzzle-kit/core";

/** Place two equal armies of queens, as large as can be, so that no queen attacks one of the other colour. */
export function peaceableQueensModel(n) {
  // A bit for a queen of each colour on each square, a hidden colour for each line, and the size of an army.
  const squares = range(n * n).map((square) => [Math.floor(square / n), square % n]);
  const queen = (colour, [row, column]) => (colour * n + row) * n + column;
  const linesOf = ([row, column]) =>
    [row, n + column, 2 * n + row + column, 5 * n - 2 + row - column].map((line) => 2 * n * n + line);
  const size = 2 * n * n + 6 * n - 2;
  const army = (colour) => squares.map((square) => queen(colour, square));
  const holdsLines = (colour, square) =>
    linesOf(square).map((line) => when([queen(colour, square), 1], [line, colour]));
  const hasSize = (colour) => sum([...army(colour), size], 0, { coefficients: [...squares.map(() => 1), -1] });
  // A symmetry moves the squares, and with them the four kinds of line.
  const moving = (move, kinds) => {
    const before = squares.flatMap((square) => [queen(0, square), queen(1, square), ...linesOf(square)]);
    const after = squares
      .map(move)
      .flatMap((to) => [queen(0, to), queen(1, to), ...kinds.map((kind) => linesOf(to)[kind])]);
    return (variable, value) => [after[before.indexOf(variable)] ?? size, value];
  };
  const swapArmies = (variable, value) =>
    variable < 2 * n * n ? [(variable + n * n) % (2 * n * n), value] : [variable, variable < size ? 1 - value : value];
  return defineModel({
    domains: [...range(size).map(() => [0, 1]), range(n * n)],
    constraints: [0, 1].flatMap((colour) => [hasSize(colour), ...squares.flatMap((each) => holdsLines(colour, each))]),
    hidden: range(2 * n * n, size),
    symmetries: [
      moving(([row, column]) => [row, n - 1 - column], [0, 1, 3, 2]), // mirror
      moving(([row, column]) => [column, row], [1, 0, 2, 3]), // transpose
      swapArmies,
    ],
    objective: { goal: "maximize", score: (variable, value) => (variable === size ? value : 0) },
  });
}
