import type { Puzzle } from "@puzzle-kit/core";

const PLAIN = [
  { name: "Eight queens", input: "8" },
  { name: "Five queens", input: "5" },
  { name: "Nauck's two queens", input: "......../......../......../...Q..../.Q....../......../......../........" },
  { name: "Blocked squares", input: "#...#./....../..##../..##../....../#....#" },
];

export const examples: readonly string[] = /* @__PURE__ */ PLAIN.map(({ input }) => input);

export const namedExamples: Puzzle["namedExamples"] = /* @__PURE__ */ [
  PLAIN,
  [
    { name: "Ten amazons", input: "10", options: { variant: "amazons" } },
    { name: "Seven on a torus", input: "7", options: { variant: "toroidal" } },
  ],
].flat();
