import { fault, quote } from "../fault.js";

/** A size has at most 10 digits, so that a line of Sudoku digits is never taken for one. */
const SIZE = /^([-+]?\d{1,10}(?:\.\d{1,2})?)(?: ?[x×] ?([-+]?\d{1,10}(?:\.\d{1,2})?))?$/i;

/**
 * Reads a text that is only a size: `8`, or `6x10` for 6 rows of 10. Gives `undefined` for any other text, which
 * {@link readGrids} may then read or refuse.
 *
 * @param limits - `max` is the longest side allowed; `square` refuses sides that differ.
 * @throws `INVALID_INPUT` for a number that is no size, such as `0`, `-3` or `8.5`, or that is past the limits.
 * @example
 * ```ts
 * import { readSize } from "@puzzle-kit/grid";
 *
 * console.log(readSize("6x10", { max: 100 })?.width); // 10
 * ```
 */
export function readSize(
  text: string,
  limits: { readonly max: number; readonly square?: boolean | undefined },
): { readonly height: number; readonly width: number } | undefined {
  const match = SIZE.exec(text.trim());
  if (!match) return undefined;
  const [height, width] = [Number(match[1]), Number(match[2] ?? match[1])];
  if (match[0].includes(".") || Math.min(height, width) < 1 || Math.max(height, width) > limits.max) {
    throw fault(`a size must be a whole number from 1 to ${limits.max}, but this is ${quote(match[0])}`);
  }
  if (limits.square && height !== width) throw fault(`the board must be square, but this is ${quote(match[0])}`);
  return { height, width };
}
