import type { Budget } from "../../support/budget.js";
import type { ColouredGraph } from "./coloured-graph.js";
import { mix, Partition } from "./partition.js";
import { VertexOrbits } from "./vertex-orbits.js";

/** A tick of the budget is worth 2 to this power of looks at a vertex or an edge. */
const STEP_BITS = 3;

/** A way down the tree. */
interface Leaf {
  /** By depth: the vertex that was individualised. */
  readonly path: number[];
  /** The hash of every step of refinement on the way. */
  readonly trace: number[];
  /** By place, once every cell has one vertex. */
  readonly vertices: Int32Array;
}

/** A node of the tree that is on the current path. */
interface Node {
  readonly cellCount: number;
  readonly traceLength: number;
  /** The cell whose vertices are its children. */
  readonly cell: number;
  readonly isLikeFirst: boolean;
  /** The sign of its trace less that of the best leaf. */
  versusBest: number;
  /** Its children to come, from the second on. */
  rest: number[] | undefined;
  /** How many generators `rest` has been thinned by. */
  known: number;
  readonly tried: number[];
}

/**
 * Finds a graph's automorphisms, and if asked a canonical order of its vertices, by McKay's method. A node of the tree
 * is a refined partition, and each child individualises one vertex of its largest cell. Two leaves with one trace
 * suggest an automorphism, which is then checked edge by edge. The leaf with the greatest trace gives the order.
 */
export class Labeller {
  generators: Int32Array[] = [];
  /** The indices along a chain of stabilisers: their product is the order of the group. */
  indices: number[] = [];
  readonly orbits: VertexOrbits;
  private readonly partition: Partition;
  private readonly localOrbits: VertexOrbits;
  private readonly image: Int32Array;
  private readonly source: Int32Array;
  /** By vertex, and zero between checks. */
  private readonly balance: Int32Array;
  private graph!: ColouredGraph;
  private isCanonical = false;
  private workEnd = 0;
  private first!: Leaf;
  private best!: Leaf;
  private readonly nodes: Node[] = [];
  private readonly path: number[] = [];
  private readonly trace: number[] = [];
  // These three describe the partition as it is now.
  private traceLength = 0;
  private isLikeFirst = true;
  private versusBest = 0;

  /** It serves any number of graphs in turn, of up to `capacity` vertices. */
  constructor(
    readonly capacity: number,
    private readonly budget: Budget,
  ) {
    this.partition = new Partition(capacity);
    this.orbits = new VertexOrbits(capacity);
    this.localOrbits = new VertexOrbits(capacity);
    this.image = new Int32Array(capacity);
    this.source = new Int32Array(capacity);
    this.balance = new Int32Array(capacity);
  }

  /** Every vertex once, in ascending order of colour. Canonical after a complete search that asked for that. */
  get order(): Int32Array {
    return this.best.vertices;
  }

  /** Whether refinement alone left some vertices alike. */
  get hasChoices(): boolean {
    return this.first.path.length > 0;
  }

  /** False if it gave up after `mostWork` ticks. The generators are automorphisms even so. */
  search(graph: ColouredGraph, isCanonical: boolean, mostWork: number): boolean {
    return this.start(graph, mostWork) && this.finish(isCanonical);
  }

  /** The first half of `search`: one way down the tree, which already gives an order. */
  start(graph: ColouredGraph, mostWork: number): boolean {
    this.graph = graph;
    this.workEnd = this.budget.work + mostWork;
    this.generators = [];
    this.indices = [];
    this.orbits.reset(graph.colours.length);
    return this.descendFirst();
  }

  /** The second half, after a `start` that did not give up. */
  finish(isCanonical: boolean): boolean {
    this.isCanonical = isCanonical;
    for (let depth = this.first.path.length - 1; depth >= 0; depth--) {
      const isComplete = this.searchSiblings(depth);
      this.indices.push(this.orbits.sizeOf(this.first.path[depth]));
      if (!isComplete) return false;
    }
    return true;
  }

  private isSpent(): boolean {
    const { partition, budget } = this;
    budget.tick(partition.steps >> STEP_BITS);
    partition.steps &= (1 << STEP_BITS) - 1;
    return budget.work > this.workEnd;
  }

