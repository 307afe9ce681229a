import type { State } from "../../engine/state.js";
import { seeded } from "../../support/random.js";
import { MOST_LANES } from "./layout.js";

/** What is left of a pairwise model at one state, with each variable's remaining values renumbered from 0. */
export interface KernelTask {
  /** By lane: its variable's open choices. The last lane is tried first. */
  readonly lanes: readonly (readonly number[])[];
  /** At `(32 x lane + value) x lanes + other`: the values of lane `other` that the choice rules out. */
  readonly attacks: Int32Array;
}

/** The keys of the model's own open variables, among the keys numbered below `end`; it stops at too many. */
function openKeys(state: State, end: number): number[] {
  const { list, hiddenEnd, constrainedEnd } = state.keys;
  const open: number[] = [];
  for (let key = 0; key < end && open.length <= MOST_LANES; key++) {
    if (!state.isMet(key) && !list[key].constraint && (key < hiddenEnd || key >= constrainedEnd)) open.push(key);
  }
  return open;
}

/**
 * The keys that would be the kernel's lanes below a state, or else why it cannot search there. It knows only conflicts
 * between two choices; what it finds is then checked against the wide rules.
 */
export function lanesOrMisfit(state: State, end: number): number[] | string {
  const { hasConflictTable, choices } = state.network;
  if (choices.isHidden) return "the model has hidden variables";
  if (!hasConflictTable) return `the model has ${choices.count} choices, which is too many to tabulate`;
  const open = openKeys(state, end);
  if (open.length > MOST_LANES) return `more than ${MOST_LANES} variables are open`;
  return open.some((key) => state.slack[key] >= 32) ? "a variable has more than 32 values" : open;
}

export function fitsKernel(state: State, end: number): boolean {
  const lanes = lanesOrMisfit(state, end);
  return typeof lanes !== "string" && lanes.length >= 2;
}

/** The task for a propagated state that fits the kernel. */
export function kernelTask(state: State, end: number): KernelTask {
  const open = openKeys(state, end).map((key) => state.candidates(key));
  const { model, choices } = state.network;
  // Keys are numbered in the model's own order, which comes first.
  const preferred = new Set(model.variableOrder);
  const ordered = open.filter(([choice]) => preferred.has(choices.variableOf[choice])).length;
  return tabulate(state, (ordered < open.length ? branchingOrder(tabulate(state, open), ordered) : open).reverse());
}

function tabulate({ network, live, budget }: State, lanes: readonly (readonly number[])[]): KernelTask {
  const { conflicts, words } = network;
  const slotOf = new Int32Array(network.choices.count);
  lanes.forEach((choices, lane) => {
    for (let value = 0; value < choices.length; value++) slotOf[choices[value]] = 32 * lane + value;
  });
  const attacks = new Int32Array(32 * lanes.length * lanes.length);
  for (const choices of lanes) {
    budget.tick(64);
    for (const choice of choices) {
      const row = network.conflictRow(choice);
      const at = slotOf[choice] * lanes.length;
      // After propagation, whatever is live and conflicts with an open choice is open too.
      for (let word = 0; word < words; word++) {
        for (let bits = conflicts[row + word] & live[word]; bits !== 0; bits &= bits - 1) {
          const slot = slotOf[(word << 5) | (31 - Math.clz32(bits & -bits))];
          attacks[at + (slot >> 5)] |= 1 << slot;
        }
      }
    }
  }
  return { lanes, attacks };
}

/** The first `ordered` lanes as they stand; then always the variable that is expected to have the fewest values left. */
function branchingOrder({ lanes, attacks }: KernelTask, ordered: number): (readonly number[])[] {
  const expected = lanes.map((values) => values.length);
  const rest = [...lanes.keys()];
  return lanes.map((_values, place) => {
    const next =
      place < ordered ? rest[0] : rest.reduce((best, lane) => (expected[lane] < expected[best] ? lane : best));
    rest.splice(rest.indexOf(next), 1);
    for (const lane of rest) {
      let hits = 0;
      for (let value = 0; value < lanes[next].length; value++) {
        for (let bits = attacks[(32 * next + value) * lanes.length + lane]; bits !== 0; bits &= bits - 1) hits++;
      }
      expected[lane] *= 1 - hits / (lanes[next].length * lanes[lane].length);
    }
    return lanes[next];
  });
}

export function allValues(count: number): number {
  return -1 >>> (32 - count);
}

const SAMPLE = 24;

/** About how many children the kernel would try, and solutions it would find: a sample of states is carried down, level by level. */
export function estimateKernel(
  { lanes, attacks }: KernelTask,
  start: readonly number[] = lanes.map((values) => allValues(values.length)),
): { nodes: number; leaves: number } {
  const random = seeded(0);
  const width = lanes.length;
  let states = new Int32Array(SAMPLE * width);
  let children = new Int32Array(SAMPLE * width);
  states.set(start);
  let sampled = 1;
  let standsFor = 1;
  let nodes = 0;
  for (let lane = width - 1; lane > 0 && sampled > 0; lane--) {
    let alive = 0;
    for (let at = 0; at < sampled * width; at += width) {
      for (let bits = states[at + lane]; bits !== 0; bits &= bits - 1) {
        const row = (32 * lane + 31 - Math.clz32(bits & -bits)) * width;
        nodes += standsFor;
        let other = 0;
        while (other < lane && (states[at + other] & ~attacks[row + other]) !== 0) other++;
        if (other < lane) continue;
        const slot = alive++ < SAMPLE ? alive - 1 : random(alive);
        if (slot >= SAMPLE) continue;
        for (other = 0; other < lane; other++)
          children[slot * width + other] = states[at + other] & ~attacks[row + other];
      }
    }
    sampled = Math.min(alive, SAMPLE);
    standsFor *= alive / sampled;
    [states, children] = [children, states];
  }
  let leaves = 0;
  for (let at = 0; at < sampled * width; at += width)
    for (let bits = states[at]; bits !== 0; bits &= bits - 1) leaves += standsFor;
  return { nodes, leaves };
}
