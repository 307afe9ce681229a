export const namedExamples = /* @__PURE__ */ [
  { name: "Queens, 8x8", input: "AAAABBBC/DAEABBBC/DFEEBBBB/FFFEBBBB/FFFFGBBB/FFFFGBBB/FFGGGHBB/FFFGGHBB" },
  { name: "Queens, 5x5", input: "AAABB/AAAAB/CDDDB/CDDDE/CDDEE" },
  { name: "Another 8x8", input: "AAAABCCD/ABBBBBCD/BBBBEFCD/GBEEEFDD/GBFEFFFD/GBFFFFFH/GGGFFFHH/GFFFFFFH" },
  {
    name: "Two stars, 10x10",
    input:
      "2 stars/AAAAABBBBB/AAAAAABBBB/AACCAADDBB/AEECAFDDDD/AEECFFGDGG/AEECFFGDDG/HHHFFGGGGG/HHHHFGGGII/JJJJJGGIII/JJJJJJJIII",
  },
  { name: "Two solutions, 4x4", input: "AABB/AABB/CCDD/CCDD" },
].map(({ name, input }) => ({ name, input: input.replaceAll("/", "\n") }));

export const examples: readonly string[] = /* @__PURE__ */ namedExamples.map(({ input }) => input);
