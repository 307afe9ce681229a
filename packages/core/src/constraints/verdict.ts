import { invalidModel, show } from "../errors.js";
import type { Constraint } from "../model/types.js";

/** A forgotten `return` would read as "never", and a promise as "always": either gives a wrong count in silence. */
export function asVerdict(result: unknown, test: string, variables: readonly number[]): boolean {
  if (typeof result === "boolean" || typeof result === "number") return !!result;
  const found = result instanceof Promise ? "a promise" : show(result);
  throw invalidModel(`${test} on variables ${show(variables)} must return true or false, but returned ${found}`);
}

/** How the engine calls a constraint's `check`. */
export function passes(constraint: Constraint, values: readonly number[]): boolean {
  return asVerdict(constraint.check(values), constraint.name ?? "the check", constraint.variables);
}
