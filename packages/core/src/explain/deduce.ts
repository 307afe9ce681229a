import type { State } from "../engine/state.js";
import type { Difficulty } from "./types.js";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** Forced steps in the longest trial that counts as hard. Chosen so that all four grades occur among random Sudokus. */
const HARD_TRIAL = 4;
/** Open choices beyond which trying each one would take longer than a person would wait. */
const MOST_TRIED = 20_000;

/** A choice that a key forces. */
export interface Forced {
  readonly choice: number;
  readonly key: number;
}

/** Taking `choice` forces `steps`, and then fails. With no steps it is a confinement. */
export interface Refutation {
  readonly choice: number;
  readonly steps: readonly Forced[];
}

/** Whether a choice is its variable's one way of saying "nothing here", which nobody would call a move. */
export function isBlank({ keys, network }: State, choice: number): boolean {
  const variable = network.variableOf[choice];
  return keys.isIdle(choice) && keys.ofVariable[variable] < keys.visibleEnd && keys.idleCount(variable) === 1;
}

export function isVisible({ network }: State, choice: number): boolean {
  return network.isVisible(network.variableOf[choice]);
}

/** Runs the propagators, and makes the forced choices that nobody sees; but no other. */
export function eliminate(state: State): boolean {
  let at = state.head;
  do {
    for (; at < state.tail && state.network.hasUnseen && !state.failed; at++) {
      const key = state.forcing[at];
      if (state.slack[key] !== 0 || state.keys.isVisible(key)) continue;
      for (const choice of state.candidates(key)) {
        state.forcingKey = key;
        if (!isVisible(state, choice)) state.take(choice);
      }
    }
  } while (!state.failed && state.runPropagator());
  return !state.failed;
}

/** The refutation with the fewest forced steps, up to `limit`, in a state that has no single left. */
export function shortestRefutation(state: State, limit = Infinity): Refutation | undefined {
  const open: number[] = [];
  for (let choice = 0; choice < state.network.choices.count; choice++) {
    if (state.isOpen(choice) && isVisible(state, choice) && state.size(state.network.choices.variableOf[choice]) > 1)
      open.push(choice);
  }
  if (open.length > MOST_TRIED) return undefined;
  for (const choice of open) if (tryChoice(state, choice, 0)) return { choice, steps: [] };
  let best: Refutation | undefined;
  for (const choice of limit > 0 ? open : []) {
    const steps = tryChoice(state, choice, best ? best.steps.length - 1 : Infinity);
    if (steps) best = { choice, steps };
  }
  best &&= withoutDetours(state, best);
  return best && best.steps.length <= limit ? best : undefined;
}

/** The forced steps after which a choice fails, if it does within `limit` of them. */
function tryChoice(state: State, choice: number, limit: number): Forced[] | undefined {
  const steps: Forced[] = [];
  state.budget.tick(32);
  state.push();
  state.take(choice);
  while (eliminate(state)) {
    const forced = state.nextForced();
    if (forced < 0) break;
    if (!isBlank(state, forced) && steps.push({ choice: forced, key: state.forcingKey }) > limit) break;
    state.take(forced);
  }
  const { failed } = state;
  state.pop();
  return failed ? steps : undefined;
}

/** Replays a refutation, and leaves the state pushed. True if each step is forced in its turn, and it then fails. */
export function replay(state: State, { choice, steps }: Refutation): boolean {
  state.push();
  state.take(choice);
  for (const step of steps) {
    if (!eliminate(state) || state.slack[step.key] !== 0 || !state.isLive(step.choice)) return false;
    state.take(step.choice);
  }
  return !eliminate(state);
}

/** Leaves out the forced steps that play no part in the failure. */
function withoutDetours(state: State, refutation: Refutation): Refutation {
  let best = refutation;
  for (let index = best.steps.length - 1; index >= 0; index--) {
    const shorter = { ...best, steps: best.steps.filter((_step, other) => other !== index) };
    state.budget.tick(shorter.steps.length);
    if (replay(state, shorter)) best = shorter;
    state.pop();
  }
  return best;
}

/** The grade of a propagated state that has a solution; or undefined as soon as it proves harder than `most`. */
export function gradeState(state: State, most: Difficulty = "expert"): Difficulty | undefined {
  const limit = DIFFICULTIES.indexOf(most);
  let level = 0;
  state.push();
  while (
    level <= limit &&
    level < 3 &&
    !state.chosen.every((_choice, variable) => state.isSet(variable) || !state.network.isVisible(variable))
  ) {
    const refutation = limit > 0 ? shortestRefutation(state, limit > 1 ? HARD_TRIAL : 0) : undefined;
    level = Math.max(level, refutation ? (refutation.steps.length > 0 ? 2 : 1) : 3);
    if (refutation && !(state.drop(refutation.choice) && state.propagate())) level = 3;
  }
  state.pop();
  return level <= limit ? DIFFICULTIES[level] : undefined;
}
