import { isSolution } from "../api/validation.js";
import type { State } from "../engine/state.js";
import type { Givens, Model } from "../model/types.js";
import { prepare, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import type { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";
import { type Random, shuffled } from "../support/random.js";
import { gradeState } from "./deduce.js";
import { isSolved, sweep } from "./sweep.js";
import type { Difficulty } from "./types.js";

/** Starts from all of a solution's choices, and removes each, in random order, that the puzzle can do without. */
export function removeClues(
  model: Model,
  solution: readonly number[],
  most: Difficulty | undefined,
  random: Random,
  budget: Budget,
): Givens {
  if (!isSolution(model, solution)) throw invalidInput(`removeClues needs a solution, but got ${show(solution)}`);
  const problem = prepare(model, undefined, budget);
  const { choices } = problem.network;
  const state = rootState(problem, most === undefined) as State;
  const finder = new Finder(state, random);
  const all = [...choices.visible(Int32Array.from(solution, (value, variable) => choices.find(variable, value)))];
  const order = shuffled(all, random);
  const kept = order.map(() => true);
  const among = (from: number, to: number): number[] => order.slice(from, to).filter((_clue, at) => kept[from + at]);
  const remaining = (): number[] => among(0, order.length).sort((a, b) => a - b);
  sweep(state, {
    kept,
    decisions: (from, to) => ({ take: among(from, to), drop: [] }),
    canSpare(from, to) {
      if (to - from > 1) return isSolved(state);
      const clue = order[from];
      // If the others force the clue at once, the puzzle is just as it was.
      if (state.isSet(choices.variableOf[clue])) return true;
      return (
        most !== "easy" &&
        canSpare(
          finder,
          remaining().filter((other) => other !== clue),
          clue,
          most,
        )
      );
    },
  });
  return { required: remaining().map((clue) => choices.pair(clue)) };
}

function canSpare(finder: Finder, rest: readonly number[], clue: number, most: Difficulty | undefined): boolean {
  const { state } = finder;
  const hasRival = state.enter({ take: [], drop: [clue] }) && finder.oneBelow({ take: rest, drop: [clue] });
  state.pop();
  return !hasRival && (most === undefined || most === "expert" || gradeState(state, most) !== undefined);
}
