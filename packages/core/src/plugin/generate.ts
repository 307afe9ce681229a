import { findSome } from "../api/uniqueness.js";
import { invalidInput, PuzzleKitError, show } from "../errors.js";
import { removeClues } from "../explain/clues.js";
import { DIFFICULTIES } from "../explain/deduce.js";
import { gradeProblem } from "../explain/hints.js";
import type { Difficulty } from "../explain/types.js";
import type { Model, Solution } from "../model/types.js";
import { Budget } from "../search/budget.js";
import { seeded, shuffled } from "../search/random.js";
import { pose } from "../search/root.js";
import { resolveOptions } from "./options.js";
import type { GenerateContext, Instance, OptionSpecs, OptionValues, Puzzle } from "./puzzle.js";

/** How long to go on without a new puzzle. Work, not time, so that a seed gives the same run everywhere. */
const MOST_MISSES = 2000;
const MOST_BARREN_NODES = 5e6;

/**
 * An endless run of new puzzles from a plugin's `generate` hook. Each has exactly one solution and is graded, and none
 * repeats. A seed, 0 by default, gives the same run on every runtime within one version.
 *
 * @throws {@link PuzzleKitError} `UNSUPPORTED` if the plugin has no hook, or many attempts in a row find nothing new
 * of that difficulty; `INVALID_INPUT` for a bad option, or a size that has no puzzle.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { generate } from "@puzzle-kit/core";
 * import sudoku from "@puzzle-kit/sudoku";
 *
 * const [today] = generate(sudoku, 9, { seed: "2027-01-01", difficulty: "medium" });
 * console.log(today.text.length, today.difficulty); // 81 medium
 * ```
 */
export function generate<Spec, O extends OptionSpecs>(
  puzzle: Puzzle<Spec, O>,
  size: number,
  options:
    | {
        readonly seed?: number | string | undefined;
        readonly difficulty?: Difficulty | undefined;
        readonly options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined;
        readonly timeoutMs?: number | undefined;
        readonly maxNodes?: number | undefined;
        readonly shouldStop?: (() => boolean) | undefined;
      }
    | undefined = {},
): IterableIterator<{
  readonly instance: Instance<Spec>;
  readonly text: string;
  readonly solution: Solution;
  readonly difficulty: Difficulty;
}> {
  const { seed = 0, difficulty } = options;
  if (!puzzle.generate) throw new PuzzleKitError("UNSUPPORTED", `${puzzle.name} cannot generate puzzles`);
  if (!Number.isSafeInteger(size) || size < 1)
    throw invalidInput(`a size is a positive integer, but this is ${show(size)}`);
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty)) {
    throw invalidInput(`difficulty must be one of ${DIFFICULTIES.join(", ")}, but is ${show(difficulty)}`);
  }
  const budget = new Budget(options);
  const random = seeded(seed);
  const context: GenerateContext<O> = {
    size,
    options: resolveOptions(puzzle, options.options),
    difficulty,
    random,
    shuffle: (items) => shuffled(items, random),
    solve: (model, limit, givens) => findSome(pose(model, { givens }, budget), limit, random),
    removeClues: (model, solution) => removeClues(model, solution, difficulty, random, budget),
    grade: (model, givens) => gradeProblem(pose(model, { givens }, budget)),
  };

  return (function* () {
    const seen = new Set<string>();
    let latest: { spec: string; model: Model } | undefined;
    for (let misses = 0, since = 0; misses < MOST_MISSES && budget.nodes - since < MOST_BARREN_NODES; misses++) {
      budget.check();
      const attempt = puzzle.generate?.(context);
      if (!attempt || seen.has(attempt.text)) continue;
      const { instance, text } = attempt;
      const spec = JSON.stringify(instance.spec, (_key, part) =>
        part instanceof Set || part instanceof Map ? [...part] : part,
      );
      if (!latest || latest.spec !== spec) latest = { spec, model: puzzle.model(instance.spec) };
      const [solution, rival] = context.solve(latest.model, 2, instance.givens);
      if (!solution || rival) continue;
      const graded = context.grade(latest.model, instance.givens);
      if (difficulty && graded !== difficulty) continue;
      seen.add(text);
      yield { instance, text, solution, difficulty: graded };
      [misses, since] = [-1, budget.nodes];
    }
    const kind = `${seen.size > 0 ? "further " : ""}${difficulty ? `${difficulty} ` : ""}${puzzle.name}`;
    throw new PuzzleKitError("UNSUPPORTED", `many attempts found no ${kind} puzzle of size ${size}; there may be none`);
  })();
}
