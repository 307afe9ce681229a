import type { Network } from "../engine/network.js";
import { distinct } from "../engine/primitive.js";
import type { State } from "../engine/state.js";
import type { Decisions } from "../model/givens.js";
import { memoised } from "../support/memoised.js";
import { makeConfinements, makeSingles, shortestTrial } from "./deduce.js";
import { Board, PlayerState } from "./reading/board.js";
import { readingOf, switchOf } from "./reading/reading.js";
import type { Difficulty } from "./types.js";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** Forced steps in the longest trial that counts as hard. Chosen so that all four grades occur among random Sudokus. */
const HARD_TRIAL = 4;

/**
 * Whether all that propagation finds is a single. To rule out a value of a bit is to place the other, and with no unseen
 * variable each removal is one rule's alone. A player reads a rule on two variables, and one behind a switch, otherwise.
 */
const makesOnlySingles = /* @__PURE__ */ memoised(
  ({ hasUnseen, choices, model }: Network) =>
    !hasUnseen &&
    choices.values.every((values) => values.every((value) => value === 0 || value === 1)) &&
    model.constraints.every((rule) => distinct(rule.variables).length > 2 && !rule.propagate && !switchOf(rule)),
);

/**
 * The grade of a propagated state that has a solution; or undefined as soon as it proves harder than `most`. The
 * puzzle is what the state was given by `decide` or `enter`, since its propagators may know more than a player does. A
 * `solution` only makes it quicker.
 */
export function gradeState(
  compiled: State,
  most: Difficulty = "expert",
  solution?: Int32Array,
): Difficulty | undefined {
  const { network, budget } = compiled;
  if (compiled.unset === 0 && makesOnlySingles(network)) return "easy";
  const givens = (): Decisions => {
    const all = compiled.decided.slice(0, compiled.depth + 1).flatMap((some) => some ?? []);
    return { take: all.flatMap(({ take }) => take), drop: all.flatMap(({ drop }) => drop) };
  };
  const reading = readingOf(network, budget, givens, solution);
  const state = reading.network === network ? compiled : new PlayerState(reading.network, budget);
  const board = new Board(reading, state);
  if (state !== compiled) {
    state.decide(givens());
    makeSingles(board);
  }
  const limit = DIFFICULTIES.indexOf(most);
  const isDone = (_choice: number, variable: number): boolean => state.isSet(variable) || !network.isVisible(variable);
  let level = 0;
  state.push();
  const isOpen = (): boolean => !state.failed && !state.chosen.every(isDone);
  if (limit > 0 && isOpen() && makeConfinements(board)) level = 1;
  while (level < 3 && isOpen()) {
    const trial = limit > 1 ? shortestTrial(board) : undefined;
    const steps = trial?.steps.length ?? Infinity;
    level = Math.max(level, steps > HARD_TRIAL ? 3 : steps > 0 ? 2 : 1);
    if (!trial || level > 2 || !state.drop(trial.choice)) break;
    makeSingles(board);
    if (isOpen()) makeConfinements(board);
  }
  if (state.failed) level = 3;
  state.pop();
  return level <= limit ? DIFFICULTIES[level] : undefined;
}
