import { type Choice, type Constraint, type ErrorCode, howMany, type Key, named } from "@puzzle-kit/core";
import { own } from "./ownership.js";
import { refuse, show, unknown } from "./refuse.js";
import type { Group } from "./space.js";
import type { NamedChoice, Variable } from "./types.js";

/** A variable as users hold it. Its own fields are only what they should see when they print it. */
export class Handle implements Variable {
  readonly #group: Group;
  readonly #index: number;
  declare readonly key?: Key;

  constructor(
    group: Group,
    index: number,
    readonly name: string,
    place: Readonly<Record<string, Key>>,
    readonly values: readonly Key[],
  ) {
    this.#group = group;
    this.#index = index;
    Object.freeze(Object.assign(this, place));
  }

  get group(): Group {
    return this.#group;
  }

  get index(): number {
    return this.#index;
  }

  is(value: Key, ...rest: unknown[]): NamedChoice {
    this.encode(value);
    if (rest.length > 0) refuse(`${this.name}.is takes one value; for "or", write howMany([…], { min: 1 })`);
    return [this, value] as never;
  }

  isNot(value: Key, ...rest: unknown[]): Constraint {
    if (rest.length > 0) refuse(`${this.name}.isNot takes one value`);
    return own(named(`${this.name} ≠ ${value}`, howMany([this.encode(value)], 0)), this.#group.space);
  }

  /** The engine's choice. The value need only belong to the group. */
  encode(value: unknown, code?: ErrorCode): Choice {
    const { coding } = this.#group;
    return [this.#index, coding.encode(value) ?? unknown(`${this.name} has no value`, value, coding.values, code)];
  }

  decode(code: number): Key {
    return this.#group.coding.decode(code);
  }

  /** `a < b` on two variables would otherwise compare their names. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint !== "string") refuse(`${this.name} is a variable, not a value: write check([…], ([value]) => …)`);
    return this.name;
  }
}

export function toHandle(variable: unknown, what: string, code?: ErrorCode): Handle {
  return variable instanceof Handle ? variable : refuse(`${what} must be a variable, but is ${show(variable)}`, code);
}

/** The variable and the value of what `is` gives. */
export function readChoice(choice: unknown, what: string, code?: ErrorCode): readonly [Handle, Key] {
  if (Array.isArray(choice) && choice.length === 2 && choice[0] instanceof Handle) return choice as never;
  return refuse(`${what} must be a choice, variable.is(value), but is ${show(choice)}`, code);
}
