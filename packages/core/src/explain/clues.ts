import { isSolution } from "../api/validation.js";
import type { State } from "../engine/state.js";
import type { Givens, Model } from "../model/types.js";
import { prepare, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import type { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";
import { type Random, shuffled } from "../support/random.js";
import { gradeState } from "./grade.js";
import { readingOf } from "./reading/reading.js";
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
  const limit = most === "expert" ? undefined : most;
  const { network } = state;
  // Where propagation makes just a player's singles, a clue that it forces leaves the grade as it was.
  const isPlain = !limit || readingOf(network, budget, () => ({ take: [], drop: [] })).network === network;
  const hasRival = (clue: number): boolean => {
    const take = remaining().filter((other) => other !== clue);
    const found = state.enter({ take: [], drop: [clue] }) && finder.oneBelow({ take, drop: [clue] });
    state.pop();
    return !!found;
  };
  sweep(state, {
    kept,
    decisions: (from, to) => ({ take: among(from, to), drop: [] }),
    canSpare(from, to) {
      const isOne = to - from === 1;
      const isForced = isOne ? state.isSet(choices.variableOf[order[from]]) : isSolved(state);
      if (isPlain && (isForced || limit === "easy")) return isForced;
      const isUnique = isForced || (isOne && !hasRival(order[from]));
      return isUnique && (!limit || gradeState(state, limit) !== undefined);
    },
  });
  return { required: remaining().map((clue) => choices.pair(clue)) };
}
