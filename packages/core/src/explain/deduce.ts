import type { Network } from "../engine/network.js";
import { distinct } from "../engine/primitive.js";
import type { State } from "../engine/state.js";
import type { Decisions } from "../model/givens.js";
import { memoised } from "../support/memoised.js";
import { Board, PlayerState } from "./reading/board.js";
import { readingOf, switchOf } from "./reading/reading.js";
import type { Difficulty } from "./types.js";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** Forced steps in the longest trial that counts as hard. Chosen so that all four grades occur among random Sudokus. */
const HARD_TRIAL = 4;
/** Open choices beyond which trying each one would take longer than a person would wait. */
const MOST_TRIED = 20_000;

/** A choice that a key forces, or a part if `by` is its complement. */
export interface Forced {
  readonly choice: number;
  readonly by: number;
}

/** Taking `choice` forces `steps`, and then fails. With no steps it is a confinement. */
export interface Refutation {
  readonly choice: number;
  readonly steps: readonly Forced[];
  /** The part that excludes the choice as things stand, if one does. */
  readonly part?: number;
}

/** The refutation with the fewest forced steps, up to `limit`, on a board that has no single left. */
export function shortestRefutation(board: Board, limit = Infinity): Refutation | undefined {
  const { state } = board;
  const { network } = state;
  const open: number[] = [];
  for (let choice = 0; choice < network.choiceCount; choice++) {
    if (state.isOpen(choice) && network.isVisible(network.variableOf[choice])) open.push(choice);
  }
  if (open.length > MOST_TRIED) open.length = 0;
  // What is forced in a trial that comes to rest cannot fail in a trial of its own.
  const isSafe = new Uint8Array(network.choiceCount);
  for (board.heeded of new Set([board.reading.plainParts, board.reading.parts.length])) {
    const excluded = board.nextExcluded();
    if (excluded) return { choice: excluded[0], steps: [], part: excluded[1] };
    for (const choice of open) if (tryChoice(board, choice, 0, isSafe)) return { choice, steps: [] };
  }
  let best: Refutation | undefined;
  for (const choice of limit > 0 ? open : []) {
    if (isSafe[choice]) continue;
    const steps = tryChoice(board, choice, best ? best.steps.length - 1 : Infinity, isSafe);
    if (steps) best = { choice, steps };
    if (steps && steps.length <= 1) break;
  }
  best &&= withoutDetours(board, best);
  return best && best.steps.length <= limit ? best : undefined;
}

/** The forced steps after which a choice fails, if it does within `limit` of them. */
function tryChoice(board: Board, choice: number, limit: number, isSafe: Uint8Array): Forced[] | undefined {
  const { state } = board;
  const steps: Forced[] = [];
  state.budget.tick(32);
  state.push();
  state.take(choice);
  let holds = board.holds();
  for (; holds && steps.length < limit; holds = board.holds()) {
    const forced = board.nextForced();
    if (forced < 0) {
      isSafe[choice] = 1;
      for (const step of steps) isSafe[step.choice] = 1;
      break;
    }
    if (!board.isIdle(forced) && !board.isUnseen(forced)) steps.push({ choice: forced, by: board.forcedBy });
    state.take(forced);
  }
  board.undo();
  return holds ? undefined : steps;
}

/**
 * Replays a refutation, and leaves the trial for the caller to undo. True if each step is forced in its turn, and it
 * then fails. `visit` sees each step before it is made.
 */
export function replay(board: Board, { choice, steps }: Refutation, visit?: (step: Forced) => void): boolean {
  const { state } = board;
  state.push();
  state.take(choice);
  for (const step of steps) {
    const { choice: forced, by } = step;
    if (!board.holds() || !state.isLive(forced)) return false;
    const without = (other: number): boolean => other !== forced && state.isLive(other);
    if (
      by >= 0
        ? state.slack[by] !== 0
        : state.size(state.network.variableOf[forced]) > 1 && board.oracle(~by).allows(without)
    )
      return false;
    visit?.(step);
    state.take(forced);
  }
  return !board.holds();
}

/** Leaves out the forced steps that play no part in the failure. */
function withoutDetours(board: Board, refutation: Refutation): Refutation {
  let best = refutation;
  for (let index = best.steps.length - 1; index >= 0; index--) {
    const shorter = { ...best, steps: best.steps.filter((_step, other) => other !== index) };
    board.state.budget.tick(shorter.steps.length);
    if (replay(board, shorter)) best = shorter;
    board.undo();
  }
  return best;
}

/** Makes every single, on a board that has a solution. */
function makeSingles(board: Board): void {
  const { state } = board;
  for (board.settle(); !state.failed; board.settle()) {
    const choice = board.nextForced();
    if (choice < 0) break;
    state.budget.tick();
    state.take(choice);
  }
  state.forget();
}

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
  while (level <= limit && level < 3 && !state.chosen.every(isDone)) {
    const refutation = limit > 0 ? shortestRefutation(board, limit > 1 ? HARD_TRIAL : 0) : undefined;
    level = Math.max(level, refutation ? (refutation.steps.length > 0 ? 2 : 1) : 3);
    if (refutation && state.drop(refutation.choice)) makeSingles(board);
    if (state.failed) level = 3;
  }
  state.pop();
  return level <= limit ? DIFFICULTIES[level] : undefined;
}
