import { memoised } from "../memoised.js";
import type { Network } from "../model/network.js";
import type { Constraint } from "../model/types.js";
import type { State } from "./state.js";

const claimers = /* @__PURE__ */ memoised(({ keys }: Network): Constraint[] =>
  [...new Set(keys.list.flatMap(({ constraint, max }) => (max === 1 && constraint ? [constraint] : [])))].filter(
    ({ variables }) => variables.length > 2,
  ),
);

/**
 * A constraint some of whose variables have fewer keys left between them than there are of them: 12 rows confined
 * to 11 columns. Search would try every arrangement before it gave up; a matching finds it at once.
 */
export function findPigeonhole(state: State): Constraint | undefined {
  const { choices, keys } = state.network;
  const holder = new Int32Array(keys.list.length).fill(-1);
  const held = new Int32Array(choices.variableCount);
  /** By key: the variable from which the current search reached it, and the number of that search. */
  const reachedFrom = new Int32Array(keys.list.length);
  const reachedIn = new Int32Array(keys.list.length);
  const queue: number[] = [];
  let round = 0;

  /** Finds `root` a key of its own, moving other variables along if need be. */
  const seat = (root: number, constraint: Constraint): boolean => {
    round++;
    queue.length = 0;
    queue.push(root);
    for (const variable of queue) {
      state.budget.tick();
      for (let choice = choices.first[variable]; choice < choices.first[variable + 1]; choice++) {
        if (!state.isLive(choice)) continue;
        let key = -1;
        for (let at = keys.start[choice]; at < keys.start[choice + 1] && key < 0; at++) {
          const candidate = keys.claimed[at];
          if (keys.max[candidate] === 1 && keys.list[candidate].constraint === constraint) key = candidate;
        }
        if (key >= 0 && reachedIn[key] === round) continue;
        if (key >= 0 && holder[key] >= 0) {
          reachedIn[key] = round;
          reachedFrom[key] = variable;
          queue.push(holder[key]);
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

  return claimers(state.network).find((constraint) =>
    [...new Set(constraint.variables)].some((variable) => !state.isSet(variable) && !seat(variable, constraint)),
  );
}
