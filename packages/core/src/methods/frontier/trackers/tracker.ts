import type { State } from "../../../engine/state.js";
import type { Allowance } from "../allowance.js";

/** Follows one rule as its open variables are read, remembering no more of them than the others need. */
export interface Tracker {
  /** What it remembers, as it is before the first read. The caller saves and restores it. */
  readonly memory: Int32Array;
  /** No more memories than this can differ after any one read. */
  readonly most: number;
  /** Reads the choice of the variable at `place` in its order. False only if the rule must fail; and after the last, exactly then. */
  read(place: number, choice: number): boolean;
}

/** Variables that are better read close together: while only some have been, a state is about `bits` larger. */
export interface Tie {
  readonly variables: readonly number[];
  readonly bits: number;
  /** The most of those that one variable can account for. The search for an order works it out. */
  readonly each?: number;
  /** The internal variable whose definition it is part of, or -1. */
  readonly defines?: number;
}

/** A rule that a tracker follows. */
export interface Tracked {
  /** Its open variables, each once. */
  readonly variables: readonly number[];
  readonly ties: readonly Tie[];
  /** `order` has the same variables, as they will be read. */
  track(order: readonly number[], allowance: Allowance): Tracker;
}

export function openAmong(state: State, variables: readonly number[]): number[] {
  return [...new Set(variables)].filter((variable) => !state.isSet(variable));
}

export function liveChoices(state: State, variable: number): number[] {
  const { first } = state.network;
  const found: number[] = [];
  for (let choice = first[variable]; choice < first[variable + 1]; choice++) {
    if (state.isLive(choice)) found.push(choice);
  }
  return found;
}

export function combinations(state: State, variables: readonly number[]): number {
  return variables.reduce((product, variable) => product * state.size(variable), 1);
}
