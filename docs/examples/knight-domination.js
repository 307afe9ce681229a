import { defineModel, definePuzzle, howMany, named, PuzzleKitError, range } from "@puzzle-kit/core";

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
    const names = squares.map((square) => placeOf(n, square)).map(([r, c]) => `row ${r + 1}, column ${c + 1}`);
    const piece = (_square, knights) => (knights === 1 ? "a knight" : "a gap");
    return defineModel({
      domains: squares.map(() => [0, 1]),
      constraints: squares.map((to) => named(`the guard on ${names[to]}`, howMany(guards(to), { min: 1 }))),
      symmetries: [
        moving((row, column) => row * n + n - 1 - column), // mirror
        moving((row, column) => column * n + row), // transpose
      ],
      // A solution's score is the sum over its squares: the number of knights.
      objective: { goal: "minimize", score: (_square, knights) => knights },
      // The words that hints and Watch use.
      names,
      wording: { choice: (square, knights) => `${piece(square, knights)} in ${names[square]}`, value: piece },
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
