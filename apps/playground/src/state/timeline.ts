import type { State } from "./link.js";
import { isSameWork } from "./work.js";

/** The states that Undo and Redo move between, oldest first, and the present one's place among them. */
export interface Timeline {
  readonly steps: readonly State[];
  readonly at: number;
}

const MOST_STEPS = 1000;

/** A new step, in place of any that had been undone. */
export function advance({ steps, at }: Timeline, state: State): Timeline {
  const kept = [...steps.slice(0, at + 1), state].slice(-MOST_STEPS);
  return { steps: kept, at: kept.length - 1 };
}

/** The present step, changed. If that brings it back to where it started, it was no step. */
export function amend({ steps, at }: Timeline, state: State): Timeline {
  if (at > 0 && isSameWork(steps[at - 1], state)) return { steps: steps.toSpliced(at - 1, 2, state), at: at - 1 };
  return { steps: steps.with(at, state), at };
}
