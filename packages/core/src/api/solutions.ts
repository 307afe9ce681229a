import { invalidInput, show } from "../errors.js";
import type { Model, Solution } from "../model/types.js";
import { listSolutions } from "../plan/listing.js";
import { readLimit } from "../search/budget.js";
import type { SolutionsOptions } from "../search/options.js";
import { pose } from "../search/root.js";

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
export function solutions(model: Model, options: SolutionsOptions | undefined = {}): IterableIterator<Solution> {
  const limit = readLimit(options.limit, "limit");
  if (limit % 1 > 0) throw invalidInput(`limit must be a whole number, but is ${limit}`);
  if (![undefined, "any", "lexicographic"].includes(options.order)) {
    throw invalidInput(`order must be "any" or "lexicographic", but is ${show(options.order)}`);
  }
  const problem = pose(model, options);
  return (function* () {
    let found = 0;
    if (limit === 0) return;
    for (const solution of listSolutions(problem, options)) {
      yield solution;
      if (++found === limit) return;
    }
    problem.budget.finish();
  })();
}
