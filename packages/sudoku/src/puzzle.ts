import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { view } from "./board.js";
import { generate } from "./generate.js";
import { modelOf } from "./model.js";
import { parse, readAnswer, readMarks } from "./parse.js";
import type { SudokuSpec } from "./spec.js";
import type { SudokuOptions } from "./variants.js";

/**
 * The Sudoku plugin. It reads a size (the empty grid), lines, grids and CSV. Clues are givens, so all plain puzzles
 * with the same symbols share one model. In a spec, cells and a jigsaw's `regions` are counted in reading order from 0.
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
  {
    readonly symbols: readonly string[];
    readonly boxHeight?: number;
    readonly regions?: readonly number[];
    readonly cages?: readonly { readonly cells: readonly number[]; readonly sum?: number }[];
    readonly diagonal?: boolean;
    readonly antiKnight?: boolean;
  },
  { readonly variant?: { readonly type: "string"; readonly default: string; readonly description: string } }
> = /* @__PURE__ */ definePuzzle<SudokuSpec, SudokuOptions>({
  apiVersion: 1,
  name: "sudoku",
  description: "Sudoku, 4x4 to 25x25, and its variants: each symbol once in every row, column and box",
  examples: /* @__PURE__ */ [
    "2.6.5.3../..39...4./.4...6.9./9...45.7./....7...1/.2....5../3..2..6../.7.3...../.8.......",
    "..4....../327....../.6..38.../...8...../....1..2./..9.725.8/.9..6..37/..8.2...6/5..4...1.",
    "3...9.2../.4.3....1/5.1....../...94..../.6......4/..8..3.7./7....2..8/..3.6.7../...8.9.5.",
    "....35/....../3.1..4/...2../..6.../45....",
    "1.../..2./.3../...4",
    "4",
    "....4.2../.2.95...1/..51..8../3..89..../..8....../.....9.../..7.861.4/.....4..2/.........//abbbbbbcc/aaaabbccc/aaaabcccc/ddddddeee/dfffffeee/ddffffeeg/hhhhhggeg/hiihhiggg/hiiiiiigg",
    [
      "10 8 . 17 3 12 4 12 ./. 11 . . . . . 13 ./8 . 14 . 12 6 . 14 ./14 . 7 . . 3 12 . 8/3 14 . 9 13 . 17 7 .",
      ". 10 . . . 14 . . 4/17 . 13 6 . . 11 3 ./8 6 . 10 12 12 . . 17/. . . . . . 11 . ./",
      "1 2 2 3 4 5 6 7 7/1 8 8 3 4 5 6 9 9/10 10 11 11 12 13 13 14 14/15 15 16 16 12 17 18 18 19",
      "20 21 21 22 23 17 24 25 19/20 26 26 22 23 27 24 25 28/29 29 30 31 31 27 32 33 28",
      "34 35 30 36 37 38 32 33 39/34 35 36 36 37 38 40 40 39",
    ].join("/"),
  ].map((rows) => rows.replaceAll("/", "\n")),
  options: {
    variant: {
      type: "string",
      default: "classic",
      description: "jigsaw, killer, diagonal or anti-knight; several with commas",
    },
  },
  parse,
  model: modelOf,
  view,
  generate,
  readAnswer,
  readMarks,
});

export default sudoku;
