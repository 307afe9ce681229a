import type { Choice, Constraint, Key, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { refuse, requireFunction, requireNoMore, show, toArray } from "../refuse.js";
import { arePlain, indices, Scope } from "../scope.js";
import type { Space } from "../space.js";
import type { ItemOf, ValueIn, ValueOf, Variable } from "../types.js";
import type { Handle } from "../variable.js";

/** A value for each variable. Variables that are written out keep their own types. */
type Row<Items> = Items extends readonly unknown[]
  ? { readonly [At in keyof Items]: ValueOf<Items[At]> }
  : Items extends Iterable<infer Item>
    ? readonly ValueOf<Item>[]
    : never;

/**
 * Any rule at all: `test` gets the variables' values, in order, and says whether they are allowed.
 *
 * @throws `INVALID_MODEL` unless `test` is a function of one array.
 * @example
 * ```ts
 * import { check, namedModel } from "@puzzle-kit/named";
 *
 * const order = namedModel({
 *   variables: { size: ["small", "large"], scoops: [1, 2, 3] },
 *   constraints: ({ size, scoops }) => [check([size, scoops], ([cone, n]) => cone === "large" || n === 1)],
 * });
 * console.log(order.count()); // 4n
 * ```
 */
export function check<const Items extends Iterable<Variable>>(
  variables: Items,
  test: (values: Row<Items>) => boolean,
): Constraint;
export function check(variables: Iterable<Variable>, given: unknown, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "check(variables, test)");
  const scope = new Scope("check");
  const handles = scope.variables(variables);
  requireFunction(given, "the test of check");
  const test = given as (values: readonly Key[]) => boolean;
  if (test.length > 1) refuse("the test of check gets one array: write ([a, b]) => …");
  const translate = () => (codes: readonly number[]) => test(codes.map((code, at) => handles[at].decode(code)));
  const onCodes = arePlain(handles) ? test : (scope.space as Space).translated(test, handles, translate);
  return scope.finish({ variables: indices(handles), check: onCodes });
}

/**
 * Every two of the variables make compatible choices, each `[variable, value]`. `a` comes before `b` in `variables`.
 *
 * @throws `INVALID_MODEL` if `compatible` takes its choices for values.
 * @example
 * ```ts
 * import { list, namedModel, pairwise } from "@puzzle-kit/named";
 *
 * const sorted = namedModel({
 *   variables: { word: list(2, ["fig", "lime", "pear"]) },
 *   constraints: ({ word }) => [pairwise(word, ([, a], [, b]) => a < b)],
 * });
 * console.log(sorted.count()); // 3n
 * ```
 */
export function pairwise<Items extends Iterable<Variable>>(
  variables: Items,
  compatible: (a: readonly [ItemOf<Items>, ValueIn<Items>], b: readonly [ItemOf<Items>, ValueIn<Items>]) => boolean,
): Constraint;
export function pairwise(variables: Iterable<Variable>, given: unknown, ...rest: unknown[]): Constraint {
  const form = "pairwise(variables, ([variableA, valueA], [variableB, valueB]) => …)";
  requireNoMore(rest, form);
  const scope = new Scope("pairwise");
  const handles = scope.variables(variables);
  requireFunction(given, "the test of pairwise");
  const compatible = given as (a: unknown, b: unknown) => boolean;
  if (compatible.length > 2 || comparesWholeChoices(compatible, handles)) {
    refuse(`the test of pairwise gets two choices, not values: write ${form}`);
  }
  const space = scope.space as Space;
  const onCodes = (a: Choice, b: Choice): boolean => compatible(space.decode(a), space.decode(b));
  return scope.finish(core.pairwise(indices(handles), onCodes));
}

/** Whether a test is like `(a, b) => a < b` or `a !== b`. Core looks for those too, but sees only the translation. */
function comparesWholeChoices(test: (a: unknown, b: unknown) => boolean, handles: readonly Handle[]): boolean {
  if (handles.length < 2 || handles.some((handle) => handle.values.length === 0)) return false;
  let isMisread = false;
  const toPrimitive = (hint: string): string => {
    isMisread ||= hint === "number";
    return "";
  };
  const [a, b, likeA] = [handles[0], handles[1], handles[0]].map((handle) =>
    Object.assign([handle, handle.values[0]], { [Symbol.toPrimitive]: toPrimitive }),
  );
  try {
    test(a, b);
    return isMisread || test(a, a) !== test(a, likeA);
  } catch {
    // A test need not answer for a variable beside itself.
    return isMisread;
  }
}

/**
 * The values, each times its coefficient, add up to `total` or lie within its bounds.
 *
 * @throws `INVALID_MODEL` if a variable has a value that is no integer.
 * @example
 * ```ts
 * import { range } from "@puzzle-kit/core";
 * import { namedModel, sum } from "@puzzle-kit/named";
 *
 * const farm = namedModel({
 *   variables: { hens: range(11), rabbits: range(11) },
 *   constraints: ({ hens, rabbits }) => [sum([hens, rabbits], 10), sum([hens, rabbits], 28, { coefficients: [2, 4] })],
 * });
 * console.log(farm.findSolution()); // { hens: 6, rabbits: 4 }
 * ```
 */
