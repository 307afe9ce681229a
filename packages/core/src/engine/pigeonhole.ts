import type { Rule } from "../model/rule.js";
import type { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";
import type { Network } from "./network.js";
import type { State } from "./state.js";

/** The constraints that have at-most-once keys, each with its variables; and by key, its place in that list or -1. */
const claimers = /* @__PURE__ */ memoised(({ keys }: Network, budget: Budget) => {
  const places = new Map<Rule, number>();
  const ownerOf = new Int32Array(keys.list.length).fill(-1);
  keys.list.forEach(({ constraint, max, label }, key) => {
    budget.tick();
    if (max !== 1 || label === undefined || !constraint || constraint.variables.length < 3) return;
    if (!places.has(constraint)) places.set(constraint, places.size);
    ownerOf[key] = places.get(constraint) as number;
  });
  return {
    ownerOf,
    owners: [...places.keys()].map((constraint) => ({ constraint, scope: [...new Set(constraint.variables)] })),
  };
});

/**
 * A constraint some of whose variables have fewer keys left between them than there are of them: 12 rows confined
 * to 11 columns. Search would try every arrangement before it gave up; a matching finds it at once.
 */
export function findPigeonhole(state: State): Rule | undefined {
  const { choices, keys } = state.network;
  if (state.unset === 0) return undefined;
  const { ownerOf, owners } = claimers(state.network, state.budget);
  if (owners.length === 0) return undefined;
  const holder = new Int32Array(keys.list.length).fill(-1);
  const held = new Int32Array(choices.variableCount);
  /** By key: the variable from which the current search reached it, and the number of that search. */
  const reachedFrom = new Int32Array(keys.list.length);
  const reachedIn = new Int32Array(keys.list.length);
  const queue: number[] = [];
  let round = 0;

  /** Finds `root` a key of its own, moving other variables along if need be. */
  const seat = (root: number, owner: number): boolean => {
    round++;
    queue[0] = root;
    for (let head = 0, tail = 1; head < tail; head++) {
      const variable = queue[head];
      state.budget.tick();
      for (let choice = choices.first[variable]; choice < choices.first[variable + 1]; choice++) {
        if (!state.isLive(choice)) continue;
        let key = -1;
        for (let at = keys.start[choice]; at < keys.start[choice + 1] && key < 0; at++) {
          if (ownerOf[keys.claimed[at]] === owner) key = keys.claimed[at];
        }
        if (key >= 0 && reachedIn[key] === round) continue;
        if (key >= 0 && holder[key] >= 0) {
          reachedIn[key] = round;
          reachedFrom[key] = variable;
          queue[tail++] = holder[key];
          continue;
        }
        // The key is free, or the choice needs none. Each variable on the path hands its key to the one before.
        for (let mover = variable; ; mover = reachedFrom[key]) {
          const released = held[mover];
          held[mover] = key;
          if (key >= 0) holder[key] = mover;
          if (mover === root) return true;
          key = released;
        }
      }
    }
    return false;
  };

  const isCrowded = ({ scope }: { scope: number[] }, owner: number): boolean =>
    scope.some((variable) => !state.isSet(variable) && !seat(variable, owner));
  return owners.find(isCrowded)?.constraint;
}
