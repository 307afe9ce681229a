import type { SolutionsOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model, Solution } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { listSolutions } from "../plan/listing.js";

/**
 * Every solution, exactly once, found as it is asked for. Iterators share nothing, so one can be dropped part way or
 * read in turn with another. In the default order, a `limit` gives the start of the full list.
 *
 * @throws {@link SearchStoppedError} if `timeoutMs`, `maxNodes` or `shouldStop` stops it; reaching `limit` is a normal end.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, `FALSE_SYMMETRY`, or `INVALID_INPUT` for a bad option or given.
 * @example
 * ```ts
 * import { allDifferent, defineModel, range, solutions } from "@puzzle-kit/core";
 *
 * const rooks = defineModel({ domains: range(3).map(() => range(3)), constraints: [allDifferent(range(3))] });
 * const firstTwo = [...solutions(rooks, { order: "lexicographic", limit: 2 })];
 * console.log(JSON.stringify(firstTwo)); // [[0,1,2],[0,2,1]]
 * ```
 */
export function solutions(model: Model, options?: SolutionsOptions | undefined): IterableIterator<Solution> {
  const settings = readOptions(options, "solutions", "givens limit upToSymmetry order");
  const problem = prepare(model, settings);
  function* list(): Generator<Solution> {
    let found = 0;
    if (settings.limit === 0) return;
    for (const solution of listSolutions(problem, settings)) {
      yield solution;
      if (++found === settings.limit) return;
    }
    problem.budget.finish();
  }
  return problem.budget.metered(list());
}
