import type { State } from "../engine/state.js";
import type { Decisions } from "../model/givens.js";

/** A list of clues, some of which are still in the puzzle. A range of them runs from `from` up to `to`. */
export interface Clues {
  readonly kept: boolean[];
  /** What says which of a range's clues are in. */
  decisions(from: number, to: number): Decisions;
  /**
   * Whether a whole range can go. It is asked in a propagated state that has all the other clues, and leaves that as it
   * was. Of several clues, it may say no for want of a quick answer.
   */
  canSpare(from: number, to: number): boolean;
}

export function isSolved(state: State): boolean {
  return state.chosen.every((_choice, variable) => state.isSet(variable) || !state.network.isVisible(variable));
}

/**
 * Removes, in turn, each clue of a range that can be spared, given a state that has all those outside it. By halving,
 * a clue is propagated log n times, and not once for every other.
 */
export function sweep(state: State, clues: Clues, from = 0, to = clues.kept.length): void {
  if (!clues.kept.slice(from, to).includes(true)) return;
  if (clues.canSpare(from, to)) clues.kept.fill(false, from, to);
  else if (to - from > 1) {
    const middle = (from + to) >> 1;
    state.enter(clues.decisions(middle, to));
    sweep(state, clues, from, middle);
    state.pop();
    state.enter(clues.decisions(from, middle));
    sweep(state, clues, middle, to);
    state.pop();
  }
}
