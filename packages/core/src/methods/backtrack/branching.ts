import type { KeyIndex } from "../../engine/keys.js";
import { MET, type State } from "../../engine/state.js";
import type { Random } from "../../support/random.js";

/** Keys compared at one node. The cap keeps a search linear in the size of a very large model. */
const WINDOW = 8192;

/** The first key at or after `from` that still needs a claim, or `keys.requiredEnd`. */
export function firstUnmet({ slack, keys, unset }: State, from: number): number {
  if (unset === 0) return keys.requiredEnd;
  let key = from;
  while (key < keys.requiredEnd && slack[key] >= MET >> 1) key++;
  return key;
}

/** The same, among the keys whose members are all visible. */
export function firstVisible(state: State, from: number): number {
  const key = firstUnmet(state, from);
  return state.keys.isVisible(key) ? key : firstUnmet(state, state.keys.constrainedEnd);
}

/** Where the keys that compete with the first unmet one end. */
function rivalsEnd({ primaryEnd, visibleEnd, hiddenEnd, constrainedEnd }: KeyIndex, first: number): number {
  const end =
    first < primaryEnd ? primaryEnd : first < visibleEnd ? visibleEnd : first < hiddenEnd ? hiddenEnd : constrainedEnd;
  return Math.min(end, first + WINDOW);
}

/** The key with the fewest candidates, given the first that is unmet. */
export function fewestCandidates({ slack, keys }: State, first: number): number {
  const end = rivalsEnd(keys, first);
  let best = first;
  let least = slack[first];
  for (let key = first + 1; key < end && least > 1; key++) {
    if (slack[key] >= least) continue;
    least = slack[key];
    best = key;
  }
  return best;
}

/** The key with the fewest candidates for the failures that it has caused. */
export function domOverWdeg({ slack, keys }: State, first: number, weights: Float64Array): number {
  const end = rivalsEnd(keys, first);
  let best = first;
  let most = 0;
  for (let key = first; key < end; key++) {
    if (slack[key] >= MET >> 1 || weights[key] <= most * (slack[key] + 1)) continue;
    most = weights[key] / (slack[key] + 1);
    best = key;
  }
  return best;
}

/** An open member of an unmet key: the first, or a random one. */
export function pickCandidate(state: State, key: number, random?: Random): number {
  const { members, start, end, max } = state.lists.list[key];
  const { live } = state;
  // The key has more open members than its slack.
  let skip = random ? random(state.slack[key] + 1) : 0;
  for (let at = start; at < end; at++) {
    const choice = members[at];
    if ((live[choice >> 5] & (1 << choice)) !== 0 && (max === 1 || state.isOpen(choice)) && skip-- === 0) return choice;
  }
  return -1;
}
