import type { Condition, Constraint } from "../model/types.js";
import { requireNoMore } from "./arguments.js";
import { buildCompound, readCondition } from "./conditions.js";
import { lowerCount, not, sibling } from "./literals.js";

/**
 * If the condition is true, the consequence must be too. Either may be a choice or a whole constraint.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless both are choices or constraints.
 * @example
 * ```ts
 * import { count, defineModel, range, sum, when } from "@puzzle-kit/core";
 *
 * // After a six, the next two dice make at most three.
 * const rule = when([0, 6], sum([1, 2], { max: 3 }));
 * console.log(count(defineModel({ domains: range(3).map(() => range(1, 7)), constraints: [rule] }))); // 183n
 * ```
 */
export function when(condition: Condition, consequence: Condition): Constraint;
export function when(condition: Condition, consequence: Condition, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "when(condition, consequence)");
  const nested = [
    readCondition(condition, () => "the condition of when"),
    readCondition(consequence, () => "the consequence of when"),
  ];
  return buildCompound(nested, {
    name: "when",
    definition: () => "",
    holds: ([isMet, follows]) => !isMet || follows,
    lower(to, [cause, effect]) {
      // One of the two must be negated, which is free for a variable of two choices.
      if (effect < 0 || sibling(to, effect) !== undefined) lowerCount(to, [cause, not(to, effect)], 0, 1);
      else lowerCount(to, [not(to, cause), effect], 1, 2);
    },
  });
}
