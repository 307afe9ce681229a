import { definePuzzle, type Puzzle } from "@puzzle-kit/core";
import { view } from "./board.js";
import { examples, namedExamples } from "./examples.js";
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
  examples,
  namedExamples,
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
