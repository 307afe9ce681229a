import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Model, Solution } from "../model/types.js";
import { type Problem, prepare, rootState } from "../network/problem.js";
import { Finder, type Shortcut } from "../plan/finder.js";
import { symmetricShortcut } from "../plan/shortcut.js";
import { type Random, seeded } from "../support/random.js";

/**
 * One solution, or `undefined` if there is none. A `seed` picks which, repeatably within one version, but not
 * uniformly.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { defineModel, findSolution, range, sum } from "@puzzle-kit/core";
 *
 * const dice = defineModel({ domains: [range(1, 7), range(1, 7)], constraints: [sum([0, 1], 12)] });
 * console.log(findSolution(dice)?.join()); // 6,6
 * ```
 */
export function findSolution(
  model: Model,
  options?: (SearchOptions & { readonly seed?: number | undefined }) | undefined,
): Solution | undefined {
  const settings = readOptions(options, "findSolution", "givens seed limit upToSymmetry");
  const problem = prepare(model, settings);
  return findSome(problem, 1, seeded(settings.seed ?? 0), shortcutFor(problem, settings))[0];
}

/**
 * Whether there is no solution, exactly one, or more; with up to two of them.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { checkUniqueness, defineModel, range, sum } from "@puzzle-kit/core";
 *
 * const dice = defineModel({ domains: [range(1, 7), range(1, 7)], constraints: [sum([0, 1], 11)] });
 * console.log(checkUniqueness(dice).verdict); // multiple
 * console.log(checkUniqueness(dice, { givens: { required: [[0, 5]] } }).verdict); // unique
 * ```
 */
export function checkUniqueness(
  model: Model,
  options?: SearchOptions | undefined,
): { readonly verdict: "none" | "unique" | "multiple"; readonly solutions: Solution[] } {
  const settings = readOptions(options, "checkUniqueness", "givens seed");
  const problem = prepare(model, settings);
  const solutions = findSome(problem, 2, seeded(0), shortcutFor(problem, settings));
  problem.budget.finish();
  return { verdict: (["none", "unique", "multiple"] as const)[solutions.length], solutions };
}

function shortcutFor(problem: Problem, { useSymmetry = true }: SearchOptions): Shortcut | undefined {
  return useSymmetry ? symmetricShortcut(problem) : undefined;
}

export function findSome(problem: Problem, limit: number, random: Random, shortcut?: Shortcut): Solution[] {
  const state = rootState(problem);
  return (state ? new Finder(state, random).several(limit, shortcut) : []).map((chosen) =>
    problem.network.choices.solution(chosen),
  );
}
