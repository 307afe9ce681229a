import { allDifferent, defineModel, definePuzzle, named, PuzzleKitError, range } from "@puzzle-kit/core";

/** Each line is a number of rooks. The opaque rule, which always holds, leaves a search no short cut. */
export default definePuzzle({
  apiVersion: 1,
  name: "rooks",
  description: "Rooks that do not attack each other",
  examples: ["3"],
  options: { extra: { type: "integer", default: 0, description: "More rooks" } },
  *parse(text, { extra }) {
    for (const [index, line] of text.split("\n").entries()) {
      if (line === "bug") line.missing();
      if (!/^\d+$/.test(line)) throw new PuzzleKitError("INVALID_INPUT", "expected a size", { line: index + 1 });
      yield { spec: Number(line) + extra };
    }
  },
  model: (n) =>
    defineModel({
      domains: range(n).map(() => range(n)),
      constraints: [{ variables: range(n), check: () => true }, named("the columns", allDifferent(range(n)))],
      objective: { goal: "maximize", score: (row, column) => ((row * 7919 + 13) * (column * 104729 + 7) ** 2) % 1009 },
    }),
  view: (_instance, values) => ({ rows: values.map((column) => String(column ?? ".")) }),
});
