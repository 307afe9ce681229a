import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model } from "../model/types.js";
import { prepare } from "../network/problem.js";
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
