import type { Primitive, Propagator, Store, View } from "../primitive.js";
import { Adjacency, LowPoints, type Region } from "./graph.js";

/** Arc a leads from node `tails[a]` to another, `heads[a]`, where `choices[a]` is made. They come in order of tail. */
export interface Arcs {
  readonly tails: readonly number[];
  readonly heads: readonly number[];
  readonly choices: readonly number[];
}

/**
 * The arcs make one tour of all the nodes, given that exactly one leaves each. `variables` has each node's. A cheap
 * primitive keeps chains of arcs from closing early, and a dear one looks for sets of nodes with no way out or just one,
 * and for cut nodes.
 */
export function tourPrimitives(variables: readonly number[], arcs: Arcs): [chains: Primitive, reach: Primitive] {
  const whole = new Tour(variables.length, arcs);
  const refute = (isLive: View, reason: number[]): boolean => whole.refute(isLive, reason);
  // Most arcs of a sparse tour are dead from the start.
  const liveIn = (store: Store): Tour => {
    const kept = (list: readonly number[]): number[] => list.filter((_each, arc) => store.isLive(arcs.choices[arc]));
    return new Tour(variables.length, {
      tails: kept(arcs.tails),
      heads: kept(arcs.heads),
      choices: kept(arcs.choices),
    });
  };
  return [
    { variables, cost: 0, isIdempotent: false, start: (store) => liveIn(store).followChains(store), refute },
    {
      variables,
      cost: 2,
      isIdempotent: false,
      isStateless: true,
      form: () => ({ is: "tour", arcs }),
      start: (store) => liveIn(store).keepWaysOut(store),
      refute,
    },
  ];
}

class Tour {
  /** Node v has the arcs from `starts[v]` up to `starts[v + 1]`. */
  private readonly starts: Int32Array;
  private readonly graph: Adjacency;
  private readonly tree: LowPoints;

  constructor(
    private readonly size: number,
    private readonly arcs: Arcs,
  ) {
    this.starts = new Int32Array(size + 1);
    for (const tail of arcs.tails) this.starts[tail + 1]++;
    for (let node = 0; node < size; node++) this.starts[node + 1] += this.starts[node];
    this.graph = new Adjacency(size, arcs.tails, arcs.heads);
    this.tree = new LowPoints(this.graph);
  }

  /** The node's one live arc, or -1. */
  private onlyArc(node: number, isLive: View): number {
    let found = -1;
    for (let arc = this.starts[node]; arc < this.starts[node + 1]; arc++) {
      if (!isLive(this.arcs.choices[arc])) continue;
      if (found >= 0) return -1;
      found = arc;
    }
    return found;
  }

  followChains(store: Store): Propagator {
    const { size, starts } = this;
    const { heads, choices } = this.arcs;
    const { memory } = store;
    const isLive: View = (choice) => store.isLive(choice);
    // By node: whether its arc is in a chain, and whether one leads to it. At a chain's ends: the other end, and its arcs.
    const hasLeft = memory.allocate(4 * size);
    const [isEntered, farEnd, length] = [1, 2, 3].map((part) => hasLeft + part * size);
    for (let node = 0; node < size; node++) memory.values[farEnd + node] = node;
    return (changed, count) => {
      const { values } = memory;
      for (let index = 0; index < count && !store.failed; index++) {
        const tail = changed[index];
        const arc = values[hasLeft + tail] ? -1 : this.onlyArc(tail, isLive);
        if (arc < 0) continue;
        const head = heads[arc];
        const first = values[farEnd + tail] | 0;
        const last = values[farEnd + head] | 0;
        if (values[isEntered + head] || (first === head && values[length + head] < size - 1)) return store.reject();
        const joined = values[length + tail] + values[length + head] + 1;
        memory.set(hasLeft + tail, 1);
        memory.set(isEntered + head, 1);
        memory.set(farEnd + first, last);
        memory.set(farEnd + last, first);
        memory.set(length + first, joined);
        memory.set(length + last, joined);
        for (let back = starts[last]; back < starts[last + 1] && joined < size - 1; back++) {
          if (heads[back] === first) store.prune(choices[back]);
        }
      }
    };
  }

