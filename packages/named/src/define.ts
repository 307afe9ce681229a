import { type Constraint, defineModel, type Key, type Wording } from "@puzzle-kit/core";
import { type NamedModel, Searches } from "./model.js";
import { isRecord, refuse, requireFields, requireFunction, show, toArray } from "./refuse.js";
import { readRules } from "./rules/conditions.js";
import { indices, Scope } from "./scope.js";
import { type Group, Space } from "./space.js";
import type { ByChoice, Declarations, Groups, NamedChoice, NamedCondition, Variable } from "./types.js";
import { type Handle, readChoice } from "./variable.js";

/** What {@link namedModel} takes. */
export interface NamedDefinition<D, Hidden, G = Groups<D>> {
  /** By name: an array of values for a single variable, or what {@link list} or {@link grid} gives. */
  readonly variables: D;
  /** The rules, all of which a solution keeps. A choice is the rule that it is made. */
  readonly constraints?: ((variables: G) => Iterable<NamedCondition>) | undefined;
  /** Generators of the symmetry group. Each says what a choice becomes; a group of variables that it omits stays put. */
  readonly symmetries?: ((variables: G) => Iterable<ByChoice<G, NamedChoice>>) | undefined;
  /** The entries of `variables` that only help to state the rules. Solutions leave them out. */
  readonly hidden?: readonly Hidden[] | undefined;
  /** What `optimize` seeks. A solution's value is the sum of its choices' scores; a group that is omitted scores 0. */
  readonly objective?:
    | {
        /** Whether a lower or a higher value is better. */
        readonly goal: "minimize" | "maximize";
        /** What a choice adds to a solution's value. */
        readonly score: ByChoice<G, number>;
      }
    | undefined;
  /** Variables to branch on first. Changes speed, never an answer. */
  readonly variableOrder?: ((variables: G) => Iterable<Variable>) | undefined;
  /** Phrases to use in place of the variables' names and values, as in core's `Wording`. */
  readonly wording?:
    | {
        /** A choice as a thing: "Ann on Monday". */
        readonly choice?: ByChoice<G, string> | undefined;
        /** That a choice is ruled out, as a clause: "Ann is away on Monday". */
        readonly ruledOut?: ByChoice<G, string> | undefined;
        /** Ends "… can only go in". */
        readonly place?: ByChoice<G, string> | undefined;
        /** Ends "(the variable's name) can only take". */
        readonly value?: ByChoice<G, string> | undefined;
        /** What a key of `allDifferent` or `claims` asks for. */
        readonly key?: Wording["key"];
        /** Whether a choice goes without saying, like "off". Hints do not place such a one, provided that no rule counts it. */
        readonly isBlank?: ByChoice<G, boolean> | undefined;
      }
    | undefined;
}

const FIELDS = ["variables", "constraints", "symmetries", "hidden", "objective", "variableOrder", "wording"];

/**
 * A model in your own words: variables have names, values may be strings, and solutions and givens are records. The
 * result has the searches as methods, and is also a plain `Model` for anything that takes one.
 *
 * @throws `INVALID_MODEL` for an unknown name or value, with the nearest spellings; or for
 * a variable or a rule of another model.
 * @example
 * ```ts
 * import { allDifferent, list, namedModel } from "@puzzle-kit/named";
 *
 * const rota = namedModel({
 *   variables: { duty: list(["Sat", "Sun"], ["Ann", "Bob"]) },
 *   constraints: ({ duty }) => [allDifferent(duty)],
 * });
 * const annAway = rota.findSolution({ givens: { forbidden: { duty: { Sat: "Ann" } } } });
 * console.log(annAway); // { duty: { Sat: 'Bob', Sun: 'Ann' } }
 * ```
 */
