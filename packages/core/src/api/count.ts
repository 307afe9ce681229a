import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { CountPlan } from "../plan/count-plan.js";
import type { Counts } from "../plan/counter.js";
import { Executor } from "../plan/executor.js";
import { split } from "../plan/split.js";

/**
 * The exact number of solutions. Declared symmetries make it faster, and never change it.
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
export function count(model: Model, options?: SearchOptions | undefined): bigint {
  return countAll(model, readOptions(options, "count", "givens order seed"), false).total;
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
export function countClasses(model: Model, options?: SearchOptions | undefined): bigint {
  return countAll(model, readOptions(options, "countClasses", "givens order seed upToSymmetry classes"), true)
    .classes as bigint;
}

function countAll(model: Model, options: SearchOptions | undefined, wantsClasses: boolean): Counts {
  const problem = prepare(model, options);
  const counting = new CountPlan(problem, wantsClasses, options?.useSymmetry ?? true);
  const executor = Executor.at(problem);
  const parts = counting.parts(executor);
  const sums = [0n, 0n, 0n];
  if (executor) {
    // Even pieces cost a little to make, and are needed only to report progress.
    const pieces = options?.onProgress
      ? split(executor, parts, (part) => counting.lists(part))
      : parts.map((part) => ({ ...part, cost: 1 }));
    const whole = pieces.reduce((sum, piece) => sum + piece.cost, 0);
    let done = 0;
    for (const piece of pieces) {
      problem.budget.fraction = () => (done + piece.cost * executor.fraction()) / whole;
      const work = counting.tally(executor, piece);
      let step = work.next();
      while (!step.done) step = work.next();
      for (const [index, sum] of step.value.entries()) sums[index] += sum;
      done += piece.cost;
      executor.fraction = () => 0;
    }
  }
  problem.budget.finish();
  return counting.finish(sums);
}
