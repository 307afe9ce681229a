import type { Budget } from "../../support/budget.js";

/** Calls `emit` for each way on from a state: a value, by its index in the layer's domain, and the state after it. */
export type Expand<S> = (state: S, layer: number, emit: (index: number, next: S) => void) => void;

/**
 * Sequences of values, as the paths through a layered graph in which equal suffixes are merged. Layer i has the edges
 * from `starts[i]` up to `starts[i + 1]`; those of one source stand together, in order of value. Every edge lies on a
 * path from `root` to node 0. The arrays are plain, because a model may hold thousands of small diagrams.
 */
export interface Diagram {
  /** By layer: how many values its variable has. */
  readonly sizes: readonly number[];
  readonly starts: readonly number[];
  readonly sources: readonly number[];
  readonly indices: readonly number[];
  readonly targets: readonly number[];
  /** -1 if there is no path. */
  readonly root: number;
  /** Scratch space for whoever walks it: by node and by value index, the latest `stamp` that marked each. */
  readonly nodeMarks: number[];
  readonly valueMarks: number[];
  stamp: number;
}

export function edgesByNode({ nodeMarks, sources }: Diagram): number[][] {
  const edges = nodeMarks.map((): number[] => []);
  for (let edge = 0; edge < sources.length; edge++) edges[sources[edge]].push(edge);
  return edges;
}

/** Unrolls an automaton, which emits each state's values in ascending order. Undefined past either limit. */
export function unroll<S>(
  sizes: readonly number[],
  start: S,
  expand: Expand<S>,
  accepts: (state: S) => boolean,
  budget: Budget,
  mostEdges = Infinity,
  mostInLayer = Infinity,
): Diagram | undefined {
  // States are numbered as they are met. Each one's moves are pairs of a value index and a state.
  const states = [start];
  const numbers = new Map<S, number>();
  const small: number[] = new Array(128).fill(-1);
  const moves: number[] = [];
  const moveStarts = [0];
  const layerStarts = [0];
  let layerEnd = 1;
  const emit = (index: number, next: S): void => {
    const isSmall = typeof next === "number" && (next & 127) === next;
    let target = isSmall ? small[next] : (numbers.get(next) ?? -1);
    if (target < layerEnd) {
      target = states.push(next) - 1;
      if (isSmall) small[next] = target;
      else numbers.set(next, target);
    }
    moves.push(index, target);
  };
  for (let layer = 0, state = 0; layer < sizes.length; layer++) {
    const limit = Math.min(2 * mostEdges, moves.length + 2 * mostInLayer);
    for (; state < layerEnd; state++) {
      expand(states[state], layer, emit);
      budget.tick(1 + moves.length - moveStarts[state]);
      moveStarts.push(moves.length);
      if (moves.length > limit) return undefined;
    }
    layerStarts.push(layerEnd);
    layerEnd = states.length;
  }
  const nodes = states.map((state, number) => (number >= layerStarts[sizes.length] && accepts(state) ? 0 : -1));
  return merge(sizes, nodes, moves, moveStarts, layerStarts, budget);
}

/** Works back from the last layer, giving one node to all the states that have the same moves. `nodes` is by state. */
function merge(
  sizes: readonly number[],
  nodes: number[],
  moves: readonly number[],
  moveStarts: readonly number[],
  layerStarts: readonly number[],
  budget: Budget,
): Diagram {
  const sources: number[] = [];
  const indices: number[] = [];
  const targets: number[] = [];
  /** By node: where its edges end, which is where those of the next begin. */
  const ends = [0];
  const layerEnds = [0];
  // Nodes by the hash of their edges. Edges lead to one layer alone, so nodes of two layers are never equal.
  const slots: number[] = new Array(2 << (32 - Math.clz32(nodes.length))).fill(0);
  for (let layer = sizes.length - 1, end = 0; layer >= 0; layer--) {
    for (let state = layerStarts[layer + 1] - 1; state >= layerStarts[layer]; state--) {
      const from = end;
      let hash = 0;
      for (let at = moveStarts[state + 1] - 2; at >= moveStarts[state]; at -= 2) {
        const target = nodes[moves[at + 1]];
        if (target < 0) continue;
        sources[end] = ends.length;
        indices[end] = moves[at];
        targets[end++] = target;
        hash = Math.imul(Math.imul(hash ^ moves[at], 0x9e3779b1) ^ target, 0x85ebca6b);
      }
      budget.tick(1 + ((end - from) >> 2));
      if (end === from) continue;
      let slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
      for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
        let other = ends[slots[slot] - 1];
        let own = from;
        if (ends[slots[slot]] - other !== end - from) continue;
        while (own < end && indices[own] === indices[other] && targets[own] === targets[other++]) own++;
        if (own === end) break;
      }
      if (slots[slot] > 0) end = from;
      else slots[slot] = ends.push(end) - 1;
      nodes[state] = slots[slot];
    }
    layerEnds.push(end);
  }
  const count = ends[ends.length - 1];
  return {
    sizes,
    starts: layerEnds.reverse().map((end) => count - end),
    sources: sources.slice(0, count).reverse(),
    indices: indices.slice(0, count).reverse(),
    targets: targets.slice(0, count).reverse(),
    root: nodes[0],
    nodeMarks: ends.fill(0),
    valueMarks: new Array(sizes.reduce((a, b) => Math.max(a, b), 0)).fill(0),
    stamp: 0,
  };
}

/** A state of the reverse is the set of nodes from which the values read so far lead to the end. */
export function reverse({ sizes, starts, sources, targets, indices }: Diagram, budget: Budget): Diagram | undefined {
  const expand: Expand<string> = (state, step, emit) => {
    const layer = sizes.length - 1 - step;
    const reached = new Set(state.split(",").map(Number));
    const byValue: number[][] = [];
    budget.tick((starts[layer + 1] - starts[layer]) >> 2);
    for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
      if (!reached.has(targets[edge])) continue;
      byValue[indices[edge]] ??= [];
      byValue[indices[edge]].push(sources[edge]);
    }
    byValue.forEach((nodes, index) => void emit(index, nodes.join()));
  };
  return unroll([...sizes].reverse(), "0", expand, () => true, budget, 8 * sources.length + 10_000);
}