  /** In a depth-first search, an arc leaves a subtree only for a node of lower rank. Each subtree needs such an arc. */
  keepWaysOut(store: Store): Propagator {
    const { size, starts } = this;
    const { tails, heads, choices } = this.arcs;
    const isLive: View = (choice) => store.isLive(choice);
    // By node; the last three are its subtree's arc to the lowest rank, that rank, and the next arc's.
    const [rank, parent, cursor, best, lowest, second] = [0, 1, 2, 3, 4, 5].map(() => new Int32Array(size));
    const note = (node: number, arc: number, to: number): void => {
      second[node] = Math.min(second[node], Math.max(to, lowest[node]));
      if (to >= lowest[node]) return;
      lowest[node] = to;
      best[node] = arc;
    };
    return () => {
      store.budget.tick(choices.length >> 3);
      const forced: number[] = [];
      rank.fill(-1);
      lowest.fill(size);
      second.fill(size);
      cursor.set(starts.subarray(0, size));
      rank[0] = 0;
      let count = 1;
      for (let node = 0; node > 0 || cursor[0] < starts[1]; ) {
        if (cursor[node] === starts[node + 1]) {
          if (lowest[node] >= rank[node]) return store.reject();
          if (second[node] >= rank[node] && node > 0) forced.push(best[node]);
          note(parent[node], best[node], lowest[node]);
          note(parent[node], -1, second[node]);
          node = parent[node];
          continue;
        }
        const arc = cursor[node]++;
        if (!store.isLive(choices[arc])) continue;
        if (rank[heads[arc]] >= 0) note(node, arc, rank[heads[arc]]);
        else {
          parent[heads[arc]] = node;
          node = heads[arc];
          rank[node] = count++;
        }
      }
      if (count < size || this.findCut(isLive)) return store.reject();
      for (const arc of forced) {
        for (let other = starts[tails[arc]]; other < starts[tails[arc] + 1]; other++) {
          if (other !== arc) store.prune(choices[other]);
        }
      }
    };
  }

  /** In a connected graph: a node that parts it, whichever way the arcs point, and a node on one side. */
  private findCut(isLive: View): [cut: number, side: number] | undefined {
    const { tree } = this;
    const { choices } = this.arcs;
    for (let arc = 0; arc < choices.length; arc++) tree.isUsable[arc] = +isLive(choices[arc]);
    tree.reset();
    tree.search(0);
    for (let at = 2; at < tree.count; at++) {
      const node = tree.order[at];
      if (tree.low[node] >= tree.rank[tree.parent[node]]) return [tree.parent[node], node];
    }
    return undefined;
  }

  refute(isLive: View, reason: number[]): boolean {
    const { graph, size } = this;
    const { tails, heads, choices } = this.arcs;
    const addExits = (region: Region, counts: (arc: number, other: number) => boolean): true => {
      graph.eachExit(region, (arc, other) => counts(arc, other) && reason.push(choices[arc]));
      return true;
    };
    // Some nodes that cannot be left, or cannot be entered.
    for (const ends of [heads, tails]) {
      const follows = (arc: number, other: number): boolean => ends[arc] === other;
      const region = graph.reach(0, (arc, other) => follows(arc, other) && isLive(choices[arc]));
      if (region.nodes.length < size) return addExits(region, follows);
    }
    const [cut, side] = this.findCut(isLive) ?? [];
    if (side !== undefined) {
      const region = graph.reach(side, (arc, other) => other !== cut && isLive(choices[arc]));
      return addExits(region, (_arc, other) => other !== cut);
    }
    // Two nodes that must lead to the same one.
    const enteredFrom = new Map<number, number>();
    for (let node = 0; node < size; node++) {
      const head = heads[this.onlyArc(node, isLive)];
      const rival = enteredFrom.get(head);
      if (head !== undefined) enteredFrom.set(head, node);
      if (rival === undefined) continue;
      choices.forEach((choice, arc) => {
        if ((tails[arc] === node || tails[arc] === rival) && heads[arc] !== head) reason.push(choice);
      });
      return true;
    }
    return false;
  }
}
