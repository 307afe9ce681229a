import type { Constraint, Domains, Model } from "@puzzle-kit/core";
import fc from "fast-check";
import { holds } from "../brute-force.js";
import { type Example, show } from "./example.js";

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
function assertSound(model: Model, constraint: Constraint, before: Remaining): void {
  const after = propagate(model, constraint, before);
  if (JSON.stringify(after) !== JSON.stringify(propagate(model, constraint, before))) {
    throw new Error("it gives another result when called again, so it keeps state");
  }
  const variables = Object.keys(before).map(Number);
  const tuples = variables.reduce((all, variable) => all * before[variable].length, 1);
  for (let tuple = 0; tuple < Math.min(tuples, TUPLES_TRIED); tuple++) {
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

export function assertPropagators(example: Example): void {
  const { model } = example;
  if (model.domains.some((domain) => domain.length === 0)) return;
  for (const [index, constraint] of model.constraints.entries()) {
    if (!constraint.propagate) continue;
    const property = fc.property(remainingArbitrary(example, constraint), (before) =>
      assertSound(model, constraint, before),
    );
    const { failed, counterexample, errorInstance } = fc.check(property, { numRuns: RUNS, seed: index });
    if (!failed) continue;
    const name = constraint.name ?? `constraint ${index}`;
    const reason = (errorInstance as Error).message;
    throw new Error(`the propagator of ${name} is wrong: given the values ${show(counterexample?.[0])}, ${reason}`);
  }
}
