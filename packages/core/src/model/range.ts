import { invalidModel } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";

/**
 * The integers from 0 up to, but not including, `end`.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless the bounds are safe integers, within {@link LIMITS}.
 * @example
 * ```ts
 * import { range } from "@puzzle-kit/core";
 *
 * console.log(range(3).join()); // 0,1,2
 * ```
 */
export function range(end: number): number[];
/**
 * The integers from `start` up to, but not including, `end`.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` unless the bounds are safe integers, within {@link LIMITS}.
 * @example
 * ```ts
 * import { range } from "@puzzle-kit/core";
 *
 * console.log(range(1, 4).join()); // 1,2,3
 * ```
 */
export function range(start: number, end: number): number[];
export function range(first: number, second?: number, step?: unknown): number[] {
  if (step !== undefined && step !== 1) throw invalidModel("range takes (end) or (start, end), and no step");
  const [start, end] = second === undefined ? [0, first] : [first, second];
  if (!Number.isSafeInteger(start) || !Number.isSafeInteger(end) || end - start > LIMITS.choices) {
    throw invalidModel(`range(${start}, ${end}) needs two integers at most ${LIMITS.choices} apart`);
  }
  const values: number[] = [];
  for (let value = start; value < end; value++) values.push(value);
  return values;
}
