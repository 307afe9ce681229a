import type { Constraint, Key, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { isRecord, refuse, requireFields, requireFunction, requireNoMore, show, unknown } from "../refuse.js";
import { arePlain, indices, Scope } from "../scope.js";
import type { ItemOf, ValueIn, Variable } from "../types.js";
import type { Handle } from "../variable.js";

type OfChoice<Result> = (variable: Handle, value: Key) => Result;

function byIndex<Result>({ space }: Scope, ofChoice: OfChoice<Result>): (index: number, code: number) => Result {
  const handles = space?.handles ?? [];
  return (index, code) => ofChoice(handles[index], handles[index].decode(code));
}

/**
 * No two of the variables have the same key, which is the value itself unless `key` says otherwise.
 *
 * @throws `INVALID_MODEL` if, with no `key`, it mixes in strings that nothing else in it can take.
 * @example
 * ```ts
 * import { allDifferent, list, namedModel } from "@puzzle-kit/named";
 *
 * const queens = namedModel({
 *   variables: { queen: list(4, [0, 1, 2, 3]) },
 *   constraints: ({ queen }) => [
 *     allDifferent(queen),
 *     allDifferent(queen, ({ key: row }, column) => row + column),
 *     allDifferent(queen, ({ key: row }, column) => row - column),
 *   ],
 * });
 * console.log(queens.count()); // 2n
 * ```
 */
export function allDifferent<Items extends Iterable<Variable>>(
  variables: Items,
  key?: ((variable: ItemOf<Items>, value: ValueIn<Items>) => Key) | undefined,
): Constraint;
export function allDifferent(variables: Iterable<Variable>, key?: unknown, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "allDifferent(variables, (variable, value) => key)");
  const scope = new Scope("allDifferent");
  const handles = scope.variables(variables);
  if (key !== undefined) requireFunction(key, "the key of allDifferent");
  else if (arePlain(handles)) return scope.finish(core.allDifferent(indices(handles)));
  else requireCommonValues(handles);
  const keyOf = (key ?? ((_variable, value) => value)) as OfChoice<Key>;
  return scope.finish(core.allDifferent(indices(handles), byIndex(scope, keyOf)));
}

/** Colours and pets always differ, so a rule that says so was meant to say something else. */
function requireCommonValues(handles: readonly Handle[]): void {
  const byCoding = new Map(handles.map((handle) => [handle.group.coding, handle]));
  if (byCoding.size < 2) return;
  const owners = new Map<Key, number>();
  for (const { values } of byCoding.keys()) for (const value of values) owners.set(value, (owners.get(value) ?? 0) + 1);
  for (const [{ values, isPlain }, handle] of byCoding) {
    if (isPlain || values.some((value) => owners.get(value) !== 1)) continue;
    const other = handles.find((each) => each.group.coding !== handle.group.coding) as Handle;
    refuse(`in allDifferent, ${handle.name} and ${other.name} have no value in common, so they always differ`);
  }
}

/**
 * Each value is taken as often as its quota says: a number, or bounds with `min`, `max` or both. Every value needs one.
 *
 * @throws `INVALID_MODEL` for a value with no quota, or a quota for anything else.
 * @example
 * ```ts
 * import { claims, list, namedModel } from "@puzzle-kit/named";
 *
 * const rota = namedModel({
 *   variables: { duty: list(["Mon", "Tue", "Wed"], ["Ann", "Bob"]) },
 *   constraints: ({ duty }) => [claims(duty, { quotas: { Ann: { max: 1 }, Bob: { min: 1 } } })],
 * });
 * console.log(rota.count()); // 4n
 * ```
 */
export function claims<Items extends Iterable<Variable>>(
  variables: Items,
  options: {
    readonly quotas: NoInfer<Readonly<Record<ValueIn<Items> & Key, Total>>> | ((value: ValueIn<Items>) => Total);
  },
): Constraint;
/**
 * Each choice claims some keys. A key is claimed as often as its quota says, or at most once if it has none.
 *
 * @throws `INVALID_MODEL` for a quota on a key that no choice claims.
 * @example
 * ```ts
 * import { claims, list, namedModel } from "@puzzle-kit/named";
 *
 * const lamps = namedModel({
 *   variables: { lamp: list(4, ["off", "dim", "bright"]) },
 *   constraints: ({ lamp }) => [claims(lamp, (_lamp, state) => (state === "off" ? [] : ["lit"]), { quotas: { lit: 1 } })],
 * });
 * console.log(lamps.count()); // 8n
 * ```
 */
export function claims<Items extends Iterable<Variable>, const K extends Key>(
  variables: Items,
  keys: (variable: ItemOf<Items>, value: ValueIn<Items>) => readonly K[],
  options?:
    | { readonly quotas?: NoInfer<{ readonly [Each in K]?: Total }> | ((key: K) => Total) | undefined }
    | undefined,
): Constraint;
export function claims(variables: Iterable<Variable>, ...rest: unknown[]): Constraint {
  const scope = new Scope("claims");
  const handles = scope.variables(variables);
  const isByValue = typeof rest[0] !== "function";
  const keysOf = (isByValue ? (_variable, value) => [value] : rest.shift()) as OfChoice<readonly Key[]>;
  const [options = isByValue ? undefined : {}, ...extra] = rest;
  requireNoMore(extra, "claims(variables, keys, { quotas })");
  requireFields(options, "the last argument of claims", ["quotas"]);
  const given = (options as { readonly quotas?: unknown }).quotas;
  const keys = byIndex(scope, keysOf);
  if (given === undefined && !isByValue) return scope.finish(core.claims(indices(handles), keys));

  const claimed = new Set<Key>();
  for (const handle of handles) {
    for (const value of handle.values) {
      const list = keysOf(handle, value);
      if (!Array.isArray(list))
        refuse(`claims needs an array of keys for ${handle.name} = ${value}, but got ${show(list)}`);
      for (const key of list) claimed.add(key);
    }
  }
  // Some of a list's variables may lack a value that others have, and its quota is no misspelling.
  const codings = new Set(isByValue ? handles.map((handle) => handle.group.coding) : []);
  const totals = readQuotas(given, new Set([...claimed, ...[...codings].flatMap((coding) => coding.values)]));
  const lacking = isByValue ? [...claimed].find((key) => !totals.has(key)) : undefined;
  if (lacking !== undefined) refuse(`claims has no quota for ${show(lacking)}; for any number, give it { min: 0 }`);
  const quotas = [...totals].map(([key, total]) => {
    if (typeof total === "number") return { key, min: total, max: total };
    requireFields(total, `the quota of ${show(key)}`, ["min", "max"]);
    return { key, ...total } as { key: Key; min: number };
  });
  return scope.finish(core.claims(indices(handles), keys, { quotas }));
}

function readQuotas(given: unknown, known: ReadonlySet<Key>): Map<Key, Total> {
  if (typeof given === "function") return new Map([...known].map((key) => [key, given(key)]));
  if (!isRecord(given)) refuse(`quotas must be an object such as { Ann: { max: 2 } }, but is ${show(given)}`);
  const keyFor = (text: string): Key => {
    const isNumber = String(Number(text)) === text && known.has(Number(text));
    if (isNumber && known.has(text)) refuse(`the quota of ${text} could be for the number or the string`);
    if (isNumber) return Number(text);
    return known.has(text) ? text : unknown("claims has a quota, but no choice that claims", text, known);
  };
  return new Map(Object.entries(given).map(([text, total]) => [keyFor(text), total as Total]));
}
