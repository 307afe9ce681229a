import { requireArray } from "../model/rule.js";
import type { Condition, Constraint, Total } from "../model/types.js";
import { readTotal, requireNoMore } from "./arguments.js";
import { buildCompound, readCondition } from "./conditions.js";
import { lowerCount } from "./literals.js";

/**
 * The number of conditions that are true equals `total`, or lies within its bounds. One that is listed twice counts
 * twice. `{ min: 1 }` means "or", and `0` means "not".
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless each condition is a choice or a constraint, and the total is a
 * number or bounds.
 * @example
 * ```ts
 * import { count, defineModel, howMany, range, sum } from "@puzzle-kit/core";
 *
 * // The first die shows a six, or the two make seven.
 * const lucky = howMany([[0, 6], sum([0, 1], 7)], { min: 1 });
 * console.log(count(defineModel({ domains: [range(1, 7), range(1, 7)], constraints: [lucky] }))); // 11n
 * ```
 */
export function howMany(conditions: readonly Condition[], total: Total): Constraint;
export function howMany(conditions: readonly Condition[], total: Total, ...rest: unknown[]): Constraint {
  const form = "howMany(conditions, total)";
  requireNoMore(rest, form);
  const nested = Array.from(requireArray(conditions, "the conditions of howMany"), (condition, index) =>
    readCondition(condition, () => `condition ${index} of howMany`),
  );
  const { min, max } = readTotal(total, form);
  return buildCompound(nested, {
    name: "howMany",
    definition: () => `${min} ${max}`,
    holds(truths) {
      const found = truths.filter(Boolean).length;
      return min <= found && found <= max;
    },
    lower: (to, literals) => lowerCount(to, literals, min, max),
  });
}
