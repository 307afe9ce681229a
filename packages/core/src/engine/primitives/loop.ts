import type { Focus, Primitive, Propagator, Store, View } from "../primitive.js";
import { type Flag, oldestSure } from "./conditional.js";
import { type Adjacency, LowPoints } from "./graph.js";

/**
 * The edges whose flags are up form exactly one cycle. That takes two primitives with one explanation: a cheap one
 * follows the paths that the sure edges make, and a dear one keeps the cycle within one block of the graph.
 */
export function loopPrimitives(graph: Adjacency, edges: readonly Flag[]): [paths: Primitive, blocks: Primitive] {
  const variables = edges.map((flag) => flag.variable);
  const blocks = new Blocks(graph, edges);
  // A note is the node whose degree is wrong or, after the nodes, the edge that would close a cycle.
  const refute = (isLive: View, reason: number[], focus?: Focus): boolean => {
    const note = focus?.note ?? -1;
    const isSure = (edge: number): boolean => !isLive(edges[edge].no);
    const closing = note - graph.nodeCount;
    if (note >= 0 && closing < 0 && refuteDegree(graph, edges, note, isLive, reason)) return true;
    const noted = closing >= 0 && isSure(closing) ? graph.cycleThrough(closing, isSure) : undefined;
    if (refuteCycle(noted, edges, isLive, reason, focus)) return true;
    for (let node = 0; node < graph.nodeCount; node++)
      if (refuteDegree(graph, edges, node, isLive, reason)) return true;
    return refuteCycle(graph.findCycle(isSure), edges, isLive, reason, focus) || blocks.refute(isLive, reason, focus);
  };
  return [
    { variables, cost: 0, isIdempotent: false, start: (store) => followPaths(graph, edges, store), refute },
    {
      variables,
      cost: 2,
      isIdempotent: false,
      isStateless: true,
      form: () => ({ is: "loop", graph, edges }),
      start: (store) => blocks.start(store),
      refute,
    },
  ];
}

/** Keeps each node's degree at 0 or 2, and no path closes while a sure edge lies outside it. */
function followPaths(graph: Adjacency, edges: readonly Flag[], store: Store): Propagator {
  const { from, to, starts, others, nodeCount } = graph;
  const { memory } = store;
  // By edge, whether it is in a path yet. By node at the end of a path: the other end, and the edges between. Then
  // the edges in all paths; and an end of the only path, while there is just one.
  const isJoined = memory.allocate(edges.length + 2 * nodeCount + 2);
  const farEnd = isJoined + edges.length;
  const length = farEnd + nodeCount;
  const total = length + nodeCount;
  const sole = total + 1;
  for (let node = 0; node < nodeCount; node++) memory.values[farEnd + node] = node;
  memory.values[sole] = -1;

  const keepDegree = (node: number): void => {
    let sure = 0;
    let possible = 0;
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const { yes, no } = edges[graph.edges[at]];
      if (!store.isLive(no)) sure++;
      if (store.isLive(yes)) possible++;
    }
    if (sure > 2 || (sure === 1 && possible === 1)) return void store.reject(node);
    const needsAll = sure === 1 && possible === 2;
    if (sure === possible || !(needsAll || sure === 2 || possible === 1)) return;
    // One flag may serve several edges, so the open ones are listed before any changes.
    const open: number[] = [];
    for (let at = starts[node]; at < starts[node + 1]; at++) {
      const { yes, no } = edges[graph.edges[at]];
      if (store.isLive(yes) && store.isLive(no)) open.push(needsAll ? no : yes);
    }
    for (const choice of open) store.prune(choice, node);
  };

  const keepOpen = (end: number): void => {
    const { values } = memory;
    if (values[length + end] === values[total]) return;
    for (let at = starts[end]; at < starts[end + 1]; at++) {
      const edge = graph.edges[at];
      if (others[at] === values[farEnd + end] && !values[isJoined + edge])
        store.prune(edges[edge].yes, nodeCount + edge);
    }
  };

  const join = (edge: number): void => {
    const { values } = memory;
    const a = values[farEnd + from[edge]] | 0;
    const b = values[farEnd + to[edge]] | 0;
    const earlier = values[sole] | 0;
    memory.set(isJoined + edge, 1);
    memory.set(total, values[total] + 1);
    if (a === to[edge]) {
      if (values[length + a] + 1 < values[total]) return void store.reject(nodeCount + edge);
      for (let other = 0; other < edges.length; other++)
        if (!values[isJoined + other]) store.prune(edges[other].yes, nodeCount + edge);
      return;
    }
    const joined = values[length + a] + values[length + b] + 1;
    memory.set(farEnd + a, b);
    memory.set(farEnd + b, a);
    memory.set(length + a, joined);
    memory.set(length + b, joined);
    memory.set(sole, joined === values[total] ? a : -1);
    keepOpen(a);
    if (earlier >= 0 && joined < values[total]) keepOpen(earlier);
  };

  return (changed, count) => {
    for (let index = 0; index < count && !store.failed; index++) {
      const edge = changed[index];
      const isNew = !store.isLive(edges[edge].no) && !memory.values[isJoined + edge];
      keepDegree(from[edge]);
      keepDegree(to[edge]);
      if (isNew && !store.failed) join(edge);
    }
  };
}

