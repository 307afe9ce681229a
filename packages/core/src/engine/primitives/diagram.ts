import type { Budget } from "../../support/budget.js";

/** Calls `emit` for each way on from a state: a value, by its index in the layer's domain, and the state after it. */
export type Expand<S> = (state: S, layer: number, emit: (index: number, next: S) => void) => void;

/**
 * Sequences of values, as the paths through a layered graph in which equal suffixes are merged. Layer i has the edges
 * from `starts[i]` up to `starts[i + 1]`, in order of their source. Every edge lies on a path from `root` to node 0.
 */
export class Diagram {
  readonly starts: Int32Array;
  readonly sources: Int32Array;
  readonly targets: Int32Array;
  readonly indices: Int32Array;
  /** -1 if there is no path. */
  readonly root: number;
  /** Scratch space for whoever walks it: by node and by value index, the latest `stamp` that marked each. */
  readonly nodeMarks: Float64Array;
  readonly valueMarks: Float64Array;
  stamp = 0;

  /** `layers` holds triples of source, value index and target; the last layer's targets index `accepted`. */
  constructor(
    readonly sizes: readonly number[],
    layers: readonly (readonly number[])[],
    accepted: readonly boolean[],
    budget: Budget,
  ) {
    let below: number[] = accepted.map((isAccepted) => (isAccepted ? 0 : -1));
    let nodeCount = 1;
    let edgeCount = 0;
    const merged: number[][] = layers.map(() => []);
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const edges = layers[layer];
      const known = new Map<string, number>();
      const nodes: number[] = [];
      for (let at = 0; at < edges.length; ) {
        const source = edges[at];
        const ways: number[] = [];
        for (; edges[at] === source; at += 3) {
          if (below[edges[at + 2]] >= 0) ways.push(edges[at + 1], below[edges[at + 2]]);
        }
        budget.tick(1 + (ways.length >> 2));
        const text = ways.join();
        if (text && !known.has(text)) {
          for (let way = 0; way < ways.length; way += 2) merged[layer].push(nodeCount, ways[way], ways[way + 1]);
          known.set(text, nodeCount++);
        }
        while (nodes.length < source) nodes.push(-1);
        nodes.push(known.get(text) ?? -1);
      }
      below = nodes;
      edgeCount += merged[layer].length / 3;
    }
    this.root = below[0] ?? -1;
    this.starts = new Int32Array(layers.length + 1);
    [this.sources, this.indices, this.targets] = [0, 1, 2].map(() => new Int32Array(edgeCount));
    merged.forEach((edges, layer) => {
      let edge = this.starts[layer];
      for (let at = 0; at < edges.length; at += 3, edge++) {
        this.sources[edge] = edges[at];
        this.indices[edge] = edges[at + 1];
        this.targets[edge] = edges[at + 2];
      }
      this.starts[layer + 1] = edge;
    });
    this.nodeMarks = new Float64Array(nodeCount);
    this.valueMarks = new Float64Array(sizes.reduce((a, b) => Math.max(a, b), 0));
  }
}

export function edgesByNode({ nodeMarks, sources }: Diagram): number[][] {
  const edges = Array.from(nodeMarks, (): number[] => []);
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
  const layers: number[][] = [];
  let states = [start];
  let room = mostEdges;
  for (let layer = 0; layer < sizes.length; layer++) {
    const numbers = new Map<S, number>();
    const edges: number[] = [];
    let source = 0;
    const emit = (index: number, next: S): void => {
      const target = numbers.get(next) ?? numbers.size;
      if (target === numbers.size) numbers.set(next, target);
      edges.push(source, index, target);
      room--;
      budget.tick();
    };
    for (; source < states.length; source++) {
      expand(states[source], layer, emit);
      if (room < 0 || edges.length > 3 * mostInLayer) return undefined;
    }
    layers.push(edges);
    states = [...numbers.keys()];
  }
  return new Diagram(sizes, layers, states.map(accepts), budget);
}
