// A state's work is what the reader would be sorry to lose: the board, the marks and the code. The rest is how it is viewed.
import type { Edits } from "../protocol/problem.js";
import type { State } from "./link.js";

/** What says which puzzle is on the board. */
export type Setup = Pick<State, "puzzle" | "input" | "options" | "instance">;

/** Up to this many characters may change at once, and still have been typed. */
const KEYSTROKE = 8;

export const setupKey = ({ puzzle, input, options, instance }: Setup): string =>
  JSON.stringify([puzzle, input, Object.entries(options).sort(), instance]);

/** Equal for equal boards with equal marks. */
export const boardKey = (state: Setup & Edits): string =>
  setupKey(state) + JSON.stringify([state.required, state.forbidden, state.strokes]);

export const isSameWork = (a: State, b: State): boolean =>
  a.code === b.code && a.recipe?.seed === b.recipe?.seed && boardKey(a) === boardKey(b);

export const marksOn = ({ required, forbidden, strokes }: Edits): number =>
  required.length + forbidden.length + strokes.length;

/** Whether a board has lost all its marks at once, as Clear makes it. */
export const isCleared = (before: Edits, after: Edits): boolean => marksOn(before) > 1 && marksOn(after) === 0;

/** `8`, `6x10` or `4..8`, which mean something else to each puzzle. */
export const isSize = (input: string): boolean => /^\s*\d{0,10}(\s*(x|×|\.\.)\s*\d{0,10})?\s*$/i.test(input);

/** Whether most of a text has given way to another. */
export function isReplaced(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [removed, added] = [before.length - start - end, after.length - start - end];
  return removed > before.length / 2 && removed + added > KEYSTROKE;
}
