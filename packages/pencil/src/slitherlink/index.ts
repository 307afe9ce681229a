import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readPuzzles } from "../read/puzzles.js";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { FORMAT } from "./read.js";
import { slitherlinkModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  { name: "Seven by seven", input: "...2...\n..22.3.\n...1.2.\n223.31.\n.230...\n..2..1.\n..2232." },
  { name: "Five by five", input: "3 1 1 2 2\n- - - - -\n2 2 3 0 -\n2 1 2 - -\n- - 2 2 2" },
  { name: "A game ID from Loopy", input: "7x7t0:b3322a231a22f2a1b32a12a1b3d3d2a3b2" },
];

/**
 * Slitherlink: one loop runs along the cells' sides, and a clue says how many of its cell's sides it uses. The
 * variables are the horizontal sides in reading order and then the vertical ones, each 1 where the loop runs. A hidden
 * variable for each cell follows, which is 1 inside the loop.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import slitherlink from "@puzzle-kit/pencil/slitherlink";
 *
 * const [instance] = parseInstances(slitherlink, "3 - 3");
 * const solution = findSolution(slitherlink.model(instance.spec)) ?? [];
 * console.log(slitherlink.view(instance, solution).rows[1]); // |3 . 3|
 * ```
 */
const slitherlink: Puzzle<{ readonly grid: readonly (readonly (number | null)[])[] }> = /* @__PURE__ */ definePuzzle({
  apiVersion: 2,
  name: "slitherlink",
  description: "Slitherlink: draw one loop, with as many sides round each cell as its clue",
  examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
  namedExamples: EXAMPLES,
  parse: (text) => readPuzzles(text, FORMAT),
  model: slitherlinkModel,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default slitherlink;
