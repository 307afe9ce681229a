import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model, Symmetry } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { findAll } from "../symmetry/found/all.js";
import { toSymmetry } from "../symmetry/permutation.js";
import { declaredGenerators } from "../symmetry/verify.js";

/**
 * How each declared symmetry was verified: `"proved"` from the constraints, or `"sampled"`, where no proof was found
 * and it was tested on solutions instead. Every search that uses symmetry does this first, once per model.
 *
 * @throws {@link PuzzleKitError} `FALSE_SYMMETRY`, showing a counter-example; `INVALID_MODEL` if a symmetry does not
 * permute the model's choices.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, range, verifySymmetries } from "@puzzle-kit/core";
 *
 * const pair = defineModel({
 *   domains: [range(3), range(3)],
 *   constraints: [allDifferent([0, 1])],
 *   symmetries: [(variable, value) => [1 - variable, value]],
 * });
 * console.log(verifySymmetries(pair).join()); // proved
 * ```
 */
export function verifySymmetries(model: Model, options?: SearchOptions | undefined): ("proved" | "sampled")[] {
  const { network, budget } = prepare(
    model,
    readOptions(options, "verifySymmetries", "givens order seed limit upToSymmetry classes"),
  );
  return [...declaredGenerators({ network, budget }).verdicts];
}

/**
 * Symmetries that keep the rules and, separately, the required and the forbidden choices; and the order of the group
 * that they generate. Each is proved, and may be declared in {@link defineModel}. They leave alone any choice that one
 * rule excludes by itself. Declared symmetries play no part, and a later release may find more.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { allDifferent, countClasses, defineModel, findSymmetries, range } from "@puzzle-kit/core";
 *
 * const rows = range(8);
 * const queens = {
 *   domains: rows.map(() => range(8)),
 *   constraints: [0, 1, -1].map((slope) => allDifferent(rows, (row, column) => column + slope * row)),
 * };
 * const { generators, groupOrder } = findSymmetries(defineModel(queens));
 * console.log(groupOrder); // 8n
 * console.log(countClasses(defineModel({ ...queens, symmetries: generators }))); // 12n
 * ```
 */
export function findSymmetries(
  model: Model,
  options?: SearchOptions | undefined,
): { readonly generators: readonly Symmetry[]; readonly groupOrder: bigint } {
  const problem = prepare(
    model,
    readOptions(options, "findSymmetries", "givens order seed limit upToSymmetry classes"),
  );
  const { choices } = problem.network;
  const { generators, order } = findAll(problem);
  problem.budget.finish();
  return { generators: generators.map((each) => toSymmetry(each, choices)), groupOrder: order };
}
