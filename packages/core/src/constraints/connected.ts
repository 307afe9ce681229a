import { Connected } from "../engine/primitives/connected.js";
import type { Constraint, Graph } from "../model/types.js";
import { buildGraphRule, flagged, graphShape } from "./graph.js";

/**
 * Each present node can be reached from every other along present edges. With no node present, it holds.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed graph, naming the node or edge.
 * @example
 * ```ts
 * import { connected, count, defineModel, range } from "@puzzle-kit/core";
 *
 * // The shaded cells of a row of three form one block.
 * const oneBlock = connected({ nodes: [[0, 1], [1, 1], [2, 1]], edges: [[0, 1], [1, 2]] });
 * console.log(count(defineModel({ domains: range(3).map(() => [0, 1]), constraints: [oneBlock] }))); // 7n
 * ```
 */
export function connected(graph: Graph): Constraint;
export function connected(given: Graph, ...rest: unknown[]): Constraint {
  return buildGraphRule(given, rest, {
    name: "connected",
    holds(graph, nodes, edges) {
      const start = nodes.indexOf(true);
      return start < 0 || graph.reach(start, (edge) => edges[edge]).nodes.length === nodes.filter(Boolean).length;
    },
    lower: (to, literals) => to.custom(new Connected(flagged(to, literals)), graphShape("connected", literals)),
  });
}
