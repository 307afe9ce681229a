import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readPuzzles } from "../read/puzzles.js";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { FORMAT } from "./read.js";
import { kenkenModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  {
    name: "Six by six",
    input: /* @__PURE__ */ [
      "6 6",
      "12* . 20* . 2- .",
      ". 15* . 48* . .",
      ". . 6* . 18* 9+",
      "72* 14+ . 8+ . .",
      ". 10+ . . . 9+",
      ". . . . . .",
      "A A B B C C",
      "A D B E E E",
      "D D F F G H",
      "I J J K G H",
      "I L J K G M",
      "I L L K M M",
    ].join("\n"),
  },
  { name: "Four by four", input: "2÷ 6+ . .\n. 6× . 24×\n3× . 16× .\n. . . .\n\nA B B B\nA C C D\nE C F D\nE F F D" },
];

/**
 * KenKen: each row and column holds 1 to `size`, and each cage's numbers make its target. `-` and `/` start from the
 * cage's largest number, and a cage with no operator may use any. Cells are numbered in reading order from 0, and each
 * is a variable.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import kenken from "@puzzle-kit/pencil/kenken";
 *
 * const [instance] = parseInstances(kenken, "4× .\n. 1\n\nA A\nA B");
 * const solution = findSolution(kenken.model(instance.spec)) ?? [];
 * console.log(kenken.view(instance, solution).rows[0]); // 1 2
 * ```
 */
const kenken: Puzzle<{
  readonly size: number;
  readonly cages: readonly {
    readonly cells: readonly number[];
    readonly target: number;
    readonly operator?: "+" | "-" | "*" | "/" | undefined;
  }[];
}> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "kenken",
  description: "KenKen: each number once in every row and column, and each cage makes its target",
  examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
  namedExamples: EXAMPLES,
  parse: (text) => readPuzzles(text, FORMAT),
  model: kenkenModel,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default kenken;
