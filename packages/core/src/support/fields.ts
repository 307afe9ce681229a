import { show } from "./errors.js";

// Callers may add fields of their own to any object that they hand over. So a field is refused only where it is one
// of ours in the wrong place, or is named so like one that ignoring it would silently change the answer.

/** Whether a value is an object of named fields, and no list or collection. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value) && !(value instanceof Promise);
}

/** Whether two names differ only in case and separators; or, from six letters on, by one slip of the keyboard too. */
function isAlike(name: string, known: string): boolean {
  const [a, b] = [name, known].map((each) => each.toLowerCase().replace(/[-_ ]/g, ""));
  if (a === b) return true;
  if (b.length < 6 || Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const agree = (fromA: number, fromB: number): boolean => a.slice(at + fromA) === b.slice(at + fromB);
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && agree(2, 2));
}

/** By field: the other names that people give it, parted by spaces. */
export type Fields = Readonly<Record<string, string>>;

/** The field that a name stands for, if any. */
export function fieldMeant(name: string, fields: Fields): string | undefined {
  if (Object.hasOwn(fields, name)) return name;
  return Object.keys(fields).find((field) => isAlike(name, field) || fields[field].split(" ").includes(name));
}

/**
 * What is wrong with an object that should have these fields, if anything. `foreign` names those that belong
 * elsewhere. A wrong name beside the right one is harmless, and so is a field that is undefined or false.
 */
export function faultInFields(value: unknown, fields: Fields, foreign = ""): string | undefined {
  if (!isRecord(value)) return `is ${show(value)}`;
  for (const name in value) {
    if (Object.hasOwn(fields, name) || value[name] === undefined || value[name] === false) continue;
    const meant = fieldMeant(name, fields);
    if (meant ? value[meant] === undefined : foreign.split(" ").includes(name)) return `has ${show(name)}`;
  }
  return undefined;
}

/** For an object that has none of its own fields: the first other field that holds a list, as a fault. */
export function strayList(value: object, fields: Fields): string | undefined {
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  if (Object.keys(fields).some((field) => field in value)) return undefined;
  const stray = entries.find(([, each]) => Array.isArray(each) && each.some((item) => typeof item !== "string"));
  return stray && `has ${show(stray[0])}`;
}
