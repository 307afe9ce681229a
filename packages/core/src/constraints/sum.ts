import { Linear } from "../engine/primitives/linear.js";
import { requireArray } from "../model/rule.js";
import type { Choice, Constraint } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { readTotal, requireOptions } from "./arguments.js";
import { areAllDifferent, cageOf } from "./cage.js";
import { CHECK } from "./check.js";
import { build, type Kind, type SumStructure, structured, structureOf } from "./kind.js";
import { type FreshTerm, MOST_REACH, simplify } from "./weighted.js";

const OPTIONS = { coefficients: "weights coeffs coefs factors" };
/** A sum of two variables with this few values each is stated as conflicts too, which the kernel can use. */
const MOST_PAIRED_VALUES = 64;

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
  requireOptions(options, OPTIONS, "min max total", "sum(variables, total, { coefficients: […] })");
  const ones = requireArray(variables, "a sum's variables").map(() => 1);
  const coefficients = [...requireArray(options?.coefficients ?? ones, "a sum's coefficients")];
  if (coefficients.length !== variables.length || !coefficients.every(Number.isSafeInteger)) {
    throw invalidModel(
      `a sum of ${variables.length} variables needs as many integer coefficients: ${show(coefficients)}`,
    );
  }
  const check = (values: readonly number[]): boolean => {
    let [found, reach] = [0, 0];
    for (let index = 0; index < values.length; index++) {
      found += values[index] * coefficients[index];
      reach += Math.abs(values[index] * coefficients[index]);
    }
    const exact =
      reach < MOST_REACH
        ? found
        : values.reduce((part, value, index) => part + BigInt(value) * BigInt(coefficients[index]), 0n);
    return min <= exact && exact <= max;
  };
  return build(variables, SUM, check, { kind: "sum", coefficients, min, max });
}

export const SUM: Kind = /* @__PURE__ */ structured({
  name: "sum",
  digest(rule, { digest }) {
    const { coefficients, min, max } = structureOf(rule) as SumStructure;
    digest.addText(`${coefficients} ${min} ${max}`);
  },
  lower(rule, to) {
    const { coefficients, min, max } = structureOf(rule) as SumStructure;
    const { values } = to.choices;
    const factors = new Map<number, number>();
    let reach = 0;
    rule.variables.forEach((variable, index) => {
      factors.set(variable, (factors.get(variable) ?? 0) + coefficients[index]);
      reach += Math.abs(coefficients[index]) * Math.max(1, -values[variable][0], values[variable].at(-1) as number);
    });
    if (reach >= MOST_REACH) return CHECK.lower(rule, to);
    const variables = [...factors.keys()];
    const terms = (): FreshTerm[] =>
      variables.map((variable) => {
        const factor = factors.get(variable) as number;
        return { variable, first: to.firstOf(variable), weights: values[variable].map((value) => factor * value) };
      });
    const isPlain = variables.length > 1 && [...factors.values()].every((factor) => factor === 1);
    const cage = isPlain && areAllDifferent(to, variables) ? cageOf(to, variables, min, max) : undefined;
    if (typeof cage === "boolean") return void (cage || to.reject());
    const isSmallPair =
      variables.length === 2 && variables.every((variable) => values[variable].length <= MOST_PAIRED_VALUES);
    const caged = to.isNested ? undefined : cage;
    const primitive = caged ?? simplify(to, terms(), min, max);
    if (!primitive) return;
    if (isSmallPair && !to.isNested) {
      const part = (choice: Choice): number => (factors.get(choice[0]) as number) * choice[1];
      to.pairs(variables, (a, b) => min <= part(a) + part(b) && part(a) + part(b) <= max);
      to.speedUp(primitive);
    } else if (primitive instanceof Linear) to.linear(primitive);
    else to.custom(primitive, (names) => new Linear(terms(), Math.ceil(min), Math.floor(max)).shape(names));
  },
});
