import type { Key } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { type Fields, faultInFields, strayList } from "../support/fields.js";
import type { Quota } from "./kind.js";

const FIELDS = { min: "minimum atLeast least lower low from gte ge", max: "maximum atMost most upper high to lte le" };
const FOREIGN = "equals equal eq exactly exact total sum value lt gt lessThan greaterThan not coefficients weights";

/** The inclusive bounds that a total stands for. `form` shows where the total goes. */
export function readTotal(total: unknown, form: string): Quota {
  if (typeof total === "number" && !Number.isNaN(total)) return { min: total, max: total };
  const bounds = total as Partial<Quota>;
  const refuse = (fault: string): never => {
    throw invalidModel(`in ${form}, the total must be a number or { min, max }, but it ${fault}`);
  };
  const fault = faultInFields(bounds, FIELDS, FOREIGN);
  if (fault) refuse(fault);
  const { min = -Infinity, max = Infinity } = bounds;
  // With no bound at all the rule always holds, so a number under any other name was meant as one.
  const stray = Object.entries(bounds).find(([, value]) => value !== undefined && typeof value !== "string");
  if (stray && !("min" in bounds || "max" in bounds)) refuse(`has ${show(stray[0])}`);
  if (![min, max].every((bound) => typeof bound === "number" && !Number.isNaN(bound))) {
    refuse(`has the bounds ${show([min, max])}`);
  }
  return { min, max };
}

/** An argument too many is most likely a rule or an option that would otherwise be dropped. */
export function requireNoMore(rest: readonly unknown[], form: string): void {
  if (rest.length === 0) return;
  // An index and a list are what `map` adds.
  if (typeof rest[0] === "number" && Array.isArray(rest[1])) return;
  const extra = rest.find((each) => each !== undefined);
  if (extra !== undefined) throw invalidModel(`write ${form}, which has no place for ${show(extra)}`);
}

/** A builder's options, which hold one list. */
export function requireOptions(options: unknown, fields: Fields, foreign: string, form: string): void {
  if (options === undefined || options === null) return;
  const fault = faultInFields(options, fields, foreign) ?? strayList(options, fields);
  if (fault) throw invalidModel(`write ${form}; the last argument ${fault}`);
}

export function requireFunction(candidate: unknown, what: string): void {
  if (typeof candidate !== "function") throw invalidModel(`${what} must be a function, but is ${show(candidate)}`);
}

export function isKey(key: unknown): key is Key {
  return typeof key === "string" || (typeof key === "number" && !Number.isNaN(key));
}