  private descendFirst(): boolean {
    const { partition, path, trace } = this;
    partition.reset(this.graph);
    this.traceLength = 0;
    this.isLikeFirst = true;
    this.versusBest = 0;
    let depth = 0;
    for (; ; depth++) {
      while (!partition.isRefined && !(partition.steps > 4096 && this.isSpent()))
        trace[this.traceLength++] = partition.split();
      if (this.isSpent() || partition.isDiscrete) break;
      const { cell } = this.open(depth, partition.largestCell());
      path[depth] = partition.vertices[cell];
      partition.individualise(path[depth]);
    }
    this.first = this.leaf(depth);
    this.best = this.first;
    return partition.isDiscrete;
  }

  private leaf(depth: number): Leaf {
    const { vertices, size } = this.partition;
    return {
      path: this.path.slice(0, depth),
      trace: this.trace.slice(0, this.traceLength),
      vertices: vertices.slice(0, size),
    };
  }

  private open(depth: number, cell: number): Node {
    const { traceLength, isLikeFirst, versusBest } = this;
    const { cellCount } = this.partition;
    this.nodes[depth] = { cellCount, traceLength, cell, isLikeFirst, versusBest, rest: undefined, known: 0, tried: [] };
    return this.nodes[depth];
  }

  /** Tries one child of each orbit at a node of the first path. Every generator so far fixes the way to that node. */
  private searchSiblings(depth: number): boolean {
    const { partition, orbits } = this;
    const { cell, cellCount } = this.nodes[depth];
    partition.undo(cellCount);
    const end = partition.endOf[cell];
    const own = this.first.path[depth];
    if (orbits.sizeOf(own) === end - cell) return true;
    partition.steps += end - cell;
    const tried = [own];
    let roots = new Set([orbits.rootOf(own)]);
    for (const vertex of partition.vertices.slice(cell, end)) {
      if (roots.has(orbits.rootOf(vertex))) continue;
      const known = this.generators.length;
      if (!this.searchBelow(depth, vertex)) return false;
      if (orbits.sizeOf(own) === end - cell) break;
      tried.push(vertex);
      if (this.generators.length === known) roots.add(orbits.rootOf(vertex));
      else roots = new Set(tried.map((each) => orbits.rootOf(each)));
    }
    return true;
  }

  /** Searches below one child of the first path, until it proves to be the image of an earlier child. */
  private searchBelow(top: number, child: number): boolean {
    const { partition, path } = this;
    for (let depth = top, vertex = child; ; ) {
      if (this.isSpent()) return false;
      path[depth] = vertex;
      if (this.enter(this.nodes[depth], vertex)) {
        const below = depth + 1 - top;
        // A guess costs a pass over the vertices, so it is made ever more rarely on the way down.
        const guesses = partition.isDiscrete || (below & (below - 1)) === 0;
        if (this.isLikeFirst && guesses && this.tryMapping(this.first)) return true;
        if (partition.isDiscrete) depth = this.compareWithBest(depth + 1);
        else {
          vertex = partition.vertices[this.open(++depth, partition.largestCell()).cell];
          continue;
        }
      }
      for (; ; depth--) {
        if (depth <= top) return true;
        vertex = this.nextChild(depth);
        if (vertex >= 0) break;
      }
    }
  }

  /** Goes to a child. False as soon as its trace shows that no leaf below it matters. */
  private enter(node: Node, vertex: number): boolean {
    const { partition, trace } = this;
    const firstTrace = this.first.trace;
    const bestTrace = this.best.trace;
    let { traceLength: at, isLikeFirst } = node;
    let versusBest = this.isCanonical ? node.versusBest : -1;
    partition.undo(node.cellCount);
    partition.individualise(vertex);
    for (; !partition.isRefined; at++) {
      const hash = partition.split();
      trace[at] = hash;
      isLikeFirst &&= at < firstTrace.length && hash === firstTrace[at];
      if (versusBest === 0) versusBest = at < bestTrace.length ? Math.sign(hash - bestTrace[at]) : 1;
      if (!isLikeFirst && versusBest < 0) return false;
    }
    this.traceLength = at;
    this.isLikeFirst = isLikeFirst;
    this.versusBest = versusBest;
    return true;
  }

  /** At a leaf. Returns the depth of the node to go on from. */
  private compareWithBest(depth: number): number {
    const { best, path, partition } = this;
    if (this.versusBest < 0) return depth - 1;
    if (this.versusBest === 0) {
      if (best !== this.first && this.tryMapping(best)) return path.findIndex((vertex, at) => vertex !== best.path[at]);
      if (this.hashOfEdges(partition.vertices) <= this.hashOfEdges(best.vertices)) return depth - 1;
    }
    this.best = this.leaf(depth);
    for (let at = 0; at < depth; at++) this.nodes[at].versusBest = 0;
    return depth - 1;
  }

