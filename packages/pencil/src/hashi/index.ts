import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { readPuzzles } from "../read/puzzles.js";
import { generate } from "./generate.js";
import { readAnswer, readMarks } from "./marks.js";
import { FORMAT } from "./read.js";
import { hashiModel } from "./rules.js";
import { view } from "./view.js";

const EXAMPLES = [
  {
    name: "Archipelago, 9x9",
    input: "2......3.\n........1\n3.2.5..5.\n.....1..3\n....2..3.\n6.5..2...\n...2...4.\n..2.1....\n3..2..2.3",
  },
  { name: "A few islands, 7x7", input: "2..4..2\n.1.....\n....2.5\n.......\n.2.4.1.\n.......\n2...2.3" },
];

/**
 * Hashi: up to two straight bridges join a pair of islands, and none cross. Each island has its number of bridges, or
 * any number for `"?"`, and all are connected. Water is `null`. Each island, in reading order, has two variables: how
 * many bridges leave it to the right, and how many downwards.
 *
 * @example
 * ```ts
 * import { findSolution, parseInstances } from "@puzzle-kit/core";
 * import hashi from "@puzzle-kit/pencil/hashi";
 *
 * const [instance] = parseInstances(hashi, "2 - 3 - 1");
 * const solution = findSolution(hashi.model(instance.spec)) ?? [];
 * console.log(hashi.view(instance, solution).rows[0]); // 2===3---1
 * ```
 */
const hashi: Puzzle<{ readonly grid: readonly (readonly (number | "?" | null)[])[] }> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "hashi",
  description: "Hashi: join all the islands, each by its number of bridges",
  examples: /* @__PURE__ */ EXAMPLES.map(({ input }) => input),
  namedExamples: EXAMPLES,
  parse: (text) => readPuzzles(text, FORMAT),
  model: hashiModel,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default hashi;