export function namedModel<const D extends Declarations, const Hidden extends keyof D = never>(
  definition: NamedDefinition<D, Hidden>,
): NamedModel<Groups<D>, Hidden>;
export function namedModel(given: unknown): unknown {
  requireFields(given, "a named model", FIELDS);
  const definition = given as NamedDefinition<unknown, string, never>;
  const space = new Space(definition.variables);
  const ask = (field: "constraints" | "symmetries" | "variableOrder"): unknown[] => {
    const answer = definition[field];
    if (answer === undefined) return [];
    if (typeof answer !== "function") refuse(`${field} must be a function of the variables: write ({ name }) => […]`);
    return toArray<unknown>(answer(space.variables as never), `what ${field} returns`);
  };
  const hidden = new Set(toArray(definition.hidden ?? [], "hidden").map((name) => space.group(name)));
  const { objective, variableOrder } = definition;
  if (objective !== undefined) requireFields(objective, "the objective", ["goal", "score"]);
  const model = defineModel({
    domains: domainsOf(space),
    names: space.handles.map((handle) => handle.name),
    constraints: readRules(space, ask("constraints")),
    symmetries: ask("symmetries").map((symmetry, at) => {
      const imageOf = byChoice(space, symmetry, `symmetry ${at}`, (handle, value) => [handle, value]);
      return (index, code) => space.encode(...readChoice(imageOf(index, code), `what symmetry ${at} returns`));
    }),
    hidden: hidden.size > 0 ? [...hidden].flatMap((group) => indices(group.handles)) : undefined,
    objective: objective && { goal: objective.goal, score: readScore(space, objective.score, hidden) },
    variableOrder: variableOrder && indices(new Scope("variableOrder", space).variables(ask("variableOrder") as never)),
    wording: readWording(space, definition.wording ?? {}),
  });
  return new Searches(model, space, hidden);
}

function domainsOf(space: Space): (readonly number[])[] {
  let [previous, codes]: [Handle | undefined, number[]] = [undefined, []];
  return space.handles.map((handle) => {
    if (handle.values !== previous?.values) codes = handle.values.map((value) => handle.encode(value)[1]);
    previous = handle;
    return codes;
  });
}

/** A function of the user's choices, or a record of them by group, as a function of the engine's. */
function byChoice<Result>(
  space: Space,
  given: unknown,
  what: string,
  otherwise: (handle: Handle, value: Key) => Result,
): (index: number, code: number) => Result {
  const byGroup = new Map<Group, typeof otherwise>();
  if (!isRecord(given)) requireFunction(given, what);
  for (const [name, each] of Object.entries(isRecord(given) ? given : {})) {
    requireFunction(each, `${what} for ${name}`);
    byGroup.set(space.group(name), each as typeof otherwise);
  }
  const rest = typeof given === "function" ? given : otherwise;
  return (index, code) => {
    const handle = space.handles[index];
    return (byGroup.get(handle.group) ?? rest)(handle, handle.decode(code));
  };
}

function readScore(space: Space, score: unknown, hidden: ReadonlySet<Group>): (index: number, code: number) => number {
  const unseen = Object.keys(isRecord(score) ? score : {}).find((name) => hidden.has(space.group(name)));
  if (unseen !== undefined) refuse(`${show(unseen)} is hidden, so it can have no score`);
  const scoreOf = byChoice(space, score, "the score", () => 0);
  return (index, code) => {
    const found = scoreOf(index, code);
    if (Number.isSafeInteger(found)) return found;
    return refuse(`the score of ${space.decode([index, code]).join(" = ")} must be an integer, but is ${show(found)}`);
  };
}

function readWording(space: Space, given: Readonly<Record<string, unknown>>): Wording {
  const defaults: Record<string, (handle: Handle, value: Key) => string> = {
    choice: (handle, value) => `${handle.name} = ${value}`,
    ruledOut: (handle, value) => `${handle.name} is not ${value}`,
    place: (handle) => handle.name,
    value: (_handle, value) => `${value}`,
  };
  requireFields(given, "wording", [...Object.keys(defaults), "key", "isBlank"]);
  const phrases = Object.entries(defaults).map(([phrase, plain]) => [
    phrase,
    byChoice(space, given[phrase] ?? {}, `the wording of a ${phrase}`, plain),
  ]);
  // Core's own clause is built on the choice's phrase, which suits it better than the plain one here.
  const isWorded = given.choice !== undefined && given.ruledOut === undefined;
  // Core says "the 7 in box 2", but a name takes no article.
  const key = (label: Key, rule: Constraint): string =>
    `${typeof label === "number" ? "the " : ""}${label} in ${rule.name}`;
  return {
    ...Object.fromEntries(phrases),
    ...(isWorded && { ruledOut: undefined }),
    key: given.key ?? key,
    isBlank: byChoice(space, given.isBlank ?? {}, "the wording's isBlank", () => false),
  };
}
