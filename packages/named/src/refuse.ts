import { type ErrorCode, PuzzleKitError } from "@puzzle-kit/core";
import distance from "leven";

const MOST_LISTED = 8;
const LONGEST = 120;

export function refuse(message: string, code: ErrorCode = "INVALID_MODEL"): never {
  throw new PuzzleKitError(code, message);
}

export function shorten(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return "an array";
  return Symbol.toPrimitive in value ? String(value) : value instanceof Map ? "a Map" : "an object";
}

/** The first few of some items, for a message. */
export function some<T>(items: readonly T[], phrase: (item: T) => string, most = MOST_LISTED): string {
  return [...items.slice(0, most).map(phrase), ...(items.length > most ? ["…"] : [])].join(", ");
}

/** Refuses `found` after the words `lacks`, and offers the nearest spellings among `known`. */
export function unknown(lacks: string, found: unknown, known: Iterable<unknown>, code?: ErrorCode): never {
  const all = [...known];
  const plain = (each: unknown): string => (typeof each === "string" ? shorten(each) : show(each)).toLowerCase();
  const typed = plain(found);
  const reach =
    typeof found === "string" && typed.length > 1 ? Math.max(typed.length > 3 ? 2 : 1, typed.length / 3) : 0;
  const gaps = all.map((each) => distance(typed, plain(each)));
  const least = gaps.reduce((a, b) => Math.min(a, b), Math.min(reach, typed.length - 1));
  const near = all.filter((_each, index) => gaps[index] === least).slice(0, 3);
  const advice =
    near.length > 0 ? `did you mean ${near.map(show).join(" or ")}?` : `it has ${some(all, show) || "none"}`;
  return refuse(`${lacks} ${show(found)}; ${advice}`, code);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value) && !(value instanceof Promise);
}

/** Refuses all but an object with no other fields than these, since one that is ignored would change the answer. */
export function requireFields(value: unknown, what: string, fields: readonly string[], code?: ErrorCode): void {
  if (!isRecord(value)) refuse(`${what} must be an object with ${some(fields, show)}, but is ${show(value)}`, code);
  for (const name of Object.keys(value)) if (!fields.includes(name)) unknown(`${what} has no`, name, fields, code);
}

export function requireFunction(value: unknown, what: string): void {
  if (typeof value !== "function") refuse(`${what} must be a function, but is ${show(value)}`);
}

export function toArray<T>(items: Iterable<T>, what: string): T[] {
  if (typeof items !== "object" || items === null || !(Symbol.iterator in items)) {
    refuse(`${what} must be an array, but is ${show(items)}`);
  }
  return [...items];
}

/** An argument too many would otherwise be dropped. An index and an array are what `map` adds. */
export function requireNoMore(rest: readonly unknown[], form: string): void {
  const extra = rest.find((each) => each !== undefined);
  if (extra === undefined || (typeof rest[0] === "number" && Array.isArray(rest[1]))) return;
  refuse(`write ${form}, which has no place for ${show(extra)}`);
}
