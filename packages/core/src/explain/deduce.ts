import type { State } from "../engine/state.js";
import type { Board } from "./reading/board.js";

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

/** The refutation with the fewest forced steps, on a board that has no single left. */
export function shortestRefutation(board: Board): Refutation | undefined {
  const open = triedChoices(board.state);
  for (board.heeded of new Set([board.reading.plainParts, board.reading.parts.length])) {
    const excluded = board.nextExcluded();
    if (excluded) return { choice: excluded[0], steps: [], part: excluded[1] };
    for (const choice of open) if (tryChoice(board, choice, 0)) return { choice, steps: [] };
  }
  return shortestTrial(board);
}

function triedChoices(state: State): number[] {
  const { network } = state;
  const open: number[] = [];
  for (let choice = 0; choice < network.choiceCount; choice++) {
    if (state.isOpen(choice) && network.isVisible(network.variableOf[choice])) open.push(choice);
  }
  return open.length > MOST_TRIED ? [] : open;
}

/** The same, on a board that has no confinement left either. */
export function shortestTrial(board: Board): Refutation | undefined {
  // What is forced in a trial that comes to rest cannot fail in a trial of its own.
  const isSafe = new Uint8Array(board.state.network.choiceCount);
  let best: Refutation | undefined;
  board.heeded = board.reading.parts.length;
  for (const choice of triedChoices(board.state)) {
    if (isSafe[choice]) continue;
    const steps = tryChoice(board, choice, best ? best.steps.length - 1 : Infinity, isSafe);
    if (steps) best = { choice, steps };
    if (steps && steps.length <= 1) break;
  }
  return best && withoutDetours(board, best);
}

/** The forced steps after which a choice fails, if it does within `limit` of them. */
function tryChoice(board: Board, choice: number, limit: number, isSafe?: Uint8Array): Forced[] | undefined {
  const { state } = board;
  const steps: Forced[] = [];
  state.budget.tick(32);
  state.push();
  state.take(choice);
  let holds = board.holds();
  for (; holds && steps.length < limit; holds = board.holds()) {
    const forced = board.nextForced();
    if (forced < 0) {
      if (isSafe) for (const step of [{ choice }, ...steps]) isSafe[step.choice] = 1;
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
export function makeSingles(board: Board): void {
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
 * Makes every confinement, and the singles that follow; and says whether there was any. Their order does not change
 * where they end, so the scan goes on from each, where a hint's starts again.
 */
export function makeConfinements(board: Board): boolean {
  const { state } = board;
  let made = 0;
  const heedAll = (): void => {
    board.heeded = board.reading.parts.length;
  };
  const remove = (choice: number): void => {
    made++;
    if (state.drop(choice)) makeSingles(board);
    heedAll();
  };
  heedAll();
  for (let before = -1; made > before && !state.failed; ) {
    before = made;
    for (let found = board.nextExcluded(); found; found = state.failed ? undefined : board.nextExcluded())
      remove(found[0]);
    for (const choice of triedChoices(state)) {
      if (!state.failed && state.isOpen(choice) && tryChoice(board, choice, 0)) remove(choice);
    }
  }
  return made > 0;
}
