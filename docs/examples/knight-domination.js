import { defineModel, definePuzzle, howMany, PuzzleKitError, range } from "@puzzle-kit/core";

const placeOf = (n, square) => [Math.floor(square / n), square % n];

export default definePuzzle({
  apiVersion: 1,
  name: "knights",
  description: "The fewest knights that occupy or attack every square",
  examples: ["6", "3..7"],

  *parse(text) {
    const n = Number(text);
    if (range(1, 21).includes(n)) yield { spec: { n } };
    else throw new PuzzleKitError("INVALID_INPUT", "expected a size from 1 to 20");
  },

  // A variable is a square, and is 1 under a knight.
  model({ n }) {
    const squares = range(n * n);
    const reaches = (from, to) => {
      const [[r, c], [row, column]] = [placeOf(n, from), placeOf(n, to)];
      return from === to || Math.abs((r - row) * (c - column)) === 2;
    };
    const guards = (to) => squares.filter((from) => reaches(from, to)).map((from) => [from, 1]);
    const moving = (move) => (square, knights) => [move(...placeOf(n, square)), knights];
    return defineModel({
      domains: squares.map(() => [0, 1]),
      constraints: squares.map((square) => howMany(guards(square), { min: 1 })),
      symmetries: [
        moving((row, column) => row * n + n - 1 - column), // mirror
        moving((row, column) => column * n + row), // transpose
      ],
      // A solution's score is the sum over its squares: the number of knights.
      objective: { goal: "minimize", score: (_square, knights) => knights },
    });
  },

  view({ spec: { n } }, values) {
    const cells = values.map((knights, square) => {
      const [row, column] = placeOf(n, square);
      const knight = knights === 1 && { text: "N", glyph: "♞" };
      return { row, column, ...knight, choices: [{ choice: [square, 1], text: "N" }] };
    });
    const texts = cells.map(({ text }) => text ?? ".").join("");
    return {
      rows: range(n).map((row) => texts.slice(row * n, row * n + n)),
      draw: () => ({ height: n, width: n, shading: "chequered", cells }),
    };
  },
});
