import { findPigeonhole } from "../engine/pigeonhole.js";
import type { State } from "../engine/state.js";
import { firstSolutions } from "../methods/backtrack/search.js";
import type { Decisions } from "../model/givens.js";
import { seeded } from "../support/random.js";

/** Decisions as one list: a choice to take, or the complement of one to drop. */
export function toLiterals({ take, drop }: Decisions): number[] {
  return [...take, ...drop.map((choice) => ~choice)];
}

export function toDecisions(literals: readonly number[]): Decisions {
  return { take: literals.filter((each) => each >= 0), drop: literals.filter((each) => each < 0).map((each) => ~each) };
}

/** A solution that keeps the literals, from a propagated state that is left as it was. */
export function solveWith(state: State, literals: readonly number[]): Int32Array | undefined {
  const holds = state.enter(toDecisions(literals)) && !findPigeonhole(state);
  const [found] = holds ? firstSolutions(state, 1, seeded(0)) : [];
  state.pop();
  return found;
}

/** Of literals that have no solution, a subset that has none but would without any one of its members. */
export function minimalConflict(state: State, literals: readonly number[]): number[] {
  const holdsUnless = (test: () => boolean): boolean => {
    state.push();
    const holds = test();
    state.pop();
    return holds;
  };
  // Cheap tests go first: they find the small, plain conflicts that a person would point to.
  const tests = [
    (some: readonly number[]) => holdsUnless(() => state.decide(toDecisions(some)) || state.failedKey >= 0),
    (some: readonly number[]) => holdsUnless(() => state.decide(toDecisions(some)) && state.propagate()),
    (some: readonly number[]) => solveWith(state, some) !== undefined,
  ];
  return tests.reduce(
    (conflict, holds) => (holds(conflict) ? conflict : shrink([], conflict, true, holds)),
    [...literals],
  );
}

/** Junker's QuickXplain: the members of `suspects` that, with `kept`, are needed for `holds` to fail. */
function shrink(kept: number[], suspects: number[], keptIsNew: boolean, holds: (some: number[]) => boolean): number[] {
  if (keptIsNew && !holds(kept)) return [];
  if (suspects.length < 2) return suspects;
  const early = suspects.slice(0, suspects.length >> 1);
  const late = shrink([...kept, ...early], suspects.slice(early.length), true, holds);
  return [...shrink([...kept, ...late], early, late.length > 0, holds), ...late];
}
