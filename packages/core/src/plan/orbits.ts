import type { State } from "../engine/state.js";
import type { Decisions } from "../model/givens.js";
import type { Group } from "../symmetry/group.js";
import type { ListedGroup } from "../symmetry/listed.js";
import { compare, imageOf } from "../symmetry/permutation.js";

/** One child of a node of the plan. */
export interface Branch extends Decisions {
  /** How many children it stands for, itself included; 0 if it is skipped. */
  readonly weight: number;
  /** For a skipped child: what its stand-in takes. */
  readonly sameAs?: readonly number[];
  /** The symmetries that still preserve it. */
  group(): Group;
}

/** Subsets of one orbit that are worth trying. With more, the orbit is so free that planning would be the search. */
const MOST_SUBSETS = 1024;

/**
 * An open choice that the group moves: the first in order, or else the most constraining one of the key with the
 * fewest candidates. Each orbit is forbidden in the branches after its own, which helps the larger searches most.
 */
export function movedChoice(state: State, group: ListedGroup, inOrder: boolean): number | undefined {
  const { keys } = state;
  const { hasConflictTable, model } = state.network;
  // The model's own order breaks ties between keys; without one, their choices compete.
  const joinsTies = hasConflictTable && !model.variableOrder;
  let best = new Set<number>();
  let fewest = Infinity;
  for (let index = 0; index < (inOrder ? state.chosen.length : keys.requiredEnd); index++) {
    if (best.size > 0 && (inOrder || index >= keys.primaryEnd)) break;
    const key = inOrder ? keys.ofVariable[index] : index;
    if (!keys.isVisible(key) || state.isMet(key) || state.slack[key] > (joinsTies ? fewest : fewest - 1)) continue;
    const moved = state.candidates(key).filter((choice) => group.some((element) => element[choice] !== choice));
    if (moved.length === 0) continue;
    if (state.slack[key] < fewest) [best, fewest] = [new Set(), state.slack[key]];
    for (const choice of moved) best.add(choice);
  }
  const candidates = [...best];
  if (inOrder || !hasConflictTable) return candidates[0];
  const conflicts = candidates.map((choice) => state.network.conflicting(choice, state.live).length);
  return candidates[conflicts.indexOf(Math.max(...conflicts))];
}

/**
 * Splits a node by which choices of one orbit are taken, and keeps the least subset of each class. With a mirror
 * alone this is the classic trick of trying half of the first row. Undefined if there are too many subsets.
 *
 * The group comes from the decisions, and propagation may be lopsided. That is safe: if it refutes the least subset
 * of a class, then none of that class has a solution.
 */
export function orbitBranches(state: State, group: ListedGroup, choice: number): Branch[] | undefined {
  const orbit = [...new Set(group.map((element) => element[choice]))].sort((a, b) => a - b);
  const subsets: number[][] = [];
  const extend = (index: number, taken: number[]): void => {
    if (index === orbit.length) return void subsets.push(taken);
    for (const takes of [true, false]) {
      if (subsets.length > MOST_SUBSETS) return;
      state.push();
      state.budget.tick(16);
      const holds = takes ? state.take(orbit[index]) : state.drop(orbit[index]);
      if (holds && state.propagate()) extend(index + 1, takes ? [...taken, orbit[index]] : taken);
      state.pop();
    }
  };
  extend(0, []);
  if (subsets.length > MOST_SUBSETS) return undefined;
  return subsets.map((take) => {
    const images = group.map((element) => imageOf(take, element));
    const least = images.reduce((a, b) => (compare(b, a) < 0 ? b : a));
    const stabiliser = group.filter((_element, index) => compare(images[index], take) === 0);
    const branch = { take, drop: orbit.filter((other) => !take.includes(other)), group: () => stabiliser };
    return compare(least, take) < 0
      ? { ...branch, weight: 0, sameAs: [...least] }
      : { ...branch, weight: group.length / stabiliser.length };
  });
}
