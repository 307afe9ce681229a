import type { Decisions } from "../model/givens.js";
import type { Finder } from "../plan/finder.js";

/** Decisions as one list: a choice to take, or the complement of one to drop. */
export function toLiterals({ take, drop }: Decisions): number[] {
  return [...take, ...drop.map((choice) => ~choice)];
}

export function choiceOf(literal: number): number {
  return literal < 0 ? ~literal : literal;
}

export function toDecisions(literals: readonly number[]): Decisions {
  return { take: literals.filter((each) => each >= 0), drop: literals.filter((each) => each < 0).map((each) => ~each) };
}

/** Of literals that have no solution, a subset that has none but would without any one of its members. */
export function minimalConflict(finder: Finder, literals: readonly number[]): number[] {
  const { state } = finder;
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
  ];
  const isSolvable = (some: readonly number[]): boolean => finder.one(toDecisions(some)) !== undefined;
  const plain = tests.reduce(
    (conflict, holds) => (holds(conflict) ? conflict : shrink([], conflict, true, holds)),
    [...literals],
  );
  // Learning tells which of its assumptions it used, and those are usually far fewer.
  isSolvable(plain);
  const used = new Set(toLiterals(finder.core));
  return shrink(
    [],
    plain.filter((literal) => used.has(literal)),
    true,
    isSolvable,
  );
}

/** Junker's QuickXplain: the members of `suspects` that, with `kept`, are needed for `holds` to fail. */
export function shrink(
  kept: number[],
  suspects: number[],
  keptIsNew: boolean,
  holds: (some: number[]) => boolean,
): number[] {
  if (keptIsNew && !holds(kept)) return [];
  if (suspects.length < 2) return suspects;
  const early = suspects.slice(0, suspects.length >> 1);
  const late = shrink([...kept, ...early], suspects.slice(early.length), true, holds);
  return [...shrink([...kept, ...late], early, late.length > 0, holds), ...late];
}
