import type { Puzzle } from "@puzzle-kit/core";

const PLAIN = /* @__PURE__ */ [
  { name: "Easy", input: "2.6.5.3../..39...4./.4...6.9./9...45.7./....7...1/.2....5../3..2..6../.7.3...../.8......." },
  {
    name: "Medium",
    input: "..4....../327....../.6..38.../...8...../....1..2./..9.725.8/.9..6..37/..8.2...6/5..4...1.",
  },
  {
    name: "Expert",
    input: "3...9.2../.4.3....1/5.1....../...94..../.6......4/..8..3.7./7....2..8/..3.6.7../...8.9.5.",
  },
  { name: "Six by six", input: "....35/....../3.1..4/...2../..6.../45...." },
  { name: "Four by four", input: "1.../..2./.3../...4" },
  { name: "Empty 4x4", input: "4" },
  {
    name: "Jigsaw",
    input:
      "....4.2../.2.95...1/..51..8../3..89..../..8....../.....9.../..7.861.4/.....4..2/.........//abbbbbbcc/aaaabbccc/aaaabcccc/ddddddeee/dfffffeee/ddffffeeg/hhhhhggeg/hiihhiggg/hiiiiiigg",
  },
  {
    name: "Killer",
    input: [
      "10 8 . 17 3 12 4 12 ./. 11 . . . . . 13 ./8 . 14 . 12 6 . 14 ./14 . 7 . . 3 12 . 8/3 14 . 9 13 . 17 7 .",
      ". 10 . . . 14 . . 4/17 . 13 6 . . 11 3 ./8 6 . 10 12 12 . . 17/. . . . . . 11 . ./",
      "1 2 2 3 4 5 6 7 7/1 8 8 3 4 5 6 9 9/10 10 11 11 12 13 13 14 14/15 15 16 16 12 17 18 18 19",
      "20 21 21 22 23 17 24 25 19/20 26 26 22 23 27 24 25 28/29 29 30 31 31 27 32 33 28",
      "34 35 30 36 37 38 32 33 39/34 35 36 36 37 38 40 40 39",
    ].join("/"),
  },
].map(({ name, input }) => ({ name, input: input.replaceAll("/", "\n") }));

export const examples: readonly string[] = /* @__PURE__ */ PLAIN.map(({ input }) => input);

export const namedExamples: Puzzle["namedExamples"] = /* @__PURE__ */ [
  PLAIN,
  [
    {
      name: "Diagonal",
      input:
        "# variant: diagonal\n1.......7\n..6.7....\n...1..8..\n..7..23..\n26.......\n.........\n.........\n...3.82..\n4...1..79",
    },
    {
      name: "Anti-knight",
      input:
        "# variant: anti-knight\n1..9.....\n...14....\n.92......\n...5.....\n.....3...\n3.74.....\n.......7.\n...3....9\n....85...",
    },
  ],
].flat();
