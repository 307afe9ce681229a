import { invalidModel, PuzzleKitError, show } from "../support/errors.js";
import type { Constraint } from "./types.js";

/** A constraint as it was when its model was defined. The engine reads only these, and hands `source` back. */
export interface Rule extends Constraint {
  readonly source: Constraint;
  /** Its place among the model's constraints; -1 for a condition of another. */
  readonly index: number;
}

function nameConstraint(constraint: Constraint | undefined, index: number): string {
  if (index < 0) return constraint?.name ? `the condition ${constraint.name}` : "a condition";
  return constraint?.name ? `constraint ${index} (${constraint.name})` : `constraint ${index}`;
}

export function nameRule(rule: Rule): string {
  return nameConstraint(rule, rule.index);
}

export function requireArray<T>(list: readonly T[] | undefined, what: string): readonly T[] {
  if (!Array.isArray(list)) throw invalidModel(`${what} must be an array, but is ${show(list)}`);
  return list;
}

/** A list that nobody can change: the same one, if it is so already. */
export function frozen<T>(list: readonly T[]): readonly T[] {
  return Object.isFrozen(list) ? list : Object.freeze([...list]);
}

export function toRule(source: Constraint, index: number): Rule {
  const owner = (): string => nameConstraint(source, index);
  if (Array.isArray(source)) throw invalidModel(`${owner()} is an array: spread it into the constraints, with ...`);
  if (typeof source?.check !== "function") throw invalidModel(`${owner()} has no check function`);
  const { name, variables, check, propagate } = source;
  if (check.length > 1) throw invalidModel(`the check of ${owner()} gets one array: write ([a, b]) => …`);
  if (propagate !== undefined && typeof propagate !== "function") {
    throw invalidModel(`the propagate of ${owner()} is not a function`);
  }
  if (!Array.isArray(variables)) throw invalidModel(`${owner()} needs an array of variables`);
  return { source, index, name, variables: frozen(variables), check, propagate };
}

const blamed = /* @__PURE__ */ new WeakSet<object>();

/** Names the rule in what its own code threw. It stays the same error, so that a caller can still tell its own. */
export function blame(error: unknown, rule: Rule): unknown {
  if (rule.index < 0 && !rule.name) return error;
  const prefix = `${nameRule(rule)} threw: `;
  if (typeof error === "string") return new PuzzleKitError("INVALID_MODEL", prefix + error, { cause: error });
  if (!(error instanceof Error) || error.name === "SearchStoppedError" || blamed.has(error)) return error;
  if ((error as PuzzleKitError).code === "INVALID_MODEL") return error;
  blamed.add(error);
  const { message, stack } = error;
  Reflect.set(error, "message", prefix + message);
  Reflect.set(
    error,
    "stack",
    stack?.replace(`: ${message}`, () => `: ${prefix}${message}`),
  );
  return error;
}
