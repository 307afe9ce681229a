import {
  type Givens,
  type Model,
  type Solution,
  type SolutionsOptions,
  solutions,
  verifySymmetries,
} from "@puzzle-kit/core";
import { allowedValues, bruteForce, holds } from "../brute-force.js";
import { bounded, type Example, MAX_NODES, show, visibleKey } from "./example.js";

const SAMPLE_SIZE = 200;
const BRUTE_FORCE_SIZE = 50_000;

/** Why the values are no solution, by `check` alone; `undefined` if they are one. */
function faultOf(model: Model, allowed: readonly number[][], values: readonly number[]): string | undefined {
  const variable = allowed.findIndex((domain, i) => !domain.includes(values[i]));
  if (variable >= 0) return `gives variable ${variable} no value that it may take`;
  const index = model.constraints.findIndex((constraint) => !holds(constraint, values));
  return index < 0 ? undefined : `breaks ${model.constraints[index].name ?? `constraint ${index}`}`;
}

/** The first solutions that the engine finds, having checked that each is valid and new. */
export function sampleSolutions(model: Model, options: SolutionsOptions): Solution[] {
  const allowed = allowedValues(model, options.givens);
  const found = new Map<string, Solution>();
  bounded(() => {
    for (const solution of solutions(model, { ...options, limit: SAMPLE_SIZE, maxNodes: MAX_NODES })) {
      const fault = faultOf(model, allowed, solution);
      if (fault) throw new Error(`the solution ${show(solution)} ${fault}; does a check keep state?`);
      if (found.has(visibleKey(model, solution))) throw new Error(`the solution ${show(solution)} is listed twice`);
      found.set(visibleKey(model, solution), solution);
    }
  });
  return [...found.values()];
}

export function assertSymmetries({ model, sample }: Example): void {
  const allowed = allowedValues(model, undefined);
  for (const [index, symmetry] of model.symmetries.entries()) {
    for (const solution of sample) {
      const image: number[] = [];
      for (const [variable, value] of solution.map((x, i) => symmetry(i, x))) image[variable] = value;
      const fault = faultOf(model, allowed, image);
      if (fault)
        throw new Error(`symmetry ${index} is false: it maps ${show(solution)} to ${show(image)}, which ${fault}`);
    }
  }
  verifySymmetries(model);
}

function isSmall(model: Model, givens: Givens | undefined): boolean {
  return allowedValues(model, givens).reduce((all, { length }) => all * Math.max(1, length), 1) <= BRUTE_FORCE_SIZE;
}

/** The search with symmetry lists sound solutions too, and where brute force can tell, all of them. */
export function assertReducedSearch({ model, instance: { givens } }: Example): void {
  const found = new Set(sampleSolutions(model, { givens }).map((solution) => visibleKey(model, solution)));
  if (found.size === SAMPLE_SIZE || !isSmall(model, givens)) return;
  const missing = bruteForce(model, { givens }).find((solution) => !found.has(visibleKey(model, solution)));
  if (missing) throw new Error(`brute force finds the solution ${show(missing)}, but the search does not`);
}
