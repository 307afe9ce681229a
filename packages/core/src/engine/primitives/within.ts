import type { Primitive, Propagator, Store, View } from "../primitive.js";
import { type FlaggedGraph, scopeOf } from "./connected.js";

const FAR = 536_870_912;

/**
 * For a connected region around node 0 that has at most `size` nodes: drops those that it has too few left to reach.
 * It does not decide a full assignment, so it only ever speeds up `Connected` and a key.
 */
export class Within implements Primitive {
  readonly variables: number[];
  readonly cost = 2;
  readonly isIdempotent = true;
  readonly isStateless = true;

  constructor(
    private readonly flagged: FlaggedGraph,
    private readonly size: number,
  ) {
    this.variables = scopeOf(flagged).variables;
  }

  /** By node: the least cost of a way there from `start`, its own included. A node costs 0 or 1; or -1 bars it. */
  private distances(start: number, costs: Int8Array, most: number): Int32Array {
    const { starts, others, nodeCount } = this.flagged.graph;
    const found = new Int32Array(nodeCount).fill(FAR);
    found[start] = Math.max(0, costs[start]);
    for (let ring = [start], distance = found[start]; ring.length > 0 && distance <= most; distance++) {
      const next: number[] = [];
      for (const node of ring) {
        for (let at = starts[node]; at < starts[node + 1]; at++) {
          const other = others[at];
          if (found[other] < FAR || costs[other] < 0) continue;
          found[other] = distance + costs[other];
          (costs[other] ? next : ring).push(other);
        }
      }
      ring = next;
    }
    return found;
  }

  /** A sure node costs nothing, since it has been paid for. */
  private survey(isLive: View): { costs: Int8Array; left: number } {
    const { nodes } = this.flagged;
    const costs = new Int8Array(nodes.length);
    let left = this.size;
    for (let node = 0; node < nodes.length; node++) {
      costs[node] = isLive(nodes[node].yes) ? +isLive(nodes[node].no) : -1;
      if (costs[node] === 0) left--;
    }
    return { costs, left };
  }

  start(store: Store): Propagator {
    const { nodes } = this.flagged;
    const isLive: View = (choice) => store.isLive(choice);
    return () => {
      store.budget.tick(nodes.length >> 2);
      const { costs, left } = this.survey(isLive);
      const distances = this.distances(0, costs, left);
      for (let node = 1; node < nodes.length; node++)
        if (distances[node] > left && !store.prune(nodes[node].yes, node)) return;
    };
  }

  /** The reason is the absent nodes that a short enough way could pass, and the sure ones if their number matters. */
  refute(isLive: View, reason: number[], focus?: { readonly note: number }): boolean {
    const { nodes, graph } = this.flagged;
    const survey = this.survey(isLive);
    const steps = survey.costs.map((cost) => (cost < 0 ? -1 : 1));
    for (const { costs, left } of [{ costs: steps, left: this.size }, survey]) {
      const fromSeed = this.distances(0, costs, left);
      const isFar = (node: number): boolean => survey.costs[node] === 0 && fromSeed[node] > left;
      const far =
        focus && focus.note >= 0
          ? isFar(focus.note)
            ? focus.note
            : -1
          : nodes.findIndex((_flag, node) => isFar(node));
      if (far < 0) continue;
      const fromFar = this.distances(far, costs.map(Math.abs), left);
      for (let node = 0; node < nodes.length; node++) {
        if (costs[node] === 0 || node === far) reason.push(nodes[node].no);
        if (costs[node] >= 0) continue;
        let nearest = FAR;
        for (let at = graph.starts[node]; at < graph.starts[node + 1]; at++)
          nearest = Math.min(nearest, fromSeed[graph.others[at]]);
        if (nearest + fromFar[node] <= left) reason.push(nodes[node].yes);
      }
      return true;
    }
    return false;
  }
}
