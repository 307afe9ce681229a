import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { parse } from "./read.js";
import { kakuroModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  {
    name: "Six by six",
    input: /* @__PURE__ */ [
      "7 7",
      "- 12, 35, - - 36, 7,",
      ",15 0 0 11, 7,9 0 0",
      ",30 0 0 0 0 0 0",
      "- 18,12 0 0 10,11 0 0",
      ",6 0 0 5,17 0 0 14,",
      ",29 0 0 0 0 0 0",
      ",16 0 0 - ,10 0 0",
    ].join("\n"),
  },
  { name: "Four cells, to learn on", input: "- 4, 6,\n,3 0 0\n,7 0 0" },
];

/**
 * Kakuro: each white cell, `null` in the spec, holds 1 to 9, and no run of them repeats a digit. Any other cell is a
 * block, which may give the sum of the run to its right and of the run below it. A variable is a cell, in reading
 * order, and a block's value is 0.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import kakuro from "@puzzle-kit/pencil/kakuro";
 *
 * const [instance] = parseInstances(kakuro, "- 4, 6,\n,3 0 0\n,7 0 0");
 * const solution = findSolution(kakuro.model(instance.spec)) ?? [];
 * console.log(kakuro.view(instance, solution).rows[2]); // - 3 4
 * ```
 */
const kakuro: Puzzle<{
  readonly grid: readonly (readonly ({
    readonly across?: number | undefined;
    readonly down?: number | undefined;
  } | null)[])[];
}> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "kakuro",
  description: "Kakuro: each run of white cells adds up to its clue, and repeats no digit",
  examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
  namedExamples: EXAMPLES,
  parse,
  model: kakuroModel,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default kakuro;
