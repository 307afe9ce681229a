import { invalidInput, show } from "../support/errors.js";
import type { Answers } from "./types.js";

/** A list of boards, whose rows are lists of cells. */
const DEEPEST = 3;

/** Arrays as JSON, an item a line, so that one reader tells boards from lists whichever way they come. */
export function writeArrays(answers: Answers): string {
  const copy = (item: unknown, path: readonly number[]): unknown => {
    if (Array.isArray(item) || ArrayBuffer.isView(item)) {
      if (path.length < DEEPEST) return Array.from(item as unknown[], (each, index) => copy(each, [...path, index]));
    } else if (path.length > 0 && (typeof item === "string" || typeof item === "boolean" || Number.isInteger(item))) {
      return typeof item === "string" ? item : Number(item);
    }
    const place = path.map((index) => `[${index}]`).join("");
    throw invalidInput(
      `the answers must be a string, or arrays of strings or whole numbers, but ${place ? `have ${show(item)} at ${place}` : `are ${show(item)}`}`,
    );
  };
  const items = copy(answers, []) as unknown[];
  // The reader takes a bare `[]` for no answers, but here it is an answer with nothing in it.
  return (items.every(Array.isArray) ? items : [items])
    .map((item) => JSON.stringify(item.length > 0 ? item : [item]))
    .join("\n");
}
