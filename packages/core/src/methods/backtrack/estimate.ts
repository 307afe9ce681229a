import type { State } from "../../engine/state.js";
import { seeded } from "../../support/random.js";
import { fewestCandidates, firstVisible, pickCandidate } from "./branching.js";
import { Search } from "./search.js";

const PROBES = 12;
/** No estimate is higher, so a descent through a very large model can stop early. */
const MOST_NODES = 1e100;

/** The exact size of the propagating search from a state, if it ends within `limit` nodes. */
export function trySearch(
  state: State,
  limit: number,
  skipsFree: boolean,
  visit?: (chosen: Int32Array) => void,
): { nodes: number; leaves: number } | undefined {
  const search = new Search(state, { skipsFree });
  let status = search.run(0);
  while (status !== "done" && search.nodes < limit) {
    if (status === "leaf") visit?.(state.chosen);
    status = search.run(search.nodes + 16);
    state.budget.tick(64);
  }
  search.close();
  return status === "done" ? search : undefined;
}

/** Knuth's estimate of the nodes in the propagating search from a state: the mean over a few random descents. */
export function estimateNodes(state: State, skipsFree: boolean): number {
  const random = seeded(0);
  const end = skipsFree ? state.keys.constrainedEnd : state.keys.requiredEnd;
  let total = 0;
  for (let probe = 0; probe < PROBES && total < PROBES * MOST_NODES; probe++) {
    state.push();
    let width = 1;
    for (let first = firstVisible(state, 0); first < end; first = firstVisible(state, first)) {
      state.budget.tick(32);
      const key = fewestCandidates(state, first);
      const choice = pickCandidate(state, key, random);
      // Several members of a quota can go together, so there the branches are just this member or not.
      const isShared = state.keys.max[key] > 1;
      width *= isShared ? 2 : state.slack[key] + 1;
      total += width;
      if (total >= PROBES * MOST_NODES) break;
      if (!((isShared && random(2) ? state.drop(choice) : state.take(choice)) && state.propagate())) break;
    }
    state.pop();
  }
  return Math.min(total / PROBES, MOST_NODES);
}
