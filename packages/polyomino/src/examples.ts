import type { Puzzle } from "@puzzle-kit/core";

const PLAIN = [
  { name: "Pentominoes, 6x10", input: "6x10" },
  { name: "Pentominoes, 3x20", input: "3x20" },
  { name: "Chessboard with a hole", input: "########/########/########/###..###/###..###/########/########/########" },
];

export const examples: readonly string[] = /* @__PURE__ */ PLAIN.map(({ input }) => input);

export const namedExamples: Puzzle["namedExamples"] = /* @__PURE__ */ [
  PLAIN,
  [{ name: "Dominoes on a chessboard", input: "8x8", options: { pieces: "##", unlimited: true } }],
].flat();
