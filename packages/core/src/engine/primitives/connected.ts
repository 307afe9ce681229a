import type { Form } from "../form.js";
import { areDistinct, type Focus, type Primitive, type Propagator, type Store, type View } from "../primitive.js";
import { type Flag, oldestSure } from "./conditional.js";
import { type Adjacency, LowPoints, type Region } from "./graph.js";

/** A graph whose nodes and edges each have a flag. `always` is the one flag, always up, that many of them share. */
export interface FlaggedGraph {
  readonly graph: Adjacency;
  readonly nodes: readonly Flag[];
  readonly edges: readonly Flag[];
  readonly always: Flag;
}

/** The variables to watch, and whether each stands for one node or edge alone. */
export function scopeOf({ nodes, edges, always }: FlaggedGraph): { variables: number[]; areApart: boolean } {
  const own = [...nodes, ...edges].filter((flag) => flag !== always).map((flag) => flag.variable);
  return { variables: [...new Set(own), always.variable], areApart: areDistinct(own) };
}

/**
 * The present nodes are in one piece. From one that is sure, it drops the nodes that cannot be reached, and makes sure
 * of each cut node and bridge that has sure nodes on both sides.
 */
export class Connected implements Primitive {
  readonly variables: number[];
  readonly cost = 2;
  readonly isStateless = true;
  readonly isIdempotent: boolean;

  constructor(private readonly flagged: FlaggedGraph) {
    ({ variables: this.variables, areApart: this.isIdempotent } = scopeOf(flagged));
  }

  form(): Form {
    return { is: "connected", flagged: this.flagged };
  }

  start(store: Store): Propagator {
    const { graph, nodes, edges } = this.flagged;
    const tree = new LowPoints(graph);
    const { isUsable, order, rank, low, parent, parentEdge } = tree;
    const { from, to } = graph;
    const { live } = store;
    // By node: 0 if it is absent, 1 if it may be present, and 2 if it is sure, or later if its subtree holds a sure one.
    const presence = new Uint8Array(nodes.length);
    const has = (choice: number): number => (live[choice >> 5] >>> choice) & 1;
    return () => {
      store.budget.tick((nodes.length + edges.length) >> 4);
      for (let node = 0; node < nodes.length; node++) presence[node] = has(nodes[node].yes) + 1 - has(nodes[node].no);
      const root = presence.indexOf(2);
      if (root < 0) return;
      for (let edge = 0; edge < edges.length; edge++) {
        isUsable[edge] = presence[from[edge]] && presence[to[edge]] && has(edges[edge].yes);
      }
      tree.reset();
      tree.search(root);
      for (let node = 0; node < nodes.length; node++) {
        if (rank[node] < 0 && presence[node] > 0 && !store.prune(nodes[node].yes, node)) return;
      }
      for (let at = tree.count - 1; at > 0; at--) {
        const node = order[at];
        if (presence[node] < 2) continue;
        const isCut = low[node] >= rank[parent[node]] && has(nodes[parent[node]].no);
        presence[parent[node]] = 2;
        if (isCut) store.prune(nodes[parent[node]].no, node);
        if (low[node] > rank[parent[node]]) store.prune(edges[parentEdge[node]].no, node);
      }
    };
  }

  /** The reason is two sure nodes, the oldest on each side, and the wall around one of them that is cheaper. */
  refute(isLive: View, reason: number[], focus?: Focus): boolean {
    const { graph, nodes, edges } = this.flagged;
    const costOf = (choice: number): number => focus?.costOf(choice) ?? 1;
    const around = (start: number): Region =>
      graph.reach(start, (edge, other) => isLive(edges[edge].yes) && isLive(nodes[other].yes));
    const isNoted = focus && focus.note >= 0 && isLive(nodes[focus.note].yes);
    const start = isNoted ? focus.note : oldestSure(nodes, isLive, () => true, focus);
    if (start < 0) return false;
    const region = around(start);
    const [inside, outside] = [true, false].map((side) =>
      oldestSure(nodes, isLive, (node) => (region.via[node] !== 0) === side, focus),
    );
    // Where nodes share a flag, the noted one may have lost what made it tell.
    if (inside < 0 || outside < 0) return !!isNoted && this.refute(isLive, reason, { note: -1, costOf });
    const [wall, otherWall] = [region, around(outside)].map((side) => {
      const absent = new Set<number>();
      graph.eachExit(side, (edge, other) => {
        const choice = isLive(nodes[other].yes) ? edges[edge].yes : nodes[other].yes;
        absent.add(choice);
      });
      return [...absent];
    });
    const weight = (choices: number[]): number => choices.filter((choice) => costOf(choice) > 0).length;
    reason.push(nodes[inside].no, nodes[outside].no);
    for (const choice of weight(wall) <= weight(otherWall) ? wall : otherWall) reason.push(choice);
    return true;
  }
}
