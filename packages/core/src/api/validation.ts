import { kindOf } from "../constraints/kind.js";
import { choiceIndex } from "../model/choices.js";
import { checked } from "../model/define.js";
import { joined, resolveGivens } from "../model/givens.js";
import { readOptions } from "../model/read-options.js";
import type { Constraint, Givens, Model, PartialAssignment } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { prepare } from "../network/problem.js";
import { invalidInput, show } from "../support/errors.js";
import { seeded } from "../support/random.js";
import { findSome } from "./uniqueness.js";

/**
 * Whether `values` gives each variable a value from its domain, keeps the givens, and passes every `check`. The
 * entries of hidden variables are not read: it searches for any values that complete the others.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { allDifferent, defineModel, isSolution, range } from "@puzzle-kit/core";
 *
 * const pair = defineModel({ domains: [range(3), range(3)], constraints: [allDifferent([0, 1])] });
 * console.log(isSolution(pair, [0, 2]), isSolution(pair, [1, 1])); // true false
 * ```
 */
export function isSolution(
  model: Model,
  values: readonly number[],
  options?: { readonly givens?: Givens | undefined } | undefined,
): boolean {
  const choices = choiceIndex(checked(model));
  const settings = readOptions(options, "isSolution", "givens order seed limit upToSymmetry");
  const { take, drop } = resolveGivens(choices, settings.givens);
  if (values?.length !== choices.variableCount) return false;
  const chosen = Array.from(values, (value, variable) => choices.find(variable, value));
  if (choices.isHidden) {
    const visible = [...choices.visible(Int32Array.from(chosen))];
    const problem = prepare(model, settings);
    const givens = joined(problem.givens, { take: visible, drop: [] });
    return !visible.includes(-1) && findSome({ ...problem, givens }, 1, seeded(0)).length > 0;
  }
  const isChosen = (choice: number): boolean => chosen[choices.variableOf[choice]] === choice;
  return !chosen.includes(-1) && take.every(isChosen) && !drop.some(isChosen) && violations(model, values).length === 0;
}

/**
 * The constraints that the values set so far already break. `allDifferent`, `claims` and `pairwise` are judged on
 * any part of their variables; other constraints, and a quota's minimum, once all are set.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` unless there is one entry per variable, each `null` or in its domain.
 * @example
 * ```ts
 * import { allDifferent, defineModel, named, range, violations } from "@puzzle-kit/core";
 *
 * const row = defineModel({ domains: range(3).map(() => range(3)), constraints: [named("row", allDifferent(range(3)))] });
 * console.log(violations(row, [2, null, 2])[0].name); // row
 * ```
 */
export function violations(model: Model, values: PartialAssignment): Constraint[] {
  const choices = choiceIndex(checked(model));
  if (values?.length !== choices.variableCount) {
    throw invalidInput(`the model has ${choices.variableCount} variables, but the values are ${show(values)}`);
  }
  for (const [variable, value] of values.entries()) {
    if (value !== null && choices.find(variable, value) < 0) {
      throw invalidInput(`variable ${variable} has the value ${show(value)}, which is not in its domain`);
    }
  }
  const broken = checked(model).constraints.filter((constraint) => {
    const own = constraint.variables.map((variable) => values[variable]);
    if (!own.includes(null)) return !passes(constraint, own as number[]);
    return kindOf(constraint)?.isBroken?.(constraint, own);
  });
  return broken.map((rule) => rule.source);
}
