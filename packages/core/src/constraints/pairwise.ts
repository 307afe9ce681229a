import type { Choice, Constraint } from "../model/types.js";
import { build, requireFunction } from "./structure.js";
import { asVerdict } from "./verdict.js";

/**
 * Every two of the variables make compatible choices. `a` comes before `b` in `variables`.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` if `variables` is not an array or `compatible` is not a function.
 * @example
 * ```ts
 * import { count, defineModel, pairwise, range } from "@puzzle-kit/core";
 *
 * const rising = pairwise([0, 1, 2], ([, a], [, b]) => a < b);
 * console.log(count(defineModel({ domains: [range(5), range(5), range(5)], constraints: [rising] }))); // 10n
 * ```
 */
export function pairwise(variables: readonly number[], compatible: (a: Choice, b: Choice) => boolean): Constraint {
  requireFunction(compatible, "the test of pairwise");
  const test = (a: Choice, b: Choice): boolean => asVerdict(compatible(a, b), "the test of pairwise", variables);
  return build(variables, { kind: "pairwise", compatible: test }, (values, own) => allCompatible(test, own, values));
}

/** Whether the values that are set are compatible. */
export function allCompatible(
  compatible: (a: Choice, b: Choice) => boolean,
  variables: readonly number[],
  values: readonly (number | null)[],
): boolean {
  const choices = values.flatMap((value, index): Choice[] => (value === null ? [] : [[variables[index], value]]));
  return choices.every((b, later) => choices.every((a, earlier) => earlier >= later || compatible(a, b)));
}
