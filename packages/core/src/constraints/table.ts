import { requireArray } from "../model/rule.js";
import type { Constraint, Domains } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { build, requireNoMore } from "./structure.js";

/**
 * The variables' values form one of the allowed rows.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless each row has one integer per variable.
 * @example
 * ```ts
 * import { count, defineModel, range, table } from "@puzzle-kit/core";
 *
 * const beats = table([0, 1], [[0, 2], [1, 0], [2, 1]]);
 * console.log(count(defineModel({ domains: [range(3), range(3)], constraints: [beats] }))); // 3n
 * ```
 */
export function table(variables: readonly number[], allowed: readonly (readonly number[])[]): Constraint;
export function table(
  variables: readonly number[],
  allowed: readonly (readonly number[])[],
  ...rest: unknown[]
): Constraint {
  requireNoMore(rest, "table([variables], [[allowed values], …])");
  const width = requireArray(variables, "a table's variables").length;
  const rows = Array.from(requireArray(allowed, "a table's rows"), (row, index) => {
    if (Array.isArray(row) && row.length === width && [...row].every(Number.isSafeInteger)) return [...row];
    throw invalidModel(`row ${index} of a table needs ${width} integers, but is ${show(row)}`);
  });
  const known = new Set(rows.map(String));
  return build(variables, { kind: "table", rows }, (values) => known.has(String(values)));
}

/** Keeps the values that some row, still possible as a whole, supports. */
export function tablePropagator(
  variables: readonly number[],
  allRows: readonly (readonly number[])[],
  values: readonly (readonly number[])[],
): (domains: Domains) => void {
  const firstPlace = variables.map((variable) => variables.indexOf(variable));
  const rows = allRows.filter((row) => row.every((value, place) => value === row[firstPlace[place]]));
  return (domains) => {
    const possible = rows.filter((row) => row.every((value, place) => domains.has(variables[place], value)));
    if (possible.length === 0) return domains.fail();
    variables.forEach((variable, place) => {
      if (domains.size(variable) === 1) return;
      const supported = new Set(possible.map((row) => row[place]));
      for (const value of values[variable]) if (!supported.has(value)) domains.remove(variable, value);
    });
  };
}
