import type { Instance, Model, Puzzle, PuzzleKitError, Solution } from "@puzzle-kit/core";
import fc from "fast-check";

/** One instance of a plugin's examples, with some of its solutions, found with no help from symmetry. */
export interface Example {
  readonly puzzle: Puzzle;
  readonly instance: Instance;
  readonly model: Model;
  readonly sample: readonly Solution[];
}

/** Searches are bounded by nodes rather than time, so that a verdict does not depend on the machine. */
export const MAX_NODES = 200_000;

export function show(value: unknown): string {
  const text = fc.stringify(value);
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

/** The search's result; `undefined` where it ran into its bound. */
export function bounded<T>(search: () => T): T | undefined {
  try {
    return search();
  } catch (error) {
    if ((error as PuzzleKitError | undefined)?.code === "STOPPED") return undefined;
    throw error;
  }
}
