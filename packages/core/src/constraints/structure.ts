import { requireArray } from "../model/rule.js";
import type { Choice, Constraint, Key } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { type Fields, faultInFields, strayList } from "../support/fields.js";

export interface Quota {
  readonly min: number;
  readonly max: number;
}

export type ClaimsStructure = {
  readonly kind: "claims";
  /** Calls `claim` once for each key of the choice. */
  readonly eachKey: (variable: number, value: number, claim: (key: Key) => void) => void;
  readonly quotas: ReadonlyMap<Key, Quota>;
};
export type SumStructure = { readonly kind: "sum"; readonly coefficients: readonly number[] } & Quota;

/** What a builder's constraint means, in a form that the engine can compile. */
export type Structure =
  | ClaimsStructure
  | SumStructure
  | {
      readonly kind: "pairwise";
      readonly compatible: (a: Choice, b: Choice) => boolean;
      readonly raw?: (a: Choice, b: Choice) => boolean;
    }
  | { readonly kind: "table"; readonly rows: readonly (readonly number[])[] };

// The structure hangs on `check` itself, so a copy of a constraint with another `check` loses it. The symbol is
// registered so that two copies of core understand each other; change its number whenever Structure changes.
const STRUCTURE = /* @__PURE__ */ Symbol.for("puzzle-kit.structure.1");
type Check = Constraint["check"] & { [STRUCTURE]?: readonly [variables: readonly number[], structure: Structure] };

export function build(
  variables: readonly number[],
  structure: Structure,
  check: (values: readonly number[], variables: readonly number[]) => boolean,
): Constraint {
  const own = Object.freeze([...requireArray(variables, "a constraint's variables")]);
  const marked: Check = (values) => check(values, own);
  marked[STRUCTURE] = [own, structure];
  return Object.freeze({ variables: own, check: marked });
}

export function structureOf(constraint: Constraint): Structure | undefined {
  const mark = (constraint.check as Check)[STRUCTURE];
  return mark?.[0] === constraint.variables ? mark[1] : undefined;
}

/** An argument too many is most likely a rule or an option that would otherwise be dropped. */
export function requireNoMore(rest: readonly unknown[], form: string): void {
  const extra = rest.find((each) => each !== undefined);
  if (extra !== undefined) throw invalidModel(`write ${form}, which has no place for ${show(extra)}`);
}

/** A builder's options, which hold one list. */
export function requireOptions(options: unknown, fields: Fields, foreign: string, form: string): void {
  if (options === undefined || options === null) return;
  const fault = faultInFields(options, fields, foreign) ?? strayList(options, fields);
  if (fault) throw invalidModel(`write ${form}; the last argument ${fault}`);
}

export function requireFunction(candidate: unknown, what: string): void {
  if (typeof candidate !== "function") throw invalidModel(`${what} must be a function, but is ${show(candidate)}`);
}
