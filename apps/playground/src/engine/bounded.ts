import type { ErrorCode } from "@puzzle-kit/core";

/** The result of `search`, or `undefined` if it throws an error with one of the codes. */
export function unless<Result>(codes: readonly ErrorCode[], search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (codes.includes(Object(error).code)) return undefined;
    throw error;
  }
}

/** The result of `search`, or `undefined` if it was stopped by a limit that it set. */
export const unlessStopped = <Result>(search: () => Result): Result | undefined => unless(["STOPPED"], search);

/** A test of whether this many milliseconds have passed. */
export function timer(milliseconds: number): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}
