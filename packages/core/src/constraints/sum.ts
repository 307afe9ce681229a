import type { Term } from "../engine/primitives/linear.js";
import { type Rule, requireArray } from "../model/rule.js";
import type { Choice, Constraint } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { readTotal, requireOptions } from "./arguments.js";
import { CHECK } from "./check.js";
import { build, type Kind, type SumStructure, structured, structureOf } from "./kind.js";
import type { Lowering } from "./lowering.js";
import { lowerWeighted, MOST_REACH } from "./weighted.js";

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
  const form = "sum(variables, total, { coefficients: […] })";
  requireOptions(options, { coefficients: "weights coeffs coefs factors" }, "min max total", form);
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
    const [least, most] = boundsIfDifferent(to, factors) ?? [-Infinity, Infinity];
    if (min <= least && most <= max) return;
    if (max < least || most < min) return to.reject();
    const terms = Array.from(factors, ([variable, factor]): Term => {
      to.budget.tick(1 + (values[variable].length >> 3));
      return { variable, first: to.firstOf(variable), weights: values[variable].map((value) => factor * value) };
    });
    const isSmallPair = terms.length === 2 && terms.every(({ weights }) => weights.length <= MOST_PAIRED_VALUES);
    const linear: Lowering["linear"] = (bounds) => {
      const part = ([variable, value]: Choice): number => (factors.get(variable) as number) * value;
      to.pairs([...factors.keys()], (a, b) => min <= part(a) + part(b) && part(a) + part(b) <= max);
      to.speedUp(bounds);
    };
    lowerWeighted(isSmallPair && !to.isNested ? { ...to, linear } : to, terms, min, max);
  },
});

/** Where the variables have one factor and an `allDifferent` holds them all: the least and greatest totals it leaves. */
function boundsIfDifferent(to: Lowering, factors: ReadonlyMap<number, number>): [number, number] | undefined {
  const variables = [...factors.keys()];
  const factor = factors.get(variables[0]) as number;
  if (variables.length < 2 || variables.some((variable) => factors.get(variable) !== factor)) return undefined;
  const groups = to.shared("different", "", () => groupsOfDifferent(to.rules)).get(variables[0]);
  if (!groups?.some((group) => variables.every((variable) => group.has(variable)))) return undefined;
  const domains = new Set(variables.map((variable) => to.choices.values[variable]));
  const values = [...new Set([...domains].flat())].sort((a, b) => factor * (a - b));
  const total = (some: number[]): number => factor * some.reduce((a, b) => a + b, 0);
  return [total(values.slice(0, variables.length)), total(values.slice(-variables.length))];
}

/** By variable: the sets of variables around it whose values must all differ. */
function groupsOfDifferent(rules: readonly Rule[]): Map<number, Set<number>[]> {
  const groups = new Map<number, Set<number>[]>();
  for (const rule of rules) {
    const structure = structureOf(rule);
    if (structure?.kind !== "claims" || !structure.isByValue) continue;
    const group = new Set(rule.variables);
    for (const variable of group) if (!groups.get(variable)?.push(group)) groups.set(variable, [group]);
  }
  return groups;
}
