import { type Condition, type Constraint, named } from "@puzzle-kit/core";
import { own, ownerOf, wouldSeeCodes } from "./ownership.js";
import { refuse, shorten, show, some, toArray } from "./refuse.js";
import { labels, type Space } from "./space.js";
import type { Variable } from "./types.js";
import { type Handle, readChoice, toHandle } from "./variable.js";

const MOST_NAMED = 4;

/** Reads the variables and conditions of one rule, which must all belong to one model. */
export class Scope {
  private readonly mentioned: string[] = [];

  constructor(
    private readonly builder: string,
    public space?: Space | undefined,
  ) {}

  variables(given: Iterable<Variable>): Handle[] {
    const handles = toArray(given, `the variables of ${this.builder}`).map((each, at) =>
      toHandle(each, `entry ${at} of ${this.builder}`),
    );
    for (const handle of handles) this.enter(handle.group.space, handle.name);
    this.mentioned.push(labels.get(given) ?? some(handles, String, MOST_NAMED));
    return handles;
  }

  condition(given: unknown, what: string): Condition {
    if (Array.isArray(given)) {
      if (given.some(ownerOf)) refuse(`${what} is an array of rules: spread it, with ...`);
      const [handle, value] = readChoice(given, what);
      this.enter(handle.group.space, handle.name);
      this.mentioned.push(`${handle.name} = ${value}`);
      return handle.encode(value);
    }
    const rule = given as Constraint;
    const owner = ownerOf(rule);
    if (!owner) {
      refuse(
        typeof rule?.check === "function"
          ? `${what} was not made by @puzzle-kit/named: use its builders, or check(variables, test)`
          : `${what} must be a rule or variable.is(value), but is ${show(given)}`,
      );
    }
    if (wouldSeeCodes(rule)) refuse(`give ${what} its sentence with named(name, rule, sentence) of @puzzle-kit/named`);
    this.enter(owner.space, rule.name);
    this.mentioned.push(rule.name ?? "a rule");
    return rule;
  }

  /** The rule, under a name that says what it is about until its author gives it a better one. */
  finish(rule: Constraint, name = `${this.builder}(${some(this.mentioned, shorten, MOST_NAMED)})`): Constraint {
    return own(named(name, rule), this.space);
  }

  private enter(space: Space | undefined, name: string | undefined): void {
    this.space ??= space;
    if (space && space !== this.space) refuse(`in ${this.builder}, ${name} belongs to another model`);
  }
}

export function indices(handles: readonly Handle[]): number[] {
  return handles.map((handle) => handle.index);
}

export function arePlain(handles: readonly Handle[]): boolean {
  return handles.every((handle) => handle.group.coding.isPlain);
}
