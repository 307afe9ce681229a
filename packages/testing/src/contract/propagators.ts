import type { Constraint, Domains, Model, Solution } from "@puzzle-kit/core";
import fc from "fast-check";
import { holds } from "../brute-force.js";
import { type Example, reasonOf, show } from "./example.js";
import { assertNoneLost, findWitnesses } from "./witnesses.js";

/** Remaining values by variable, for the variables of one constraint. */
type Remaining = Readonly<Record<number, readonly number[]>>;

const RUNS = 200;
const TUPLES_TRIED = 256;

/** What a propagator leaves of the values; `undefined` if it fails. */
function propagate(model: Model, constraint: Constraint, before: Remaining): Remaining | undefined {
  const after = { ...before };
  // Thrown to end the call at a failure, since what a propagator reads after one means nothing.
  const failure = new Error("no solution remains");
  const left = (variable: number): readonly number[] => after[variable] ?? model.domains[variable];
  const domains: Domains = {
    size: (variable) => left(variable).length,
    min: (variable) => left(variable).reduce((a, b) => Math.min(a, b)),
    max: (variable) => left(variable).reduce((a, b) => Math.max(a, b)),
    has: (variable, value) => left(variable).includes(value),
    remove(variable, value) {
      if (!(variable in before)) throw new Error(`it removes from variable ${variable}, which is not one of its own`);
      const rest = left(variable).filter((other) => other !== value);
      if (rest.length === 0) throw failure;
      after[variable] = rest;
    },
    fail() {
      throw failure;
    },
  };
  try {
    constraint.propagate?.(domains);
    return after;
  } catch (error) {
    if (error === failure) return undefined;
    throw error;
  }
}

/** Throws if the propagator rules out a tuple that `check` accepts. Each variable's first value is tried first. */
function assertSound(model: Model, constraint: Constraint, before: Remaining, most = TUPLES_TRIED): void {
  const after = propagate(model, constraint, before);
  if (JSON.stringify(after) !== JSON.stringify(propagate(model, constraint, before))) {
    throw new Error("it gives another result when called again, so it keeps state");
  }
  const variables = Object.keys(before).map(Number);
  const tuples = variables.reduce((all, variable) => all * before[variable].length, 1);
  for (let tuple = 0; tuple < Math.min(tuples, most); tuple++) {
    const values: number[] = [];
    let rest = tuple;
    for (const variable of variables) {
      values[variable] = before[variable][rest % before[variable].length];
      rest = Math.floor(rest / before[variable].length);
    }
    const lost = variables.find((variable) => !after?.[variable].includes(values[variable]));
    if ((after && lost === undefined) || !holds(constraint, values)) continue;
    const action = after ? `removes ${values[lost as number]} from variable ${lost}` : "fails";
    throw new Error(
      `it ${action}, yet check accepts ${show(constraint.variables.map((variable) => values[variable]))}`,
    );
  }
}

/** Random remaining values, half the time around a solution: a long constraint accepts few random tuples. */
function remainingArbitrary({ model, sample }: Example, constraint: Constraint): fc.Arbitrary<Remaining> {
  const variables = [...new Set(constraint.variables)];
  const subsets = fc.tuple(...variables.map((i) => fc.shuffledSubarray([...model.domains[i]], { minLength: 1 })));
  return fc.tuple(subsets, fc.nat(2 * sample.length)).map(([values, pick]) => {
    const solution = sample[pick - sample.length - 1];
    const around = (variable: number, i: number): number[] => [solution[variable], ...values[i].slice(1)];
    return Object.fromEntries(
      variables.map((variable, i) => [variable, solution ? [...new Set(around(variable, i))] : values[i]]),
    );
  });
}

/**
 * Tuples that a long constraint is likelier to accept than an even draw: mostly one value, sorted, all different, or
 * a solution with a small change.
 */
function tupleArbitrary({ model, sample }: Example, constraint: Constraint): fc.Arbitrary<Remaining> {
  const variables = [...new Set(constraint.variables)];
  const domains = variables.map((variable) => model.domains[variable]);
  const draws = fc.noBias(
    fc.array(fc.nat(1 << 20), { minLength: variables.length + 3, maxLength: variables.length + 3 }),
  );
  return fc.tuple(fc.noBias(fc.nat(4)), draws).map(([style, [a, b, c, ...picks]]) => {
    const ranks: number[] = [];
    for (const [place, i] of [...picks.keys()].sort((x, y) => picks[x] - picks[y]).entries()) ranks[i] = place;
    const isAmongFew = (i: number): boolean => ranks[i] < a % (picks.length + 1);
    const index = [
      (pick: number) => pick,
      (pick: number, i: number) => (isAmongFew(i) ? pick : b),
      (_: number, i: number) => (isAmongFew(i) ? c : b),
      (_: number, i: number) => ranks[i],
    ][style % 4];
    const values = picks.map((pick, i) => domains[i][index(pick, i) % domains[i].length]);
    if (style === 4) values.sort((x, y) => x - y);
    const solution = c % 3 === 0 ? sample[b % sample.length] : undefined;
    if (solution && values.length > 0) {
      const [i, j] = [a % values.length, picks[0] % values.length];
      for (const [k, variable] of variables.entries()) values[k] = solution[variable];
      [values[i], values[j]] = [values[j], values[i]];
    }
    return Object.fromEntries(
      variables.map((v, i) => [v, [domains[i].includes(values[i]) ? values[i] : domains[i][0]]]),
    );
  });
}

/** The remaining values on the way to a solution: nothing decided, then half, all but one, and all. */
function pathTo(solution: Solution, model: Model, constraint: Constraint): Remaining[] {
  const variables = [...new Set(constraint.variables)];
  const { length } = variables;
  return [...new Set([length, length - 1, length >> 1, 0])].map((decided) =>
    Object.fromEntries(
      variables.map((v, i) => [v, [...new Set([solution[v], ...(i < decided ? [] : model.domains[v])])]]),
    ),
  );
}

export function assertPropagators(given: Example): void {
  const { model } = given;
  if (!model.constraints.some(({ propagate }) => propagate) || model.domains.some((domain) => domain.length === 0))
    return;
  const witnesses = findWitnesses(given);
  const example = { ...given, sample: [...witnesses, ...given.sample] };
  for (const [index, constraint] of model.constraints.entries()) {
    if (!constraint.propagate) continue;
    const refuse = (before: Remaining | undefined, error: unknown): never => {
      const name = constraint.name ?? `constraint ${index}`;
      throw new Error(`the propagator of ${name} is wrong: given the values ${show(before)}, ${reasonOf(error)}`);
    };
    for (const arbitrary of [remainingArbitrary, tupleArbitrary]) {
      const property = fc.property(arbitrary(example, constraint), (before) => assertSound(model, constraint, before));
      const { failed, counterexample, errorInstance } = fc.check(property, { numRuns: RUNS, seed: index });
      if (failed) refuse(counterexample?.[0], errorInstance);
    }
    for (const before of witnesses.flatMap((solution) => pathTo(solution, model, constraint))) {
      try {
        assertSound(model, constraint, before, 1);
      } catch (error) {
        refuse(before, error);
      }
    }
  }
  const propagating = model.constraints.filter((constraint) => constraint.propagate);
  const survives = (solution: Solution): boolean =>
    propagating.every((constraint) =>
      propagate(model, constraint, Object.fromEntries(constraint.variables.map((v) => [v, [solution[v]]]))),
    );
  if (witnesses.length > 0) assertNoneLost(given, survives);
}
