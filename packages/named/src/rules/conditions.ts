import type { Constraint, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { translation } from "../ownership.js";
import { refuse, requireNoMore, show, toArray } from "../refuse.js";
import { Scope } from "../scope.js";
import type { Space } from "../space.js";
import type { NamedChoice, NamedCondition } from "../types.js";
import { readChoice } from "../variable.js";

/**
 * The number of conditions that are true equals `total`, or lies within its bounds. `{ min: 1 }` means "or".
 *
 * @throws `INVALID_MODEL` unless each condition is a choice or a rule, all of one model.
 * @example
 * ```ts
 * import { howMany, list, namedModel } from "@puzzle-kit/named";
 *
 * const tosses = namedModel({
 *   variables: { coin: list(4, ["heads", "tails"]) },
 *   constraints: ({ coin }) => [howMany(coin.all.map((each) => each.is("heads")), 2)],
 * });
 * console.log(tosses.count()); // 6n
 * ```
 */
export function howMany(conditions: Iterable<NamedCondition>, total: Total): Constraint;
export function howMany(conditions: Iterable<NamedCondition>, total: Total, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "howMany(conditions, total)");
  const scope = new Scope("howMany");
  const nested = toArray(conditions, "the conditions of howMany").map((each, at) =>
    scope.condition(each, `condition ${at} of howMany`),
  );
  return scope.finish(core.howMany(nested, total));
}

/**
 * If the condition is true, the consequence must be too.
 *
 * @throws `INVALID_MODEL` unless both are choices or rules, of one model.
 * @example
 * ```ts
 * import { namedModel, when } from "@puzzle-kit/named";
 *
 * const outings = namedModel({
 *   variables: { sky: ["sun", "rain"], plan: ["beach", "cinema"] },
 *   constraints: ({ sky, plan }) => [when(sky.is("rain"), plan.isNot("beach"))],
 * });
 * console.log(outings.count()); // 3n
 * ```
 */
export function when(condition: NamedCondition, consequence: NamedCondition): Constraint;
export function when(condition: NamedCondition, consequence: NamedCondition, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "when(condition, consequence)");
  const scope = new Scope("when");
  const cause = scope.condition(condition, "the condition of when");
  return scope.finish(core.when(cause, scope.condition(consequence, "the consequence of when")));
}

/**
 * The same rule under a name of your own, for hints and errors. A choice becomes the rule that it is made.
 * `sentence` is the reason of each hint that the rule gives with no trial, or a function of the step that gives one.
 *
 * @throws `INVALID_MODEL` unless it is given a string, and a rule or a choice.
 * @example
 * ```ts
 * import { named, namedModel } from "@puzzle-kit/named";
 *
 * const rota = namedModel({
 *   variables: { monday: ["Ann", "Bob"] },
 *   constraints: ({ monday }) => [named("Ann's day off", monday.isNot("Ann"))],
 * });
 * console.log(rota.violations({ monday: "Ann" })[0].name); // Ann's day off
 * ```
 */
export function named(name: string, rule: NamedCondition, sentence?: string | Sentence | undefined): Constraint;
export function named(name: string, rule: NamedCondition, sentence?: unknown, ...rest: unknown[]): Constraint {
  const isSentence = typeof sentence === "string" || typeof sentence === "function";
  requireNoMore(isSentence ? rest : [sentence, ...rest], "named(name, rule, sentence)");
  if (typeof name !== "string") refuse(`write named(name, rule); the name is ${show(name)}`);
  const scope = new Scope(name);
  const own = toRule(scope, rule, `the rule ${name}`);
  const onCodes: Constraint["sentence"] = (step) => {
    const space = scope.space as Space;
    const involved = step.involved.map((choice) => space.decode(choice));
    return (sentence as Sentence)({ ...step, choice: space.decode(step.choice), involved } as never);
  };
  const words = typeof sentence === "function" ? translation(onCodes) : (sentence as string);
  return scope.finish(isSentence ? core.named(name, own, words) : own, name);
}

type Sentence = (step: {
  readonly action: "place" | "remove";
  readonly choice: NamedChoice;
  readonly involved: readonly NamedChoice[];
}) => string | undefined;

function toRule(scope: Scope, given: unknown, what: string): Constraint {
  const condition = scope.condition(given, what);
  if ("check" in condition) return condition;
  const [handle, value] = readChoice(given, what);
  const check = ([code]: readonly number[]): boolean => code === condition[1];
  return scope.finish({ variables: [handle.index], check }, `${handle.name} = ${value}`);
}

/** A model's own constraints. Each rule stays the object that its author made. */
export function readRules(space: Space, given: Iterable<unknown>): Constraint[] {
  const scope = new Scope("constraints", space);
  return toArray(given, "what constraints returns").map((each, at) => toRule(scope, each, `constraint ${at}`));
}
