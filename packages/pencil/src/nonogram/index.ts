import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { parse } from "./read.js";
import { nonogramModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  { name: "Sailing boat, 10x10", input: "10x10:1/1.2/2.3/3.3/10/1.4.3/1.3.3/2.3/1.2/1/3/1/2/4/6/8/1/10/8/6" },
  { name: "Tiny, as a .non file", input: "width 3\nheight 2\n\nrows\n1,1\n2\n\ncolumns\n2\n1\n1" },
];

/**
 * Nonograms: each line's clue lists the lengths of its runs of filled cells, from the left or the top. A variable is a
 * cell, in reading order, and is 1 where it is filled.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import nonogram from "@puzzle-kit/pencil/nonogram";
 *
 * const [instance] = parseInstances(nonogram, "3x2:2/1/1/1.1/2");
 * const solution = findSolution(nonogram.model(instance.spec)) ?? [];
 * console.log(nonogram.view(instance, solution).rows.join("/")); // #.#/##.
 * ```
 */
const nonogram: Puzzle<{
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
}> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "nonogram",
  description: "Nonogram: fill cells so that each row and column has the runs that its clue lists",
  examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
  namedExamples: EXAMPLES,
  parse,
  model: nonogramModel,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default nonogram;
