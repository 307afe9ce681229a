import type { CountingOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { CountPlan } from "../plan/count-plan.js";
import type { Counts } from "../plan/counter.js";

/**
 * The exact number of solutions. It picks the method that looks fastest, and uses symmetries, declared or not. Neither
 * changes the answer.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, `FALSE_SYMMETRY`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { allDifferent, count, defineModel, range } from "@puzzle-kit/core";
 *
 * const rooks = defineModel({ domains: range(4).map(() => range(4)), constraints: [allDifferent(range(4))] });
 * console.log(count(rooks)); // 24n
 * console.log(count(rooks, { givens: { required: [[0, 0]] } })); // 6n
 * ```
 */
export function count(model: Model, options?: CountingOptions | undefined): bigint {
  return countAll(model, readOptions(options, "count", "givens order seed method"), false).total;
}

/**
 * The exact number of classes: sets of solutions that the symmetries map onto each other. With givens, only the
 * symmetries that keep the required choices, and the forbidden ones, count.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} as {@link count} does, and `UNSUPPORTED` where a large group has too many classes.
 * @example
 * ```ts
 * import { count, countClasses, defineModel, range } from "@puzzle-kit/core";
 *
 * // Necklaces of six black or white beads.
 * const beads = defineModel({
 *   domains: range(6).map(() => [0, 1]),
 *   constraints: [],
 *   symmetries: [(bead, colour) => [(bead + 1) % 6, colour]],
 * });
 * console.log(count(beads), countClasses(beads)); // 64n 14n
 * ```
 */
export function countClasses(model: Model, options?: CountingOptions | undefined): bigint {
  return countAll(model, readOptions(options, "countClasses", "givens order seed upToSymmetry classes method"), true)
    .classes as bigint;
}

function countAll(model: Model, options: CountingOptions, wantsClasses: boolean): Counts {
  const problem = prepare(model, options);
  const counts = new CountPlan(problem, wantsClasses, options).run(Boolean(options.onProgress));
  problem.budget.finish();
  return counts;
}
