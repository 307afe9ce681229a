import { resolveGivens } from "../model/givens.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Givens, Model } from "../model/types.js";
import { type Problem, prepare } from "../network/problem.js";
import { invalidInput, show } from "../support/errors.js";
import { gradeState } from "./grade.js";
import { toLiterals } from "./minimal.js";
import { solved, tutor } from "./tutor.js";
import type { Difficulty, Hint } from "./types.js";

/**
 * The way to a solution, one simplest sound step at a time. Take the first for a hint. `marks` are a player's own
 * placements and crossings-out: those that no solution keeps come first, as mistakes, and the rest are built on.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` if the givens have no solution, or name a choice that the model lacks.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, hints, named, range } from "@puzzle-kit/core";
 *
 * const model = defineModel({
 *   domains: [range(3), range(2), range(2)],
 *   constraints: [named("the row", allDifferent(range(3)))],
 *   names: ["a", "b", "c"],
 * });
 * const [first] = hints(model);
 * console.log(first.reason); // the 2 in the row can only go in a
 * ```
 */
export function hints(
  model: Model,
  options?: (SearchOptions & { readonly marks?: Givens | undefined }) | undefined,
): IterableIterator<Hint> {
  const settings = readOptions(options, "hints", "givens marks seed");
  const problem = prepare(model, settings);
  const { choices } = problem.network;
  const { take, drop } = resolveGivens(choices, settings.marks, "marks");
  const hidden = [...take, ...drop].find((choice) => choices.isHidden?.[choices.variableOf[choice]]);
  if (hidden !== undefined) throw invalidInput(`the mark ${show(choices.pair(hidden))} is on a hidden variable`);
  const marks = toLiterals({ take, drop });
  return problem.budget.metered(tutor(problem, marks));
}

/**
 * The hardest step that {@link hints} needs. An instance with several solutions needs a guess, so it is `expert`.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` if the givens have no solution, or name a choice that the model lacks.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, grade, range } from "@puzzle-kit/core";
 *
 * const stairs = defineModel({ domains: [range(1), range(2), range(3)], constraints: [allDifferent(range(3))] });
 * console.log(grade(stairs)); // easy
 * ```
 */
export function grade(model: Model, options?: SearchOptions | undefined): Difficulty {
  return gradeProblem(prepare(model, readOptions(options, "grade", "givens order seed difficulty")));
}

export function gradeProblem(problem: Problem): Difficulty {
  const { finder, solution } = solved(problem, []);
  return gradeState(finder.state, "expert", solution) as Difficulty;
}
