import type { Form } from "../form.js";
import type { Primitive, Propagator, Store, View } from "../primitive.js";
import { type FlaggedGraph, scopeOf } from "./connected.js";
import { Partition } from "./graph.js";

/** The present edges form no cycle. It drops each edge and each node that would close one. */
export class Acyclic implements Primitive {
  readonly variables: number[];
  readonly cost = 2;
  readonly isStateless = true;
  readonly isIdempotent: boolean;

  constructor(private readonly flagged: FlaggedGraph) {
    ({ variables: this.variables, areApart: this.isIdempotent } = scopeOf(flagged));
  }

  form(): Form {
    return { is: "acyclic", flagged: this.flagged };
  }

  start(store: Store): Propagator {
    const { graph, nodes, edges } = this.flagged;
    const { from, to, starts, others } = graph;
    const trees = new Partition(nodes.length);
    /** By tree: the latest open node that was seen to touch it. */
    const touchedBy = new Int32Array(nodes.length);
    const isSure = (node: number): boolean => !store.isLive(nodes[node].no);
    return () => {
      store.budget.tick((nodes.length + edges.length) >> 4);
      trees.reset();
      for (let edge = 0; edge < edges.length; edge++) {
        if (store.isLive(edges[edge].no) || !isSure(from[edge]) || !isSure(to[edge])) continue;
        if (!trees.join(from[edge], to[edge])) return store.reject();
      }
      // Whatever becomes sure through the pruning itself is not in the trees, and waits for the next call.
      const closing: number[] = [];
      for (let edge = 0; edge < edges.length; edge++) {
        if (!store.isLive(edges[edge].no) || !isSure(from[edge]) || !isSure(to[edge])) continue;
        if (trees.find(from[edge]) === trees.find(to[edge])) closing.push(edges[edge].yes);
      }
      touchedBy.fill(-1);
      for (let node = 0; node < nodes.length; node++) {
        for (let at = starts[node]; at < starts[node + 1] && !isSure(node); at++) {
          if (store.isLive(edges[graph.edges[at]].no) || !(others[at] === node || isSure(others[at]))) continue;
          const tree = trees.find(others[at]);
          if (touchedBy[tree] === node) closing.push(nodes[node].yes);
          touchedBy[tree] = node;
        }
      }
      for (const choice of closing) store.prune(choice);
    };
  }

  refute(isLive: View, reason: number[]): boolean {
    const { graph, nodes, edges } = this.flagged;
    const doubts = (edge: number): number[] => [edges[edge].no, nodes[graph.from[edge]].no, nodes[graph.to[edge]].no];
    const cycle = graph.findCycle((edge) => !doubts(edge).some(isLive));
    for (const edge of cycle ?? []) reason.push(...doubts(edge));
    return cycle !== undefined;
  }
}
