// The editor's code shares a worker with the code that replies, so a reply is untrusted until it has passed its schema.
// These are the parts that schemas are made of.
import * as v from "valibot";
import { MOST } from "./limits.js";

export const CELLS = MOST.side ** 2;

/** The length is checked first, so that a huge array is refused unread. */
export function list<Item extends v.GenericSchema>(item: Item, most: number) {
  const short = v.custom<unknown[]>((input) => Array.isArray(input) && input.length <= most);
  return v.pipe(short, v.array(item));
}

export const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const string = (most: number) => v.pipe(v.string(), v.maxLength(most));
export const natural = upTo(Number.MAX_SAFE_INTEGER);
export const big = v.pipe(v.bigint(), v.minValue(-(1n << 65_536n)), v.maxValue(1n << 65_536n));
export const text = string(MOST.text);
export const label = string(MOST.label);
export const flag = v.optional(v.boolean());
export const side = upTo(MOST.side);
export const LINES = 2 * MOST.side * (MOST.side + 1);
export const PLACES = CELLS + 2 * LINES;
export const places = list(upTo(PLACES), PLACES);
export const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
