import { type Rule, requireArray } from "../model/rule.js";
import type { Choice, Constraint, Key } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import type { Digest } from "../support/digest.js";
import type { Lowering } from "./lowering.js";

/** What a kind needs to add its constraint to a fingerprint. */
export interface Digesting {
  readonly digest: Digest;
  /** By variable: its values in ascending order. */
  readonly values: readonly (readonly number[])[];
  readonly budget: Budget;
  /** Adds a nested constraint. */
  nest(rule: Rule): void;
}

/** All that the engine knows of one sort of constraint, beyond its `check`. */
export interface Kind {
  /** Enters the fingerprint. */
  readonly name: string;
  /** How deep its conditions nest, if it has any. */
  readonly depth?: number;
  /** Its conditions, if it has any; and the same constraint over others. */
  readonly conditions?: readonly (Choice | Rule | true)[];
  over?(conditions: readonly (Choice | Rule | true)[]): Constraint;
  /** Adds the constraint's definition, and never its lowering: checkpoints store the result. No domain is empty. */
  digest(rule: Rule, into: Digesting): void;
  /** States the constraint in primitives. No domain is empty. */
  lower(rule: Rule, to: Lowering): void;
  /** Whether the values that are set already break it, where that is known before all are. */
  isBroken?(rule: Rule, values: readonly (number | null)[]): boolean;
}

export interface Quota {
  readonly min: number;
  readonly max: number;
}

export interface ClaimsStructure {
  readonly kind: "claims";
  /** Calls `claim` once for each key of the choice. */
  readonly eachKey: (variable: number, value: number, claim: (key: Key) => void) => void;
  readonly quotas: ReadonlyMap<Key, Quota>;
  /** Whether it only says that the values differ. */
  readonly isByValue?: boolean;
}

export interface PairwiseStructure {
  readonly kind: "pairwise";
  readonly compatible: (a: Choice, b: Choice) => boolean;
  /** The test as its author wrote it. */
  readonly raw?: (a: Choice, b: Choice) => boolean;
}

export interface SumStructure extends Quota {
  readonly kind: "sum";
  readonly coefficients: readonly number[];
}

export interface TableStructure {
  readonly kind: "table";
  readonly rows: readonly (readonly number[])[];
}

/** The four kinds that every copy of core, of any age, reads from plain data. Only optional fields may be added. */
export type Structure = ClaimsStructure | PairwiseStructure | SumStructure | TableStructure;

// A mark hangs on `check` itself, so a copy of a constraint with another `check` loses it. The symbols are registered,
// because a program may hold two copies of core. One that does not know a mark takes the constraint for a plain check.
const STRUCTURE = /* @__PURE__ */ Symbol.for("puzzle-kit.structure.1");
/** A kind travels with its constraint, and runs against the other copy's `Lowering` and `Store`: only add to those. */
const KIND = /* @__PURE__ */ Symbol.for("puzzle-kit.kind.1");
type Check = Constraint["check"] & {
  [STRUCTURE]?: readonly [variables: readonly number[], structure: Structure];
  [KIND]?: readonly [variables: readonly number[], kind: Kind];
};

/** What every builder returns. */
export function build(
  variables: readonly number[],
  kind: Kind,
  check: (values: readonly number[], variables: readonly number[]) => boolean,
  structure?: Structure,
): Constraint {
  const own = Object.freeze([...requireArray(variables, "a constraint's variables")]);
  const marked: Check = (values) => check(values, own);
  marked[KIND] = [own, kind];
  if (structure) marked[STRUCTURE] = [own, structure];
  return Object.freeze({ variables: own, check: marked });
}

const byStructure = /* @__PURE__ */ new Map<string, Kind>();

/** Lets a kind serve the constraints of an older core, which carry only their structure, in any bundle that holds it. */
export function structured(kind: Kind): Kind {
  byStructure.set(kind.name, kind);
  return kind;
}

export function structureOf(constraint: Constraint): Structure | undefined {
  const mark = (constraint.check as Check)[STRUCTURE];
  return mark?.[0] === constraint.variables ? mark[1] : undefined;
}

/** Undefined for a constraint of which only the `check` is known. */
export function kindOf(constraint: Constraint): Kind | undefined {
  const mark = (constraint.check as Check)[KIND];
  return mark?.[0] === constraint.variables ? mark[1] : byStructure.get(structureOf(constraint)?.kind ?? "");
}

/** Whether a function might answer differently as a method of another object. */
export function usesThis(method: (...all: never[]) => unknown): boolean {
  return /\b(this|super)\b/.test(Function.prototype.toString.call(method));
}
