import { type Constraint, count, defineModel, type Model, type Solution, solutions } from "@puzzle-kit/core";
import fc from "fast-check";
import { allowedValues } from "../brute-force.js";
import { bounded, type Example, MAX_NODES } from "./example.js";

const FIRST_SOLUTIONS = 50;
const PROBES = 20;
const MOST_KINDS = 8;
const MOST_CALLS = 200_000;

function without(model: Model, isDropped: (constraint: Constraint) => boolean): Model {
  const constraints = model.constraints.map((constraint) =>
    constraint.propagate && isDropped(constraint)
      ? { variables: constraint.variables, check: constraint.check, name: constraint.name, ...bound(constraint) }
      : constraint,
  );
  return defineModel({ domains: model.domains, constraints, hidden: model.hidden, variableOrder: model.variableOrder });
}

/** A builder's `check` must stay the same function to stay known to the engine; a method needs its object. */
function bound(constraint: Constraint): Partial<Constraint> {
  const isBuilt = Object.getOwnPropertySymbols(constraint.check).length > 0;
  return isBuilt ? {} : { check: (values) => constraint.check(values) };
}

/**
 * Solutions that are found without the plugin's propagators, so that one which rejects them cannot hide them. Where
 * the search needs some propagators to get anywhere, one kind at a time is left out.
 */
export function findWitnesses({ model, instance: { givens } }: Example): Solution[] {
  const found = new Map<string, Solution>();
  const choices = allowedValues(model, givens).flatMap((values, i) => values.map((value) => [i, value] as const));
  const search = (loose: Model): void => {
    const take = (required: typeof choices, limit: number, maxNodes: number): void =>
      bounded(() => {
        const probed = { ...givens, required: [...(givens?.required ?? []), ...required] };
        for (const solution of solutions(loose, { givens: probed, limit, maxNodes }))
          found.set(`${solution}`, solution);
      });
    take([], FIRST_SOLUTIONS, MAX_NODES);
    if (found.size === 0) return;
    // The first solutions are much alike, so look in other corners too.
    const probes = fc.shuffledSubarray(choices, { maxLength: Math.min(2, choices.length) });
    for (const probe of fc.sample(probes, { numRuns: PROBES, seed: 0 })) take(probe, 2, MAX_NODES / PROBES);
  };
  search(without(model, () => true));
  const kindOf = ({ check }: Constraint): string => String(check);
  const kinds = [...new Set(model.constraints.filter(({ propagate }) => propagate).map(kindOf))];
  for (const kind of found.size === 0 && kinds.length > 1 ? kinds.slice(0, MOST_KINDS) : []) {
    search(without(model, (constraint) => kindOf(constraint) === kind));
  }
  return [...found.values()];
}

/**
 * Where both can be counted, the model has as many solutions with its propagators as without. The engine need not call
 * a propagator, so where the solutions are few enough, `survives` also puts each of them to the propagators.
 */
export function assertNoneLost(
  { model, instance: { givens } }: Example,
  survives: (solution: Solution) => boolean,
): void {
  const options = { givens, useSymmetry: false, maxNodes: MAX_NODES };
  const loose = without(model, () => true);
  const all = bounded(() => count(loose, options));
  if (all === undefined) return;
  const listSurvivors = (): bigint => {
    let survivors = 0n;
    for (const solution of solutions(loose, options)) if (survives(solution)) survivors++;
    return survivors;
  };
  const calls = Number(all) * model.constraints.filter(({ propagate }) => propagate).length;
  for (const kept of [bounded(() => count(model, options)), calls <= MOST_CALLS ? bounded(listSurvivors) : undefined]) {
    if (kept !== undefined && kept !== all) {
      throw new Error(`a propagator is wrong: the search finds ${kept} solutions, but ${all} by the checks alone`);
    }
  }
}
