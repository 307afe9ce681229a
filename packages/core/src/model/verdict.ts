import { invalidModel, show } from "../support/errors.js";
import { blame, type Rule } from "./rule.js";

/** A forgotten `return` would read as "never", and a promise as "always": either gives a wrong count in silence. */
export function asVerdict(result: unknown, test: string, variables: readonly number[]): boolean {
  if (typeof result === "boolean" || typeof result === "number") return !!result;
  throw invalidModel(`${test} on variables ${show(variables)} must return true or false, but returned ${show(result)}`);
}

/** How the engine calls a constraint's `check`. The check may change the array, so the caller gives it up. */
export function passes(rule: Rule, values: number[]): boolean {
  try {
    return asVerdict(rule.check.call(rule.source, values), rule.name ?? "the check", rule.variables);
  } catch (error) {
    throw blame(error, rule);
  }
}
