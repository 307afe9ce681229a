import { checked } from "../model/define.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model, Solution } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { improvements } from "../plan/improver.js";
import { invalidModel, SearchStoppedError } from "../support/errors.js";

/**
 * The best solution by the model's `objective`. It is the one search that returns when it is stopped, with the best
 * that it has found, if any. `onImprove` is told of each solution that is strictly better than the last. Symmetries skip
 * work only where they are proved and keep the score.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, for a model with no objective or with a total that is not a safe
 * integer; `INVALID_INPUT` for a bad option or given.
 * @example
 * ```ts
 * import { allDifferent, defineModel, optimize, range } from "@puzzle-kit/core";
 *
 * const model = defineModel({
 *   domains: [range(4), range(4)],
 *   constraints: [allDifferent([0, 1])],
 *   objective: { goal: "maximize", score: (_variable, value) => value },
 * });
 * const { status, value } = optimize(model);
 * console.log(status, value); // optimal 5
 * ```
 */
export function optimize(
  model: Model,
  options?:
    | (SearchOptions & { readonly onImprove?: ((solution: Solution, value: number) => void) | undefined })
    | undefined,
):
  | { readonly status: "optimal"; readonly solution: Solution; readonly value: number }
  | { readonly status: "stopped"; readonly solution: Solution | undefined; readonly value: number | undefined }
  | { readonly status: "none"; readonly solution: undefined; readonly value: undefined } {
  const settings = readOptions(options, "optimize", "givens onImprove");
  if (!checked(model).objective) throw invalidModel("optimize needs a model with an objective: { goal, score }");
  let best: { solution: Solution; value: number } | undefined;
  let isReporting = false;
  try {
    const problem = prepare(model, settings);
    for (const [chosen, value] of improvements(problem, settings.useSymmetry ?? true)) {
      best = { solution: problem.network.choices.solution(chosen), value };
      isReporting = true;
      settings.onImprove?.([...best.solution], value);
      isReporting = false;
      problem.budget.check();
    }
    problem.budget.finish();
  } catch (error) {
    if (isReporting || !(error instanceof SearchStoppedError)) throw error;
    return { status: "stopped", solution: best?.solution, value: best?.value };
  }
  return best ? { status: "optimal", ...best } : { status: "none", solution: undefined, value: undefined };
}
