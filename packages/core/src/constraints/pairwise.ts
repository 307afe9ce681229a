import type { Choice, Constraint } from "../model/types.js";
import { asVerdict } from "../model/verdict.js";
import { invalidModel } from "../support/errors.js";
import { seeded } from "../support/random.js";
import { requireFunction, requireNoMore } from "./arguments.js";
import { digestAnswers, lookAhead, PROBES } from "./check.js";
import { build, type Kind, type PairwiseStructure, structured, structureOf } from "./kind.js";

/** The most variables of which every two are looked at for a tight rule. */
const MOST_PAIRED = 64;

const FORM = "pairwise([variables], ([variableA, valueA], [variableB, valueB]) => …)";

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
export function pairwise(variables: readonly number[], compatible: (a: Choice, b: Choice) => boolean): Constraint;
export function pairwise(
  variables: readonly number[],
  compatible: (a: Choice, b: Choice) => boolean,
  ...rest: unknown[]
): Constraint {
  requireNoMore(rest, FORM);
  requireFunction(compatible, "the test of pairwise");
  if (compatible.length > 2) throw invalidModel(`the test of pairwise gets two choices: write ${FORM}`);
  const test = (a: Choice, b: Choice): boolean =>
    asVerdict(compatible([a[0], a[1]], [b[0], b[1]]), "the test of pairwise", variables);
  const structure: PairwiseStructure = { kind: "pairwise", compatible: test, raw: compatible };
  return build(variables, PAIRWISE, (values, own) => allCompatible(test, own, values), structure);
}

export const PAIRWISE: Kind = /* @__PURE__ */ structured({
  name: "pairwise",
  digest(rule, into) {
    const { variables } = rule;
    const { compatible } = structureOf(rule) as PairwiseStructure;
    const lists = variables.map((variable) => into.values[variable]);
    if (variables.length < 2 || lists.reduce((size, list) => size * list.length, 1) <= PROBES)
      return digestAnswers(rule, into);
    const random = seeded(0);
    const pick = (place: number): Choice => [variables[place], lists[place][random(lists[place].length)]];
    for (let probe = 0; probe < PROBES * Math.min(variables.length, 64); probe++) {
      const later = 1 + random(variables.length - 1);
      const earlier = random(later);
      into.digest.add(+!compatible(pick(earlier), pick(later)));
      into.budget.tick();
    }
  },
  lower(rule, to) {
    const { variables } = rule;
    const { compatible, raw } = structureOf(rule) as PairwiseStructure;
    if (variables.length < 2) return;
    const [a, b] = variables.slice(0, 2).map((variable): Choice => [variable, to.choices.values[variable][0]]);
    if (raw) requireReadsChoices(raw, a, b);
    to.pairs(variables, compatible);
    for (let later = 1; later < variables.length && variables.length <= MOST_PAIRED; later++) {
      for (const earlier of variables.slice(0, later)) {
        if (earlier !== variables[later]) lookAhead(to, [earlier, variables[later]], compatible);
      }
    }
  },
  isBroken: (rule, values) =>
    !allCompatible((structureOf(rule) as PairwiseStructure).compatible, rule.variables, values),
});

/** Refuses a test such as `(a, b) => a < b` or `a !== b`, which takes its choices for values and so is silently wrong. */
function requireReadsChoices(test: (a: Choice, b: Choice) => boolean, a: Choice, b: Choice): void {
  let isMisread = false;
  const watched = (choice: Choice): Choice =>
    Object.assign([...choice] as const, {
      [Symbol.toPrimitive](hint: string): string {
        isMisread ||= hint === "number";
        return choice.join();
      },
    });
  try {
    test(watched(a), watched(b));
    const once: Choice = [...a];
    isMisread ||= test(once, once) !== test([...a], [...a]);
  } catch {
    // A test need not answer for one choice beside itself, and its other errors come to light in the search.
  }
  if (isMisread) throw invalidModel(`the test of pairwise compares whole choices, not values: write ${FORM}`);
}

/** Whether the values that are set are compatible. */
function allCompatible(
  compatible: (a: Choice, b: Choice) => boolean,
  variables: readonly number[],
  values: readonly (number | null)[],
): boolean {
  const choices = values.flatMap((value, index): Choice[] => (value === null ? [] : [[variables[index], value]]));
  return choices.every((b, later) => choices.every((a, earlier) => earlier >= later || compatible(a, b)));
}
