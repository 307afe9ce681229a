import { distinct } from "../engine/primitive.js";
import { type Diagram, type Expand, unroll } from "../engine/primitives/diagram.js";
import { Paths } from "../engine/primitives/paths.js";
import { type Rule, requireArray } from "../model/rule.js";
import type { Choice, Constraint } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { requireNoMore } from "./arguments.js";
import { combinations, isTight, lowerUnary, MOST_COMBINATIONS } from "./check.js";
import { build, type Kind, structured, structureOf, type TableStructure } from "./kind.js";
import { domainsKey, type Lowering } from "./lowering.js";
import { type Row, RowSet } from "./row-set.js";
import { rowsShape } from "./rows-shape.js";
import { isOnSwitches, lowerSwitches } from "./switches.js";

/** Tables that are made from one array share its copy, and so their diagrams, for as long as it is unchanged. */
const copies = /* @__PURE__ */ new WeakMap<object, RowSet>();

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
  requireArray(allowed, "a table's rows");
  const known = copies.get(allowed);
  const isSame = (row: Row, index: number): boolean =>
    row.length === width &&
    allowed[index]?.length === width &&
    row.every((value, place) => value === allowed[index][place]);
  const set = known?.rows.length === allowed.length && known.rows.every(isSame) ? known : copyRows(allowed, width);
  if (set !== known) copies.set(allowed, set);
  return build(variables, TABLE, (values) => set.has(values), { kind: "table", rows: set.rows });
}

function copyRows(allowed: readonly Row[], width: number): RowSet {
  const rows = Array.from(allowed, (row, index) => {
    const copy = Array.isArray(row) && [...row];
    if (copy && copy.length === width && copy.every(Number.isSafeInteger)) return copy;
    throw invalidModel(`row ${index} of a table needs ${width} integers, but is ${show(row)}`);
  });
  return new RowSet(rows);
}

export const TABLE: Kind = /* @__PURE__ */ structured({
  name: "table",
  digest(rule, { digest, budget }) {
    for (const row of (structureOf(rule) as TableStructure).rows) {
      digest.addList(row);
      budget.tick();
    }
  },
  lower(rule, to) {
    const scope = distinct(rule.variables);
    const places = rule.variables.map((variable) => scope.indexOf(variable));
    const test = (values: readonly number[]): boolean =>
      rule.check(scope === rule.variables ? values : places.map((place) => values[place]));
    if (scope.length < 2) return lowerUnary(to, scope[0], test);
    if (isOnSwitches(to, scope) && !to.isNested) return lowerSwitches(to, scope, test);
    const { rows } = structureOf(rule) as TableStructure;
    const diagram = (): Diagram =>
      to.shared(rows, `${places} ${domainsKey(to, scope)}`, () => toDiagram(rule, scope, rows, to));
    if (scope.length > 2 || to.isNested || combinations(to, scope) > MOST_COMBINATIONS) {
      return to.diagram(scope, diagram(), rowsShape(to, scope, diagram()));
    }
    const compatible = (a: Choice, b: Choice): boolean => test([a[1], b[1]]);
    to.pairs(scope, compatible);
    if (combinations(to, scope) <= 4 || !isTight(to, scope, compatible)) return;
    if (diagram().root < 0) to.reject();
    else to.speedUp(new Paths(scope, scope.map(to.firstOf), diagram()), true);
  },
});

/** A state is the rows that begin with the values so far. */
function toDiagram({ variables }: Rule, scope: readonly number[], rows: readonly Row[], to: Lowering): Diagram {
  const { choices, budget } = to;
  const firstPlace = variables.map((variable) => variables.indexOf(variable));
  const columns = [...new Set(firstPlace)];
  const end: Row[] = [];
  const expand: Expand<readonly Row[]> = (group, layer, emit) => {
    const parts = new Map<number, Row[]>();
    for (const row of group) {
      budget.tick();
      const choice = choices.find(scope[layer], row[columns[layer]]);
      if (choice < 0 || (layer === 0 && row.some((value, place) => value !== row[firstPlace[place]]))) continue;
      if (!parts.get(choice)?.push(row)) parts.set(choice, [row]);
    }
    for (const choice of [...parts.keys()].sort((a, b) => a - b)) {
      emit(choice - choices.first[scope[layer]], layer === scope.length - 1 ? end : (parts.get(choice) as Row[]));
    }
  };
  const sizes = scope.map((variable) => choices.values[variable].length);
  return unroll(sizes, rows, expand, () => true, budget) as Diagram;
}
