import { Cage } from "../engine/primitives/cage.js";
import type { Rule } from "../model/rule.js";
import { structureOf } from "./kind.js";
import { domainsKey, type Lowering } from "./lowering.js";

/** A cage has a bit for each value, and tries every set of them at every call. */
const MOST_VALUES = 30;
const MOST_SETS = 100;

/** The values of some variables: all of them in ascending order, and by variable the bit of each of its own. */
interface Values {
  readonly all: readonly number[];
  readonly bits: readonly (readonly number[])[];
}

/** Whether one `allDifferent` of the model holds all of these variables. */
export function areAllDifferent(to: Lowering, variables: readonly number[]): boolean {
  const groups = to.shared("different", "", () => groupsOfDifferent(to.rules)).get(variables[0]) ?? [];
  return groups.some((group) => variables.every((variable) => group.has(variable)));
}

/** By variable: the sets of variables around it whose values must all differ. */
function groupsOfDifferent(rules: readonly Rule[]): Map<number, Set<number>[]> {
  const groups = new Map<number, Set<number>[]>();
  for (const rule of rules) {
    const structure = structureOf(rule);
    if (structure?.kind !== "claims" || !structure.isByValue) continue;
    const group = new Set(rule.variables);
    for (const variable of group) if (!groups.get(variable)?.push(group)) groups.set(variable, [group]);
  }
  return groups;
}

/**
 * For variables that all differ: whether their total is always within the bounds, or never; or else a primitive that
 * keeps it so, if there are few enough ways.
 */
export function cageOf(
  to: Lowering,
  variables: readonly number[],
  min: number,
  max: number,
): boolean | Cage | undefined {
  const { all, bits } = to.shared("values", domainsKey(to, variables), (): Values => {
    const lists = variables.map((variable) => to.choices.values[variable]);
    const sorted = [...new Set([...new Set(lists)].flat())].sort((a, b) => a - b);
    const isFew = sorted.length <= MOST_VALUES;
    return { all: sorted, bits: isFew ? lists.map((list) => list.map((value) => 1 << sorted.indexOf(value))) : [] };
  });
  const count = variables.length;
  if (count > all.length) return false;
  // By place in `all`: the total of those before it.
  const before = [0];
  for (const value of all) before.push(before[before.length - 1] + value);
  const least = (from: number, left: number): number => before[from + left] - before[from];
  const most = (left: number): number => least(all.length - left, left);
  if (min <= least(0, count) && most(count) <= max) return true;
  if (max < least(0, count) || most(count) < min) return false;
  const sets: number[] = [];
  let steps = bits.length > 0 ? 100 * MOST_SETS : -1;
  const extend = (from: number, left: number, total: number, set: number): void => {
    if (--steps < 0 || from + left > all.length || total + least(from, left) > max || total + most(left) < min) return;
    if (left === 0) return void sets.push(set);
    extend(from + 1, left - 1, total + all[from], set | (1 << from));
    extend(from + 1, left, total, set);
  };
  extend(0, count, 0, 0);
  to.budget.tick(sets.length);
  if (steps < 0 || sets.length > MOST_SETS) return undefined;
  return sets.length > 0 && new Cage(variables, variables.map(to.firstOf), bits, sets);
}
