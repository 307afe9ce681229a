/** An undirected graph. Node v has the entries from `starts[v]` up to `starts[v + 1]`; a self-loop has two. */
export class Adjacency {
  readonly starts: Int32Array;
  /** By entry: the edge, and the node at its other end. */
  readonly edges: Int32Array;
  readonly others: Int32Array;

  constructor(
    readonly nodeCount: number,
    readonly from: readonly number[],
    readonly to: readonly number[],
  ) {
    const starts = new Int32Array(nodeCount + 1);
    for (const ends of [from, to]) for (const node of ends) starts[node + 1]++;
    for (let node = 0; node < nodeCount; node++) starts[node + 1] += starts[node];
    this.starts = starts;
    this.edges = new Int32Array(2 * from.length);
    this.others = new Int32Array(2 * from.length);
    const next = starts.slice();
    for (let edge = 0; edge < from.length; edge++) {
      this.edges[next[from[edge]]] = edge;
      this.others[next[from[edge]]++] = to[edge];
      this.edges[next[to[edge]]] = edge;
      this.others[next[to[edge]]++] = from[edge];
    }
  }

  /** The nodes that can be reached from a start; the search ends early at `goal`. */
  reach(start: number, canCross: (edge: number, other: number) => boolean, goal = -1): Region {
    const nodes = [start];
    const via = new Int32Array(this.nodeCount);
    via[start] = -1;
    for (const node of nodes) {
      if (node === goal) break;
      for (let at = this.starts[node]; at < this.starts[node + 1]; at++) {
        const other = this.others[at];
        if (via[other] !== 0 || !canCross(this.edges[at], other)) continue;
        via[other] = this.edges[at] + 1;
        nodes.push(other);
      }
    }
    return { nodes, via };
  }

  /** Calls `visit` for each edge that leaves a region, with the node that it leads to. */
  eachExit({ nodes, via }: Region, visit: (edge: number, other: number) => void): void {
    for (const node of nodes) {
      for (let at = this.starts[node]; at < this.starts[node + 1]; at++) {
        if (via[this.others[at]] === 0) visit(this.edges[at], this.others[at]);
      }
    }
  }

  /** A shortest cycle through one edge, whose others are present; or undefined. */
  cycleThrough(last: number, isPresent: (edge: number) => boolean): number[] | undefined {
    const { from, to } = this;
    const { via } = this.reach(from[last], (edge) => edge !== last && isPresent(edge), to[last]);
    if (via[to[last]] === 0) return undefined;
    const cycle = [last];
    for (let node = to[last]; node !== from[last]; node = from[via[node] - 1] + to[via[node] - 1] - node)
      cycle.push(via[node] - 1);
    return cycle;
  }

  /** The edges of some cycle among those that are present, or undefined. */
  findCycle(isPresent: (edge: number) => boolean): number[] | undefined {
    const { from, to } = this;
    const parts = new Partition(this.nodeCount);
    const last = from.findIndex((node, edge) => isPresent(edge) && !parts.join(node, to[edge]));
    return last < 0 ? undefined : this.cycleThrough(last, isPresent);
  }
}

/** Some nodes, nearest first. By node, `via` has one more than the edge that led to it; -1 for the first, 0 outside. */
export interface Region {
  readonly nodes: readonly number[];
  readonly via: Int32Array;
}

/** Union-find. */
export class Partition {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).fill(-1);
  }

  reset(): void {
    this.parents.fill(-1);
  }

  find(start: number): number {
    const { parents } = this;
    let node = start;
    for (; parents[node] >= 0; node = parents[node]) {
      if (parents[parents[node]] >= 0) parents[node] = parents[parents[node]];
    }
    return node;
  }

  /** False if the two were in one part already. */
  join(a: number, b: number): boolean {
    const first = this.find(a);
    const second = this.find(b);
    if (first !== second) this.parents[second] = first;
    return first !== second;
  }
}

/**
 * Hopcroft and Tarjan's depth-first search, over the edges marked in `isUsable`. Where a node's `low` is no less than
 * its parent's `rank`, the parent cuts its subtree off; where it is greater, the edge between them is a bridge.
 */
export class LowPoints {
  readonly isUsable: Uint8Array;
  /** The first `count` entries are the nodes reached, parents before children. */
  readonly order: Int32Array;
  count = 0;
  /** By node: its place in `order`, or -1; the least rank that its subtree has an edge to; its parent and their edge. */
  readonly rank: Int32Array;
  readonly low: Int32Array;
  readonly parent: Int32Array;
  readonly parentEdge: Int32Array;
  private readonly cursor: Int32Array;

  constructor(private readonly graph: Adjacency) {
    this.isUsable = new Uint8Array(graph.from.length);
    const byNode = (): Int32Array => new Int32Array(graph.nodeCount);
    [this.order, this.rank, this.low] = [byNode(), byNode(), byNode()];
    [this.parent, this.parentEdge, this.cursor] = [byNode(), byNode(), byNode()];
  }

  reset(): void {
    this.count = 0;
    this.rank.fill(-1);
  }

  search(root: number): void {
    const { starts, edges, others } = this.graph;
    const { isUsable, rank, low, parent, parentEdge, cursor } = this;
    this.enter(root, -1, -1);
    for (let node = root; node >= 0; ) {
      if (cursor[node] === starts[node + 1]) {
        if (parent[node] >= 0 && low[node] < low[parent[node]]) low[parent[node]] = low[node];
        node = parent[node];
        continue;
      }
      const edge = edges[cursor[node]];
      const other = others[cursor[node]++];
      if (!isUsable[edge] || edge === parentEdge[node]) continue;
      if (rank[other] < 0) {
        this.enter(other, node, edge);
        node = other;
      } else if (rank[other] < low[node]) low[node] = rank[other];
    }
  }

  private enter(node: number, parent: number, edge: number): void {
    this.order[this.count] = node;
    this.low[node] = this.count;
    this.rank[node] = this.count++;
    this.parent[node] = parent;
    this.parentEdge[node] = edge;
    this.cursor[node] = this.graph.starts[node];
  }
}
