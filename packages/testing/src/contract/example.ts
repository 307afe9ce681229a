import type { Instance, Model, PartialAssignment, Puzzle, PuzzleKitError, Solution } from "@puzzle-kit/core";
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

/** Text that two assignments share if they are the same solution: hidden values are only one way to complete it. */
export function visibleKey({ hidden = [] }: Model, values: PartialAssignment | undefined): string {
  if (hidden.length === 0 || !Array.isArray(values)) return `${values}`;
  const visible = [...values];
  for (const variable of hidden) visible[variable] = null;
  return `${visible}`;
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

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : show(error);
}

export const REFUSED = Symbol("refused");

/** A hook's result; {@link REFUSED} where it throws `INVALID_INPUT`, as it may. Any other error is a fault. */
export function calling<T>(call: string, hook: () => T): T | typeof REFUSED {
  try {
    return hook();
  } catch (cause) {
    if ((cause as PuzzleKitError | undefined)?.code === "INVALID_INPUT") return REFUSED;
    throw new Error(`${call} throws: ${reasonOf(cause)}`, { cause });
  }
}
