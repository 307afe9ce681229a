import { findSolution, type Givens, type Model, PuzzleKitError, type Solution } from "@puzzle-kit/core";
import type fc from "fast-check";
import { seedArbitrary } from "./dice.js";

/**
 * Random solutions of a model, within `options.givens`. Each comes from a seeded search, so the model may have far too
 * many to list. They are varied, but not uniform, and do not shrink.
 *
 * @throws `INVALID_INPUT` if there is no solution.
 * @example
 * ```ts
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 * import { solutionArbitrary } from "@puzzle-kit/testing";
 * import fc from "fast-check";
 *
 * fc.assert(fc.property(solutionArbitrary(nqueensModel(20)), (columns) => new Set(columns).size === 20));
 * ```
 */
export function solutionArbitrary(
  model: Model,
  options?: { readonly givens?: Givens | undefined } | undefined,
): fc.Arbitrary<Solution> {
  return seedArbitrary().map(solutionSource(model, options));
}

/** Gives a solution for each seed. */
export function solutionSource(
  model: Model,
  options: { readonly givens?: Givens | undefined } | undefined,
): (seed: number) => Solution {
  const givens = options?.givens;
  if (!findSolution(model, options)) {
    throw new PuzzleKitError("INVALID_INPUT", `the model has no solution${givens ? " with these givens" : ""} to draw`);
  }
  return (seed) => findSolution(model, { givens, seed }) as Solution;
}
