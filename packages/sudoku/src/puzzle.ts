import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { view } from "./board.js";
import { generate } from "./generate.js";
import { modelOf } from "./model.js";
import { parse, readAnswer, readMarks } from "./parse.js";

/**
 * The Sudoku plugin. It reads a size (the empty grid), lines, grids and CSV. Clues are givens, so all puzzles with
 * the same symbols share one model.
 *
 * @example
 * ```ts
 * import { checkUniqueness, parseInstances } from "@puzzle-kit/core";
 * import sudoku from "@puzzle-kit/sudoku";
 *
 * const [instance] = parseInstances(sudoku, "1.../..2./.3../...4");
 * const { verdict, solutions } = checkUniqueness(sudoku.model(instance.spec), { givens: instance.givens });
 * console.log(verdict, sudoku.view(instance, solutions[0]).line); // unique 1243342143122134
 * ```
 */
const sudoku: Puzzle<
  { readonly symbols: readonly string[]; readonly boxHeight?: number },
  Record<never, never>
> = /* @__PURE__ */ definePuzzle({
  apiVersion: 1,
  name: "sudoku",
  description: "Sudoku, 4x4, 6x6, 9x9 or 16x16: each symbol once in every row, column and box",
  examples: /* @__PURE__ */ [
    "2.6.5.3../..39...4./.4...6.9./9...45.7./....7...1/.2....5../3..2..6../.7.3...../.8.......",
    "..4....../327....../.6..38.../...8...../....1..2./..9.725.8/.9..6..37/..8.2...6/5..4...1.",
    "3...9.2../.4.3....1/5.1....../...94..../.6......4/..8..3.7./7....2..8/..3.6.7../...8.9.5.",
    "....35/....../3.1..4/...2../..6.../45....",
    "1.../..2./.3../...4",
    "4",
  ].map((rows) => rows.replaceAll("/", "\n")),
  parse,
  model: modelOf,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default sudoku;
