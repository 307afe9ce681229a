import { invalidInput, show } from "../support/errors.js";
import type { Term } from "./choose.js";

/**
 * A stored unit of "search/1": the solutions that make the choices `take` and none of `drop`, numbered as ChoiceIndex
 * does, each standing for `weight`. It adds to the sums that Tally describes. `share` is only an estimate.
 *
 * The array is searched. The object is counted by its `method`, and adds to the first and last sums; or, with `fixedBy`,
 * it is the solutions that this permutation of the choices keeps, and adds to the last alone. A release that knows
 * only arrays refuses it.
 */
export type Unit =
  | [take: readonly number[], drop: readonly number[], weight: string, isReduced: 0 | 1, share: number]
  | {
      method: "frontier" | "merge";
      take: readonly number[];
      drop: readonly number[];
      weight: string;
      share: number;
      fixedBy?: number[];
    };

export function toUnit({ take, drop, weight, isReduced, method, fixedBy }: Term, share: number): Unit {
  if (!method) return [take, drop, String(weight), isReduced ? 1 : 0, share];
  return { method, take, drop, weight: String(weight), share, ...(fixedBy && { fixedBy: [...fixedBy] }) };
}

export function shareOf(unit: Unit): number {
  return Array.isArray(unit) ? unit[4] : unit.share;
}

export function readUnit(unit: Unit, choices: number): Term {
  const named = Array.isArray(unit) ? undefined : unit;
  const [take, drop, weight, isReduced] = Array.isArray(unit) ? unit : [named?.take, named?.drop, named?.weight];
  const areChoices = (list: unknown): list is number[] =>
    Array.isArray(list) && list.every((choice) => Number.isInteger(choice) && choice >= 0 && choice < choices);
  if (areChoices(take) && areChoices(drop) && typeof weight === "string" && /^[1-9]\d*$/.test(weight)) {
    const part = { take, drop, weight: BigInt(weight), isReduced: isReduced === 1 };
    if (!named) return part;
    const { method, fixedBy } = named;
    if (fixedBy === undefined && (method === "frontier" || method === "merge")) return { ...part, method };
    const isPermutation = areChoices(fixedBy) && fixedBy.length === choices && new Set(fixedBy).size === choices;
    if (method === "frontier" && isPermutation) return { ...part, method, fixedBy: Int32Array.from(fixedBy) };
  }
  throw invalidInput(`${show(unit)} is not a unit of this count`);
}
