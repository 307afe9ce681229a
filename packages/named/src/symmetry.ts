import { type Key, range } from "@puzzle-kit/core";
import { refuse, toArray } from "./refuse.js";
import { Scope } from "./scope.js";
import type { NamedChoice, ValueIn, Variable } from "./types.js";
import { Handle } from "./variable.js";

type Exchange = (variable: Variable, value: Key) => NamedChoice;

/**
 * The symmetries by which these variables, or these equally long lines of variables, may change places.
 *
 * @throws `INVALID_MODEL` if the lines differ in length, or share a variable.
 * @example
 * ```ts
 * import { grid, interchangeable, namedModel } from "@puzzle-kit/named";
 *
 * const rota = namedModel({
 *   variables: { shift: grid(["Ann", "Bob"], ["Sat", "Sun"], ["on", "off"]) },
 *   symmetries: ({ shift }) => interchangeable(shift.rows),
 * });
 * console.log(rota.count(), rota.countClasses()); // 16n 10n
 * ```
 */
export function interchangeable(lines: Iterable<Variable | Iterable<Variable>>): Exchange[];
/**
 * The symmetries by which these values may change places, in all these variables at once.
 *
 * @throws `INVALID_MODEL` for a value that the variables lack.
 * @example
 * ```ts
 * import { interchangeable, list, namedModel } from "@puzzle-kit/named";
 *
 * const flags = namedModel({
 *   variables: { stripe: list(3, ["red", "white", "blue"]) },
 *   symmetries: ({ stripe }) => interchangeable(stripe, ["red", "white", "blue"]),
 * });
 * console.log(flags.countClasses()); // 5n
 * ```
 */
export function interchangeable<Items extends Iterable<Variable>>(
  variables: Items,
  values: readonly NoInfer<ValueIn<Items>>[],
): Exchange[];
export function interchangeable(given: Iterable<unknown>, values?: readonly unknown[]): Exchange[] {
  const scope = new Scope("interchangeable");
  const exchanges =
    values === undefined
      ? ofLines(toArray(given, "the lines of interchangeable").map((line) => scope.variables(asLine(line))))
      : ofValues(
          scope.variables(given as Iterable<Variable>),
          toArray(values as Key[], "the values of interchangeable"),
        );
  // In another model these would move nothing, and so pass for true symmetries.
  return exchanges.map((exchange) => (variable, value) => {
    if (scope.space && (variable as Handle).group.space !== scope.space) {
      refuse("the variables of interchangeable belong to another model");
    }
    return exchange(variable, value);
  });
}

function asLine(line: unknown): Iterable<Variable> {
  return line instanceof Handle ? [line] : (line as Iterable<Variable>);
}

function ofLines(lines: readonly Handle[][]): Exchange[] {
  const all = lines.flat();
  if (lines.some((line) => line.length !== lines[0].length) || new Set(all).size < all.length) {
    refuse("the lines of interchangeable must be equally long, and share no variable");
  }
  return lines.slice(1).map((line, before) => {
    const partners = new Map<Variable, Variable>();
    for (const [at, one] of line.entries()) partners.set(one, lines[before][at]).set(lines[before][at], one);
    return (variable, value) => (partners.get(variable) ?? variable).is(value);
  });
}

function ofValues(handles: readonly Handle[], values: readonly Key[]): Exchange[] {
  for (const handle of handles) for (const value of values) handle.encode(value);
  const moved = new Set<Variable>(handles);
  return range(Math.max(0, values.length - 1)).map((at) => {
    const [a, b] = values.slice(at);
    return (variable, value) =>
      variable.is(moved.has(variable) && (value === a || value === b) ? (value === a ? b : a) : value);
  });
}
