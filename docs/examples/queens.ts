import type { Cell, Model } from "@puzzle-kit/core";
import {
  allDifferent,
  count,
  countClasses,
  defineModel,
  definePuzzle,
  named,
  PuzzleKitError,
  range,
} from "@puzzle-kit/core";

// A variable is a row, and its value is the column of that row's queen.
function queens(n: number): Model {
  const rows = range(n);
  const rising = (row: number, column: number) => row + column;
  const falling = (row: number, column: number) => row - column;
  return defineModel({
    domains: rows.map(() => range(n)),
    constraints: [
      named("the column rule", allDifferent(rows)),
      named("the rising diagonal rule", allDifferent(rows, rising)),
      named("the falling diagonal rule", allDifferent(rows, falling)),
    ],
    symmetries: [
      (row, column) => [row, n - 1 - column], // mirror
      (row, column) => [column, n - 1 - row], // quarter turn
    ],
    // The words that hints and Watch use.
    names: rows.map((row) => `row ${row + 1}`),
    wording: {
      choice: (row, column) => `a queen in row ${row + 1}, column ${column + 1}`,
      value: (_row, column) => `a queen in column ${column + 1}`,
    },
  });
}

// A class holds the solutions that are turns or mirror images of each other.
const tally = (n: number) => ({ n, solutions: count(queens(n)), classes: countClasses(queens(n)) });
console.table(range(4, 9).map(tally));

export default definePuzzle<{ n: number }>({
  apiVersion: 1,
  name: "queens",
  description: "n queens on an n by n board, with no two attacking each other",
  examples: ["8", "4..10"],

  *parse(text) {
    const n = Number(text);
    if (range(1, 31).includes(n)) yield { spec: { n } };
    else throw new PuzzleKitError("INVALID_INPUT", "expected a size from 1 to 30");
  },

  model: ({ n }) => queens(n),

  view({ spec: { n } }, columns) {
    const square = (row: number, column: number): Cell => ({
      row,
      column,
      ...(columns[row] === column && { text: "Q", glyph: "♛" }),
      choices: [{ choice: [row, column], text: "Q" }],
    });
    const board = range(n).map((row) => range(n).map((column) => square(row, column)));
    return {
      rows: board.map((row) => row.map(({ text }) => text ?? ".").join("")),
      draw: () => ({ height: n, width: n, shading: "chequered", cells: board.flat() }),
    };
  },
});
