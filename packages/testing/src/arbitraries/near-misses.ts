import {
  type Choice,
  count,
  defineModel,
  findSolution,
  type Givens,
  howMany,
  isSolution,
  type Model,
  PuzzleKitError,
} from "@puzzle-kit/core";
import type fc from "fast-check";
import { bounded, MAX_NODES } from "../contract/example.js";
import { Dice, seedArbitrary } from "./dice.js";
import { solutionSource } from "./solutions.js";

const CHANGES_TRIED = 30;

/** A model, with the visible variables that have a value to change to. */
interface Space {
  readonly model: Model;
  readonly free: readonly number[];
  isMiss(values: readonly number[]): boolean;
}

/** A solution with one value changed or two exchanged, if a few tries find such a miss. */
function nudge(dice: Dice, { model: { domains }, free, isMiss }: Space, solution: number[]): number[] | undefined {
  for (let tries = 0; tries < CHANGES_TRIED && free.length > 0; tries++) {
    const [a, b] = [dice.pick(free), dice.pick(free)];
    const isSwap = dice.oneIn(2) && domains[a].includes(solution[b]) && domains[b].includes(solution[a]);
    const values = isSwap
      ? solution.with(a, solution[b]).with(b, solution[a])
      : solution.with(a, dice.pick(domains[a]));
    if (values[a] !== solution[a] && isMiss(values)) return values;
  }
  return undefined;
}

/** The first miss on a way, one change at a time, from a solution to something that is none. */
function approach(dice: Dice, { free, isMiss }: Space, solution: number[], target: readonly number[]): number[] {
  const values = [...solution];
  for (const variable of dice.sample(free)) {
    values[variable] = target[variable];
    if (isMiss(values)) break;
  }
  return values;
}

/** Misses of a model in which they are rare: one for each rule that can be broken for good. */
function breakRules({ model, isMiss }: Space): number[][] {
  return model.constraints.flatMap((rule) => {
    const broken = defineModel({ domains: model.domains, constraints: [howMany([rule], 0)] });
    const values = bounded(() => findSolution(broken, { maxNodes: MAX_NODES }));
    return values && isMiss(values) ? [values] : [];
  });
}

/** A miss, by following the choices that have fewer solutions than assignments. Exact, whatever is hidden. */
function descend({ model, free }: Space, solution: number[], givens: Givens | undefined): number[] {
  const values = [...solution];
  const required: Choice[] = [...(givens?.required ?? [])];
  let assignments = free.reduce((all, variable) => all * BigInt(model.domains[variable].length), 1n);
  const holdsMiss = (...more: Choice[]): boolean => {
    const within = { ...givens, required: [...required, ...more] };
    const found = bounded(() => count(model, { givens: within, maxNodes: 10 * MAX_NODES, provedOnly: true }));
    if (found === undefined) throw new PuzzleKitError("UNSUPPORTED", "found no near miss; the model may have none");
    return found < assignments;
  };
  if (!holdsMiss()) throw new PuzzleKitError("INVALID_INPUT", "every assignment is a solution, so none is a near miss");
  for (const variable of free) {
    assignments /= BigInt(model.domains[variable].length);
    values[variable] = model.domains[variable].find((value) => holdsMiss([variable, value])) as number;
    required.push([variable, values[variable]]);
  }
  return values;
}

/**
 * Random assignments that are not solutions, but differ from one in a single visible value, or by an exchange of two.
 * Every value is in its domain. Each breaks a rule or one of `options.givens`, whatever values the hidden variables
 * take. They do not shrink.
 *
 * @throws `INVALID_INPUT` if no assignment is a solution, or every one is. `UNSUPPORTED` if a bounded search can
 * neither find a miss nor rule one out.
 * @example
 * ```ts
 * import { violations } from "@puzzle-kit/core";
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 * import { nearMissArbitrary } from "@puzzle-kit/testing";
 * import fc from "fast-check";
 *
 * const model = nqueensModel(8);
 * fc.assert(fc.property(nearMissArbitrary(model), (columns) => violations(model, columns).length > 0));
 * ```
 */
export function nearMissArbitrary(
  model: Model,
  options?: { readonly givens?: Givens | undefined } | undefined,
): fc.Arbitrary<number[]> {
  const solutionOf = solutionSource(model, options);
  const givens = options?.givens;
  const hidden = new Set(model.hidden);
  const free = model.domains.flatMap(({ length }, variable) => (length > 1 && !hidden.has(variable) ? [variable] : []));
  const space: Space = { model, free, isMiss: (values) => !isSolution(model, values, { givens }) };

  // Where to head from a solution that has no miss beside it.
  const first = solutionOf(0);
  const near = nudge(new Dice(0), space, first);
  const targets = near ? [near] : breakRules(space);
  if (targets.length === 0) targets.push(descend(space, first, givens));

  return seedArbitrary().map((seed) => {
    const [dice, solution] = [new Dice(seed), solutionOf(seed)];
    return nudge(dice, space, solution) ?? approach(dice, space, solution, dice.pick(targets));
  });
}
