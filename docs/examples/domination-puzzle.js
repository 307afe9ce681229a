import { definePuzzle, PuzzleKitError, range } from "@puzzle-kit/core";
import { queenDominationModel } from "./queen-domination.js";

export default definePuzzle({
  apiVersion: 1,
  name: "domination",
  description: "The fewest queens that occupy or attack every square",
  examples: ["1..4"],
  *parse(text) {
    const n = Number(text);
    if (!range(1, 31).includes(n)) throw new PuzzleKitError("INVALID_INPUT", "expected a size from 1 to 30");
    yield { spec: { n } };
  },
  model: ({ n }) => queenDominationModel(n),
  view({ spec: { n } }, values) {
    const squares = values.map((queens) => (queens ? "Q" : ".")).join("");
    return { rows: range(n).map((row) => squares.slice(row * n, row * n + n)) };
  },
});
