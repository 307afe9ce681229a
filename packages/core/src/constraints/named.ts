import { frozen } from "../model/rule.js";
import type { Constraint } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { requireFunction, requireNoMore } from "./arguments.js";
import { kindOf, structureOf, usesThis } from "./kind.js";

/**
 * The same constraint with a name, which hints, traces and errors use; and with a `sentence` for its hints, if one
 * is given.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` if `constraint` has no `check`.
 * @example
 * ```ts
 * import { allDifferent, named } from "@puzzle-kit/core";
 *
 * console.log(named("box 2", allDifferent([0, 1])).name); // box 2
 * ```
 */
export function named(name: string, constraint: Constraint, sentence?: Constraint["sentence"]): Constraint;
export function named(name: string, constraint: Constraint, ...rest: unknown[]): Constraint {
  if ((rest[0] as Constraint | undefined)?.check) requireNoMore(rest, "named(name, constraint)");
  if (typeof name === "object") throw invalidModel(`write named(name, constraint); the name is ${show(name)}`);
  if (typeof constraint?.check !== "function") requireFunction(constraint?.check, `the check of ${name}`);
  const { variables, check, propagate } = constraint;
  if (check.length > 1) throw invalidModel(`the check of ${name} gets one array: write ([a, b]) => …`);
  const sentence = (rest[0] as Constraint["sentence"]) || constraint.sentence;
  const copy = {
    name,
    ...(sentence && { sentence }),
    variables: Array.isArray(variables) ? frozen(variables) : variables,
    check: structureOf(constraint) || kindOf(constraint) || !usesThis(check) ? check : check.bind(constraint),
  };
  return Object.freeze(propagate ? { ...copy, propagate: propagate.bind(constraint) } : copy);
}
