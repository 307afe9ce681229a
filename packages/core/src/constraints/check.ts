import { distinct, type Shape } from "../engine/primitive.js";
import { type Diagram, unroll } from "../engine/primitives/diagram.js";
import { advance, Opaque } from "../engine/primitives/opaque.js";
import { Paths } from "../engine/primitives/paths.js";
import type { Rule } from "../model/rule.js";
import type { Choice } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { seeded } from "../support/random.js";
import { type Digesting, type Kind, usesThis } from "./kind.js";
import { choicesOf, domainsKey, type Lowering, serialOf } from "./lowering.js";
import { isOnSwitches, lowerSwitches } from "./switches.js";

/** Calls of a user's function for one digest: every combination if there are this few, or else a sample. */
export const PROBES = 4096;
/** The most combinations of one check that are tabulated. */
export const MOST_COMBINATIONS = 1 << 16;

/** A constraint of which nothing is known but its `check`. */
export const CHECK: Kind = {
  name: "check",
  digest: digestAnswers,
  lower(rule, to) {
    const scope = distinct(rule.variables);
    const placeOf = new Map(scope.map((variable, place) => [variable, place]));
    const places = rule.variables.map((variable) => placeOf.get(variable) as number);
    const test = (values: readonly number[]): boolean =>
      passes(
        rule,
        places.map((place) => values[place]),
      );
    if (scope.length < 2) return lowerUnary(to, scope[0], test);
    if (isOnSwitches(to, scope) && !to.isNested) return lowerSwitches(to, scope, test);
    if (scope.length === 2 && !to.isNested) {
      const compatible = (a: Choice, b: Choice): boolean => test([a[1], b[1]]);
      to.pairs(scope, compatible);
      return lookAhead(to, scope, compatible);
    }
    // A function that is no method gives the same answers for any variables with these values.
    const owner = to.shared(rule.check, "uses this", () => usesThis(rule.check)) ? rule : rule.check;
    const detail = `${places} ${domainsKey(to, scope)}`;
    const serial = serialOf(to, owner);
    const shape: Shape = (names) =>
      `check ${serial} ${detail} ${scope.map((variable) => choicesOf(to, variable).map(names.of))}`;
    const size = combinations(to, scope);
    to.later(size, () => {
      const diagram = to.shared(owner, detail, () => (isAffordable(to, size) ? tabulate(to, scope, test) : undefined));
      if (!diagram) to.custom(new Opaque(scope, to.choices, test), shape);
      else to.diagram(scope, diagram, shape);
    });
  },
};

export function digestAnswers(rule: Rule, { digest, values, budget }: Digesting): void {
  const lists = rule.variables.map((variable) => values[variable]);
  const sizes = lists.map((list) => list.length);
  const add = (row: number[]): void => {
    digest.add(+!passes(rule, row));
    budget.tick(row.length);
  };
  if (sizes.reduce((a, b) => a * b, 1) <= PROBES) {
    const digits = lists.map(() => 0);
    do add(digits.map((digit, place) => lists[place][digit]));
    while (advance(digits, sizes));
    return;
  }
  const random = seeded(0);
  for (let probe = 0; probe < PROBES; probe++) add(lists.map((list) => list[random(list.length)]));
}

export function combinations(to: Lowering, scope: readonly number[]): number {
  return scope.reduce((product, variable) => product * to.choices.values[variable].length, 1);
}

function isAffordable(to: Lowering, size: number): boolean {
  return size <= MOST_COMBINATIONS && to.affords(size);
}

/** A test of one variable's value, or of none. */
export function lowerUnary(to: Lowering, variable: number | undefined, test: (values: number[]) => boolean): void {
  if (variable === undefined) return void (test([]) || to.reject());
  for (const choice of choicesOf(to, variable)) {
    to.budget.tick();
    if (!test([to.choices.value(choice)])) to.exclude(choice);
  }
}

/**
 * A rule on two variables, however it was spelled, is a set of conflicts: those suit the kernel, and act once either
 * variable is set. A tight rule, such as a < b, can prune before that, and so gets a diagram too.
 */
export function lookAhead(to: Lowering, scope: readonly number[], test: (a: Choice, b: Choice) => boolean): void {
  const size = combinations(to, scope);
  if (to.isNested || size <= 4 || size > MOST_COMBINATIONS || !isTight(to, scope, test)) return;
  to.later(size, () => {
    if (!isAffordable(to, size)) return;
    const diagram = tabulate(to, scope, ([a, b]) => test([scope[0], a], [scope[1], b]));
    if (diagram.root < 0) to.reject();
    else to.speedUp(new Paths(scope, scope.map(to.firstOf), diagram), true);
  });
}

/** Whether a variable's least, middle or greatest value rules out most of the other's. */
export function isTight(to: Lowering, scope: readonly number[], test: (a: Choice, b: Choice) => boolean): boolean {
  const [a, b] = scope;
  return [0, 1].some((side) => {
    const [own, others] = [scope[side], scope[1 - side]].map((variable) => to.choices.values[variable]);
    to.budget.tick(3 * others.length);
    return [own[0], own[own.length >> 1], own[own.length - 1]].some((value) => {
      const kept = others.filter((other) => (side ? test([a, other], [b, value]) : test([a, value], [b, other])));
      return 2 * kept.length < others.length;
    });
  });
}

function tabulate(to: Lowering, scope: readonly number[], test: (values: number[]) => boolean): Diagram {
  const lists = scope.map((variable) => to.choices.values[variable]);
  const last = lists.length - 1;
  const values = lists.map(() => 0);
  // A state is the values so far, as a number with a digit for each.
  const expand = (prefix: number, layer: number, emit: (index: number, next: number) => void): void => {
    for (let place = last - 1, rest = prefix; layer === last && place >= 0; place--) {
      values[place] = lists[place][rest % lists[place].length];
      rest = Math.floor(rest / lists[place].length);
    }
    for (let index = 0; index < lists[layer].length; index++) {
      values[layer] = lists[layer][index];
      to.budget.tick();
      if (layer < last) emit(index, prefix * lists[layer].length + index);
      else if (test(values)) emit(index, 0);
    }
  };
  const sizes = lists.map((list) => list.length);
  return unroll(sizes, 0, expand, () => true, to.budget) as Diagram;
}
