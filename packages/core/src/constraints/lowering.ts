import type { Primitive, Shape } from "../engine/primitive.js";
import type { Diagram } from "../engine/primitives/diagram.js";
import type { Linear } from "../engine/primitives/linear.js";
import type { ChoiceIndex } from "../model/choices.js";
import type { Rule } from "../model/rule.js";
import type { Choice, Key } from "../model/types.js";
import type { Budget } from "../support/budget.js";

export interface KeyOptions {
  /** The part of the array that holds the members. */
  readonly start: number;
  readonly end: number;
  readonly label: Key;
  /** Whether "no two go together" says all that the key does, given the other keys of its constraint. */
  readonly isPairwise: boolean;
}

/** The primitives. A kind states its meaning by calling these, and all that it states must hold. */
export interface Primitives {
  /** Nothing satisfies the constraint. */
  reject(): void;
  exclude(choice: number): void;
  /** From `min` to `max` of the choices are made; a repeat counts twice. */
  key(members: readonly number[], min: number, max: number): void;
  /** The same for a key of `claims`, whose bounds are within its size. Its members are a part of `all`. */
  labelledKey(all: Int32Array, min: number, max: number, options: KeyOptions): void;
  /** Every two of the variables make compatible choices. */
  pairs(variables: readonly number[], compatible: (earlier: Choice, later: Choice) => boolean): void;
  linear(sum: Linear): void;
  diagram(variables: readonly number[], diagram: Diagram, shape: Shape): void;
  /** Any other primitive: a graph, or an opaque test. */
  custom(primitive: Primitive, shape: Shape): void;
  /** A primitive that follows from what else was stated, and only prunes sooner. */
  speedUp(primitive: Primitive, looksAhead?: boolean): void;
}

/** What a kind gets to compile its constraint. */
export interface Lowering extends Primitives {
  readonly choices: ChoiceIndex;
  readonly rules: readonly Rule[];
  readonly budget: Budget;
  /** Whether the constraint is a condition of another, and so need not hold. */
  readonly isNested: boolean;
  /** Where to state what holds whatever the condition. */
  readonly top: Primitives;
  /** For internal variables too. A variable's choices end where those of the next begin. */
  variableOf(choice: number): number;
  firstOf(variable: number): number;
  /** A new internal variable, by its choice for true; that for false is one less. `post` must determine it. */
  define(shape: Shape, post: (to: Lowering, yes: number) => void): number;
  /** States, by `work`, one meaning in many primitives, which may have internal variables that follow only from them all. */
  meaning(shape: Shape, work: () => void): void;
  /** What `make` gave for this owner and detail, the first time in this model that it was asked for. */
  shared<T>(owner: object | string, detail: string, make: () => T): T;
  /** Spends calls of users' functions from the model's allowance for tabulating, if there are enough left. */
  affords(calls: number): boolean;
  /** Does the work after every constraint has been seen, smallest first. */
  later(size: number, work: () => void): void;
}

/** The same for variables with the same values, in the same order. */
export function domainsKey(to: Lowering, variables: readonly number[]): string {
  const numberOf = (values: readonly number[]): number => to.shared(values, "", () => serialOf(to, values.join()));
  const { values } = to.choices;
  const isUniform = variables.every((variable) => values[variable] === values[variables[0]]);
  if (isUniform && variables.length > 0) return `${variables.length}x${numberOf(values[variables[0]])}`;
  return variables.map((variable) => numberOf(values[variable])).join();
}

/** A small number of its own for each text or object. */
export function serialOf(to: Lowering, thing: object | string): number {
  const serials = to.shared("serials", "", () => new Map<object | string, number>());
  if (!serials.has(thing)) serials.set(thing, serials.size);
  return serials.get(thing) as number;
}

export function choicesOf(to: Lowering, variable: number): number[] {
  const first = to.firstOf(variable);
  const choices: number[] = [];
  for (let choice = first, end = to.firstOf(variable + 1); choice < end; choice++) choices.push(choice);
  return choices;
}
