import type { Budget } from "../support/budget.js";
import type { Form } from "./form.js";
import type { Memory } from "./memory.js";

/** What a propagator sees of a search. No variable is ever without a live choice while one runs. */
export interface Store {
  readonly memory: Memory;
  readonly budget: Budget;
  /** A bit for each choice that is still possible. */
  readonly live: Int32Array;
  readonly failed: boolean;
  isLive(choice: number): boolean;
  size(variable: number): number;
  /** Rules a choice out. False if the branch has failed, and the propagator should then return. */
  prune(choice: number, note?: number): boolean;
  /** Fails the branch. */
  reject(note?: number): false;
}

/** Called with the places, in `variables`, that have lost choices since its last call: at first, all of them. */
export type Propagator = (changed: Int32Array, count: number) => unknown;

/** Some choices, as a test. */
export type View = (choice: number) => boolean;

/** What helps a primitive to find a good reason quickly. It may ignore both. */
export interface Focus {
  /** What it noted when it pruned or failed, such as the node that it was looking at; or -1. */
  readonly note: number;
  /** For a choice that is out of view: less, the longer that has been so. */
  costOf(choice: number): number;
}

/**
 * A rule in a form that every method understands. It prunes only choices that no solution of its own makes, and it
 * fails every full assignment that breaks it.
 */
export interface Primitive {
  readonly variables: readonly number[];
  /** The cheapest waiting propagator runs first: 0 does little, 1 reads its scope, and 2 searches. */
  readonly cost: 0 | 1 | 2;
  /** Whether a second call would find nothing in what the first one pruned. */
  readonly isIdempotent: boolean;
  /** Whether its propagator keeps no memory and ignores what has changed, so that a search may skip calls. */
  readonly isStateless?: boolean | undefined;
  /** Absent where the rule is opaque: only `refute` can then tell what it allows. */
  form?(): Form;
  /** The propagator for one search. All that must be undone on backtracking goes into the store's memory. */
  start(store: Store): Propagator;
  /**
   * Whether the primitive can tell that it has no solution among the choices in view. If so, it adds to `reason`
   * choices out of view whose absence is enough. It can tell wherever its propagator fails, and wherever a choice that
   * it would prune is the only one of its variable: so this one method explains both.
   */
  refute(isLive: View, reason: number[], focus?: Focus): boolean;
}

/** Numbers for choices that let the meanings of two rules be compared, before and after a symmetry. */
export interface Names {
  readonly budget: Budget;
  /** By the model's own variable, its first choice; and by its own choice, the variable. */
  readonly first: Int32Array;
  readonly variableOf: Int32Array;
  /** By the model's own choice: 1 if no solution makes it. All of those have one name, `never`. */
  readonly isDead: Uint8Array;
  readonly never: number;
  /** The one name of the choices whose variables have no other left. */
  readonly always: number;
  /** The image of a model's own choice; and for an internal one, the number of what it then means. */
  of(choice: number): number;
  /** The same number for the same text, and never that of a model's own choice. */
  intern(text: string): number;
}

/** A rule's meaning as text. Equal texts must mean the same; equal meanings should, where it is cheap. */
export type Shape = (names: Names) => string;

export function ascending(numbers: readonly number[]): number[] {
  return [...numbers].sort((a, b) => a - b);
}

export function areDistinct(variables: readonly number[]): boolean {
  if (variables.length > 8) return new Set(variables).size === variables.length;
  return variables.every((variable, place) => variables.indexOf(variable) === place);
}

/** Each once, by first appearance. */
export function distinct(variables: readonly number[]): readonly number[] {
  return areDistinct(variables) ? variables : [...new Set(variables)];
}

/** Adds each choice from `from` up to `end` that is out of view. */
export function addAbsent(isLive: View, from: number, end: number, reason: number[]): void {
  for (let choice = from; choice < end; choice++) if (!isLive(choice)) reason.push(choice);
}
