import { type ErrorCode, type Key, LIMITS, range } from "@puzzle-kit/core";
import { refuse, requireFunction, show, toArray, unknown } from "./refuse.js";
import type { Declared, Grid, List, Wide } from "./types.js";

type Keys = number | readonly string[];
type KeyOf<A> = A extends readonly (infer K extends string)[] ? K : number;

/** The keys of a list, or the rows or the columns of a grid. */
export class Axis {
  readonly keys: readonly Key[];
  readonly isCounted: boolean;
  private readonly positions: ReadonlyMap<unknown, number>;

  constructor(
    given: Keys,
    readonly noun: "key" | "row" | "column",
  ) {
    this.isCounted = typeof given === "number";
    const isCount = Number.isInteger(given) && (given as number) >= 0 && (given as number) <= LIMITS.variables;
    if (!isCount && !(Array.isArray(given) && [...given].every((key) => typeof key === "string"))) {
      refuse(`the ${noun}s must be a count up to ${LIMITS.variables} or an array of strings, but are ${show(given)}`);
    }
    this.keys = typeof given === "number" ? range(given) : distinct([...given], `the ${noun}s`);
    this.positions = new Map(this.keys.map((key, position) => [key, position]));
  }

  position(key: unknown, owner: string, code?: ErrorCode): number {
    return this.positions.get(key) ?? unknown(`${owner} has no ${this.noun}`, key, this.keys, code);
  }
}

/** No axis makes a single variable, one a list, and two a grid. */
export class Declaration {
  constructor(
    readonly axes: readonly Axis[],
    readonly values: unknown,
    readonly name?: ((...keys: never[]) => string) | undefined,
  ) {
    if (name !== undefined) requireFunction(name, "the last argument, which names each variable,");
  }
}

function distinct<T>(items: T[], what: string): T[] {
  const seen = new Set<T>();
  for (const item of items) if (seen.size === seen.add(item).size) refuse(`${what} hold ${show(item)} twice`);
  return items;
}

export function readValues(given: unknown, owner: string): readonly Key[] {
  const what = `the values of ${owner}`;
  const values = distinct(toArray(given as Key[], what), what);
  for (const value of values) {
    if (typeof value !== "string" && !Number.isFinite(value)) {
      refuse(`${what} must be numbers or strings, but one is ${show(value)}`);
    }
  }
  return Object.freeze(values);
}

/**
 * Declares a variable for each key. With a count for `keys`, they are numbered from 0 and a solution holds an array;
 * with names, it holds a record. `values` may depend on the key, and `name` says what hints call each variable.
 *
 * @throws `INVALID_MODEL` unless the keys are a count or distinct strings.
 * @example
 * ```ts
 * import { allDifferent, list, namedModel } from "@puzzle-kit/named";
 *
 * const chores = namedModel({
 *   variables: { who: list(["cook", "wash"], (job) => (job === "cook" ? ["Ann"] : ["Ann", "Bob"])) },
 *   constraints: ({ who }) => [allDifferent(who)],
 * });
 * console.log(chores.findSolution()); // { who: { cook: 'Ann', wash: 'Bob' } }
 * ```
 */
export function list<const K extends Keys, const V extends Key>(
  keys: K,
  values: readonly V[] | ((key: KeyOf<K>) => readonly V[]),
  name?: ((key: KeyOf<K>) => string) | undefined,
): Declared<List<KeyOf<K>, Wide<V>>> {
  return new Declaration([new Axis(keys, "key")], values, name) as never;
}

/**
 * Declares a variable for each row and column. Either may be a count or an array of names, as for {@link list}.
 *
 * @throws `INVALID_MODEL` unless the rows and the columns are counts or distinct strings.
 * @example
 * ```ts
 * import { allDifferent, grid, namedModel } from "@puzzle-kit/named";
 *
 * const latin = namedModel({
 *   variables: { cell: grid(3, 3, ["A", "B", "C"]) },
 *   constraints: ({ cell }) => [...cell.rows, ...cell.columns].map((line) => allDifferent(line)),
 * });
 * console.log(latin.count()); // 12n
 * ```
 */
export function grid<const R extends Keys, const C extends Keys, const V extends Key>(
  rows: R,
  columns: C,
  values: readonly V[] | ((row: KeyOf<R>, column: KeyOf<C>) => readonly V[]),
  name?: ((row: KeyOf<R>, column: KeyOf<C>) => string) | undefined,
): Declared<Grid<KeyOf<R>, KeyOf<C>, Wide<V>>> {
  return new Declaration([new Axis(rows, "row"), new Axis(columns, "column")], values, name) as never;
}
