import type { State } from "../engine/state.js";
import type { LargeGroup } from "../symmetry/large.js";
import type { Branch } from "./orbits.js";

/**
 * Splits a node by which choice claims one key. Two choices in one orbit are in equally many solutions, so one
 * stands for all of the key's candidates in its orbit. Undefined if no key has two candidates in one orbit.
 */
export function keyBranches(state: State, group: LargeGroup): Branch[] | undefined {
  const { roots, sizes } = group;
  let best: number[] | undefined;
  let bestScore = 0;
  for (let key = 0; key < state.keys.requiredEnd; key++) {
    if (!state.keys.isVisible(key) || state.isMet(key) || state.keys.max[key] > 1) continue;
    const candidates = state.candidates(key);
    const orbits = new Set(candidates.map((choice) => roots[choice]));
    state.budget.tick(candidates.length);
    if (orbits.size === candidates.length) continue;
    // Fixing a choice divides the group by the size of its orbit, but gains only the part that lies in this key.
    let spent = 0;
    for (const root of orbits) spent += sizes[root];
    const score = candidates.length / spent + candidates.length / orbits.size / 1e6;
    if (score > bestScore) [best, bestScore] = [candidates, score];
  }
  const candidates = best;
  return candidates?.map((choice) => {
    const alike = candidates.filter((other) => roots[other] === roots[choice]);
    const branch = { take: [choice], drop: [], group: () => group.stabiliser(choice, state.budget) };
    return choice === alike[0] ? { ...branch, weight: alike.length } : { ...branch, weight: 0, sameAs: [alike[0]] };
  });
}