export function sum(
  variables: Iterable<Variable<number>>,
  total: Total,
  options?: { readonly coefficients?: readonly number[] | undefined } | undefined,
): Constraint {
  const scope = new Scope("sum");
  const handles = scope.variables(variables);
  for (const { name, group } of handles) {
    if (group.coding.isPlain) continue;
    const value = group.coding.values.find((each) => !Number.isSafeInteger(each));
    refuse(`sum adds integers, but ${name} is declared with ${show(value)}; to count values, use howMany or claims`);
  }
  return scope.finish(core.sum(indices(handles), total, options));
}

/**
 * The variables' values form one of the allowed rows.
 *
 * @throws `INVALID_MODEL` for a row of the wrong length, or a string that its variable lacks.
 * @example
 * ```ts
 * import { namedModel, table } from "@puzzle-kit/named";
 *
 * const menu = namedModel({
 *   variables: { dish: ["fish", "beef"], wine: ["red", "white"] },
 *   constraints: ({ dish, wine }) => [table([dish, wine], [["fish", "white"], ["beef", "red"]])],
 * });
 * console.log(menu.count()); // 2n
 * ```
 */
export function table<const Items extends Iterable<Variable>>(
  variables: Items,
  allowed: readonly NoInfer<Row<Items>>[],
): Constraint;
export function table(variables: Iterable<Variable>, given: unknown, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "table(variables, rows)");
  const scope = new Scope("table");
  const handles = scope.variables(variables);
  const allowed = given as readonly (readonly Key[])[];
  const rows = toArray(allowed, "the rows of table").map((row, at) => {
    if (!Array.isArray(row) || row.length !== handles.length) {
      refuse(`row ${at} of a table must be an array of ${handles.length} values`);
    }
    // One table of numbers may serve variables with narrower ranges.
    return handles.map((handle, place) =>
      handle.group.coding.isPlain && Number.isSafeInteger(row[place]) ? row[place] : handle.encode(row[place])[1],
    );
  });
  // Core knows a table again by its array, and notices if that has changed.
  const shared = scope.space?.translated(allowed, handles, () => rows) ?? rows;
  return scope.finish(core.table(indices(handles), Object.assign(shared, rows, { length: rows.length })));
}

/**
 * An automaton accepts the variables' values, read in order. `next` gives the state after each value, or `undefined`
 * where that value may not follow; `accepts`, if given, says which states it may end in.
 *
 * @throws `INVALID_MODEL` for a malformed automaton.
 * @example
 * ```ts
 * import { list, namedModel, sequence } from "@puzzle-kit/named";
 *
 * const week = namedModel({
 *   variables: { day: list(7, ["work", "rest"]) },
 *   constraints: ({ day }) => [
 *     sequence(day, { start: 0, next: (run, today) => (today === "rest" ? 0 : run < 2 ? run + 1 : undefined) }),
 *   ],
 * });
 * console.log(week.count()); // 81n
 * ```
 */
export function sequence<Items extends Iterable<Variable>, State extends Key>(
  variables: Items,
  automaton: {
    readonly start: State;
    next(state: Loose<State>, value: ValueIn<Items>, index: number): Loose<State> | undefined;
    readonly accepts?: ((state: Loose<State>) => boolean) | undefined;
  },
): Constraint;
export function sequence(variables: Iterable<Variable>, given: unknown, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "sequence(variables, { start, next, accepts })");
  const scope = new Scope("sequence");
  const handles = scope.variables(variables);
  const automaton = given as Automaton;
  if (arePlain(handles)) return scope.finish(core.sequence(indices(handles), automaton));
  requireFunction(automaton?.next, "the next of sequence");
  const { start, next, accepts } = automaton;
  // A method may answer differently for each automaton that has it.
  const isMethod = /\b(this|super)\b/.test(`${next} ${accepts}`);
  const onCodes = (scope.space as Space).translated(
    isMethod ? automaton : next,
    handles,
    () => (state: Key, code: number, at: number) => next.call(automaton, state, handles[at].decode(code), at),
  );
  const ends = isMethod && typeof accepts === "function" ? accepts.bind(automaton) : accepts;
  return scope.finish(core.sequence(indices(handles), { ...automaton, start, next: onCodes, accepts: ends }));
}

/** The start is one state among many, so its literal type is not theirs. */
type Loose<State> = State extends number ? number : string;

interface Automaton {
  readonly start: Key;
  next(state: Key, value: Key, index: number): Key | undefined;
  readonly accepts?: ((state: Key) => boolean) | undefined;
}
