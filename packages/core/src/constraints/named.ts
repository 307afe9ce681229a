import type { Constraint } from "../model/types.js";
import { requireFunction, structureOf } from "./structure.js";

/**
 * The same constraint with a name, which hints, traces and errors use.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` if `constraint` has no `check`.
 * @example
 * ```ts
 * import { allDifferent, named } from "@puzzle-kit/core";
 *
 * console.log(named("box 2", allDifferent([0, 1])).name); // box 2
 * ```
 */
export function named(name: string, constraint: Constraint): Constraint {
  requireFunction(constraint?.check, `the check of ${name}`);
  const { variables, check, propagate } = constraint;
  return Object.freeze({
    name,
    variables,
    check: structureOf(constraint) ? check : check.bind(constraint),
    ...(propagate && { propagate: propagate.bind(constraint) }),
  });
}