  /** Off the first path: a child that no known automorphism takes to one that was tried, or -1. */
  private nextChild(depth: number): number {
    const { partition, path, generators, localOrbits } = this;
    const node = this.nodes[depth];
    partition.undo(node.cellCount);
    node.tried.push(path[depth]);
    if (node.rest && node.known === generators.length) return node.rest.pop() ?? -1;
    const { vertices } = partition;
    const end = partition.endOf[node.cell];
    for (let place = node.cell; place < end; place++) localOrbits.separate(vertices[place]);
    for (const generator of generators) {
      let fixed = depth;
      while (fixed > 0 && generator[path[fixed - 1]] === path[fixed - 1]) fixed--;
      partition.steps += depth - fixed + (fixed > 0 ? 1 : end - node.cell);
      if (fixed > 0) continue;
      for (let place = node.cell; place < end; place++) localOrbits.join(vertices[place], generator[vertices[place]]);
    }
    const roots = new Set(node.tried.map((vertex) => localOrbits.rootOf(vertex)));
    node.known = generators.length;
    node.rest = [];
    for (let place = node.cell; place < end; place++) {
      if (localOrbits.rootOf(vertices[place]) === vertices[place] && !roots.has(vertices[place]))
        node.rest.push(vertices[place]);
    }
    partition.steps += end - node.cell;
    return node.rest.pop() ?? -1;
  }

  /**
   * Maps a leaf's vertex to the one here wherever a cell has only one, and moves as little else as makes a permutation.
   * Keeps that if it is an automorphism. In a large symmetric group it is one long before the leaves.
   */
  private tryMapping(leaf: Leaf): boolean {
    const { image, source, partition } = this;
    const { vertices, endOf, size } = partition;
    image.fill(-1, 0, size);
    source.fill(-1, 0, size);
    for (let cell = 0; cell < size; cell = endOf[cell]) {
      if (endOf[cell] > cell + 1) continue;
      image[leaf.vertices[cell]] = vertices[cell];
      source[vertices[cell]] = leaf.vertices[cell];
    }
    for (let vertex = 0; vertex < size; vertex++) {
      if (image[vertex] >= 0) continue;
      let start = vertex;
      while (source[start] >= 0) start = source[start];
      image[vertex] = start;
    }
    partition.steps += 2 * size;
    for (let vertex = 0; vertex < size; vertex++)
      if (image[vertex] !== vertex && !this.keepsEdges(vertex)) return false;
    for (let vertex = 0; vertex < size; vertex++) if (image[vertex] !== vertex) this.orbits.join(vertex, image[vertex]);
    this.generators.push(image.slice(0, size));
    return true;
  }

  private keepsEdges(vertex: number): boolean {
    const { image, balance } = this;
    const { starts, neighbours } = this.graph;
    const from = starts[vertex];
    const degree = starts[vertex + 1] - from;
    const other = starts[image[vertex]];
    if (starts[image[vertex] + 1] - other !== degree) return false;
    this.partition.steps += degree;
    let isKept = true;
    for (let at = 0; at < degree; at++) balance[image[neighbours[from + at]]]++;
    for (let at = 0; at < degree; at++) if (--balance[neighbours[other + at]] < 0) isKept = false;
    if (isKept) return true;
    for (let at = 0; at < degree; at++) {
      balance[image[neighbours[from + at]]] = 0;
      balance[neighbours[other + at]] = 0;
    }
    return false;
  }

  /** Tells apart two leaves with one trace, which refinement leaves as soon as every cell has one vertex. */
  private hashOfEdges(vertices: Int32Array): number {
    const { source: placeOf, partition } = this;
    const { starts, neighbours } = this.graph;
    for (let place = 0; place < partition.size; place++) placeOf[vertices[place]] = place;
    let hash = 0;
    for (let vertex = 0; vertex < partition.size; vertex++) {
      for (let at = starts[vertex]; at < starts[vertex + 1]; at++)
        hash = (hash + mix(mix(placeOf[vertex], placeOf[neighbours[at]]), 0)) | 0;
    }
    partition.steps += starts[partition.size];
    return hash;
  }
}
