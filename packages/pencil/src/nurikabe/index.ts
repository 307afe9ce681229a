import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readPuzzles } from "../read/puzzles.js";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { FORMAT } from "./read.js";
import { nurikabeModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  { name: "Seven islands, 7x7", input: "2......\n..2.2..\n...4...\n.....1.\n5.....2\n...2...\n......." },
  { name: "Four islands, 5x5", input: "- - - - 3\n- - 4 - -\n- - - - -\n- - - - -\n- 2 - 3 -" },
];

/**
 * Nurikabe: each island holds one clue, and has that many cells, or any number for `"?"`. The rest is one sea, with no
 * 2x2 pool. A variable is a cell, in reading order, and is 1 where it is sea.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import nurikabe from "@puzzle-kit/pencil/nurikabe";
 *
 * const [instance] = parseInstances(nurikabe, "2 - -\n- - 1");
 * const solution = findSolution(nurikabe.model(instance.spec)) ?? [];
 * console.log(nurikabe.view(instance, solution).rows.join(" / ")); // 2 # # / . # 1
 * ```
 */
const nurikabe: Puzzle<{ readonly grid: readonly (readonly (number | "?" | null)[])[] }> = /* @__PURE__ */ definePuzzle(
  {
    apiVersion: 1,
    name: "nurikabe",
    description: "Nurikabe: shade one sea with no 2x2 pool, to leave an island of each clue's size",
    examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
    namedExamples: EXAMPLES,
    parse: (text) => readPuzzles(text, FORMAT),
    model: nurikabeModel,
    view,
    generate,
    readAnswer,
    readMarks,
  },
);

export default nurikabe;