function refuteDegree(graph: Adjacency, edges: readonly Flag[], node: number, isLive: View, reason: number[]): boolean {
  const [from, end] = [graph.starts[node], graph.starts[node + 1]];
  let sure = 0;
  let possible = 0;
  for (let at = from; at < end; at++) {
    if (!isLive(edges[graph.edges[at]].no)) sure++;
    if (isLive(edges[graph.edges[at]].yes)) possible++;
  }
  if (sure < 3 && !(sure === 1 && possible === 1)) return false;
  for (let at = from; at < end; at++) {
    const { yes, no } = edges[graph.edges[at]];
    if (!isLive(no)) reason.push(no);
    else if (sure === 1) reason.push(yes);
  }
  return true;
}

/** A sure cycle, and the oldest sure edge outside it. */
function refuteCycle(
  cycle: number[] | undefined,
  edges: readonly Flag[],
  isLive: View,
  reason: number[],
  focus?: Focus,
): boolean {
  const members = new Set(cycle);
  const outside = cycle ? oldestSure(edges, isLive, (edge) => !members.has(edge), focus) : -1;
  if (outside < 0) return false;
  for (const edge of members.add(outside)) reason.push(edges[edge].no);
  return true;
}

const ABSENT = -1;
const BRIDGE = -2;

/** A cycle crosses no bridge and passes no cut node, so it lies within one block. */
class Blocks {
  private readonly tree: LowPoints;
  /** By edge, its block; and by node, that of the edge to its parent. */
  private readonly ofEdge: Int32Array;
  private readonly ofNode: Int32Array;

  constructor(
    private readonly graph: Adjacency,
    private readonly edges: readonly Flag[],
  ) {
    this.tree = new LowPoints(graph);
    this.ofEdge = new Int32Array(edges.length);
    this.ofNode = new Int32Array(graph.nodeCount);
  }

  private label(isLive: View): void {
    const { tree, ofEdge, ofNode, edges } = this;
    const { from, to, nodeCount } = this.graph;
    const { rank, low, parent, isUsable } = tree;
    for (let edge = 0; edge < edges.length; edge++) isUsable[edge] = +isLive(edges[edge].yes);
    tree.reset();
    for (let node = 0; node < nodeCount; node++) if (rank[node] < 0) tree.search(node);
    for (let at = 0; at < nodeCount; at++) {
      const node = tree.order[at];
      if (parent[node] < 0) continue;
      const above = rank[parent[node]];
      ofNode[node] = low[node] > above ? BRIDGE : low[node] === above ? node : ofNode[parent[node]];
    }
    for (let edge = 0; edge < edges.length; edge++) {
      const deeper = rank[from[edge]] > rank[to[edge]] ? from[edge] : to[edge];
      ofEdge[edge] = !isUsable[edge] ? ABSENT : from[edge] === to[edge] ? nodeCount + edge : ofNode[deeper];
    }
  }

  start(store: Store): Propagator {
    const { edges, ofEdge } = this;
    const isLive: View = (choice) => store.isLive(choice);
    return () => {
      store.budget.tick(edges.length >> 3);
      this.label(isLive);
      const sure = edges.findIndex(({ no }) => !store.isLive(no));
      if (sure < 0 ? !ofEdge.some((block) => block >= 0) : ofEdge[sure] === BRIDGE) return store.reject();
      for (let edge = 0; edge < edges.length; edge++) {
        if (sure < 0 ? ofEdge[edge] === BRIDGE : ofEdge[edge] !== ofEdge[sure]) store.prune(edges[edge].yes);
      }
    };
  }

  refute(isLive: View, reason: number[], focus?: Focus): boolean {
    const { graph, edges, ofEdge } = this;
    const { from, to } = graph;
    this.label(isLive);
    const sure = [...edges.keys()].filter((edge) => !isLive(edges[edge].no));
    if (!ofEdge.some((block) => block >= 0) && sure.length === 0) {
      for (const { yes } of edges) if (!isLive(yes)) reason.push(yes);
      return true;
    }
    const bridge = sure.find((edge) => ofEdge[edge] === BRIDGE);
    const anchor = oldestSure(edges, isLive, () => true, focus);
    const stray = bridge ?? oldestSure(edges, isLive, (edge) => ofEdge[edge] !== ofEdge[anchor], focus);
    if (stray < 0) return false;
    // The stray edge's region meets the rest at the bridge alone, or at one node of the other edge's block at most.
    const inBlock = new Set<number>();
    for (let edge = 0; edge < edges.length && bridge === undefined; edge++) {
      if (ofEdge[edge] === ofEdge[anchor]) inBlock.add(from[edge]).add(to[edge]);
    }
    const canCross = (edge: number, other: number): boolean =>
      edge !== bridge && ofEdge[edge] !== ABSENT && !inBlock.has(other);
    const region = graph.reach(inBlock.has(from[stray]) ? to[stray] : from[stray], canCross);
    let cutNode = -1;
    graph.eachExit(region, (edge, other) => {
      if (ofEdge[edge] !== ABSENT && bridge === undefined) cutNode = other;
    });
    graph.eachExit(
      region,
      (edge, other) => ofEdge[edge] === ABSENT && other !== cutNode && reason.push(edges[edge].yes),
    );
    reason.push(edges[stray].no);
    if (bridge === undefined) reason.push(edges[anchor].no);
    return true;
  }
}
