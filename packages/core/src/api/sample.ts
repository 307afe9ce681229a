import type { CountingOptions, SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model, Solution } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { drawSolutions } from "../plan/sampler.js";
import { seededDraw } from "../support/random.js";

/**
 * Endless independent draws, in each of which every solution has exactly the same chance; nothing where there is no
 * solution. The first takes about as long as {@link count}, and later ones use what it stored.
 *
 * The same `seed` and options give the same draws within one version. The default is 0, as in {@link findSolution}, so
 * pass `Math.random()` for new ones each time. Hidden variables hold any one completion, and add no weight.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it. The limits cover all the draws together.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, `FALSE_SYMMETRY`, or `INVALID_INPUT` for a bad option or given.
 * @example
 * ```ts
 * import { allDifferent, defineModel, isSolution, range, sample } from "@puzzle-kit/core";
 *
 * const rooks = defineModel({ domains: range(6).map(() => range(6)), constraints: [allDifferent(range(6))] });
 * const [first, second] = sample(rooks, { seed: "2027-01-01" });
 * console.log(isSolution(rooks, first), isSolution(rooks, second)); // true true
 * ```
 */
export function sample(
  model: Model,
  options?:
    | (SearchOptions & Pick<CountingOptions, "maxMemoryMb"> & { readonly seed?: number | string | undefined })
    | undefined,
): IterableIterator<Solution> {
  // A false symmetry would bias the draws, or turn one into something that is no solution.
  const settings = { ...readOptions(options, "sample", "givens seed"), provedOnly: true };
  const problem = prepare(model, settings);
  return problem.budget.metered(drawSolutions(problem, settings, seededDraw(settings.seed ?? 0)));
}
