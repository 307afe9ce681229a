import { requireArray } from "../model/rule.js";
import type { Constraint, Domains } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { build, requireOptions, type SumStructure } from "./structure.js";
import { readTotal } from "./total.js";

/**
 * The values, each times its coefficient, add up to `total` or lie within its inclusive bounds. Values and
 * coefficients may be negative, a variable may appear twice, and the arithmetic is exact.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless the coefficients are safe integers, one per variable, and the
 * total or its bounds are numbers.
 * @example
 * ```ts
 * import { defineModel, findSolution, range, sum } from "@puzzle-kit/core";
 *
 * // Hens and rabbits have 10 heads and 28 legs.
 * const farm = defineModel({
 *   domains: [range(11), range(11)],
 *   constraints: [sum([0, 1], 10), sum([0, 1], 28, { coefficients: [2, 4] })],
 * });
 * console.log(findSolution(farm)?.join()); // 6,4
 * ```
 */
export function sum(
  variables: readonly number[],
  total: number | { readonly min?: number | undefined; readonly max?: number | undefined },
  options?: { readonly coefficients?: readonly number[] | undefined } | undefined,
): Constraint {
  const { min, max } = readTotal(total, "sum(variables, total)");
  const form = "sum(variables, total, { coefficients: […] })";
  requireOptions(options, { coefficients: "weights coeffs coefs factors" }, "min max total", form);
  const ones = requireArray(variables, "a sum's variables").map(() => 1);
  const coefficients = [...requireArray(options?.coefficients ?? ones, "a sum's coefficients")];
  if (coefficients.length !== variables.length || !coefficients.every(Number.isSafeInteger)) {
    throw invalidModel(
      `a sum of ${variables.length} variables needs as many integer coefficients: ${show(coefficients)}`,
    );
  }
  return build(variables, { kind: "sum", coefficients, min, max }, (values) => {
    const found = values.reduce((part, value, index) => part + BigInt(value) * BigInt(coefficients[index]), 0n);
    return min <= found && found <= max;
  });
}

/** Each variable with its coefficients added up; undefined where the arithmetic could leave the safe integers. */
export function termsOf(
  variables: readonly number[],
  { coefficients }: SumStructure,
  values: readonly (readonly number[])[],
): [variable: number, coefficient: number][] | undefined {
  const terms = new Map<number, number>();
  let reach = 0;
  variables.forEach((variable, index) => {
    terms.set(variable, (terms.get(variable) ?? 0) + coefficients[index]);
    const sorted = values[variable];
    reach += Math.abs(coefficients[index]) * Math.max(1, -(sorted[0] ?? 0), sorted.at(-1) ?? 0);
  });
  return reach < 2 ** 50 ? [...terms] : undefined;
}

/** Trims each variable's extremes until the others can make up the rest. Exact once every value is set. */
export function sumPropagator(terms: [number, number][], { min, max }: SumStructure): (domains: Domains) => void {
  const lows = new Float64Array(terms.length);
  const highs = new Float64Array(terms.length);
  return (domains) => {
    let low = 0;
    let high = 0;
    for (let term = 0; term < terms.length; term++) {
      const least = terms[term][1] * domains.min(terms[term][0]);
      const most = terms[term][1] * domains.max(terms[term][0]);
      lows[term] = Math.min(least, most);
      highs[term] = Math.max(least, most);
      low += lows[term];
      high += highs[term];
    }
    if (low > max || high < min) return domains.fail();
    for (let term = 0; term < terms.length; term++) {
      const othersLow = low - lows[term];
      const othersHigh = high - highs[term];
      if (othersLow + highs[term] <= max && othersHigh + lows[term] >= min) continue;
      const [variable, coefficient] = terms[term];
      for (let top = 0; top < 2; top++) {
        for (;;) {
          const value = top ? domains.max(variable) : domains.min(variable);
          if (othersLow + coefficient * value <= max && othersHigh + coefficient * value >= min) break;
          domains.remove(variable, value);
          if (domains.has(variable, value)) return; // The branch has failed, so removals no longer take.
        }
      }
    }
  };
}
