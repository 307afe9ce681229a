import { Acyclic } from "../engine/primitives/acyclic.js";
import type { Constraint, Graph } from "../model/types.js";
import { buildGraphRule, flagged, graphShape } from "./graph.js";

/**
 * No cycle runs along the present edges. Together with {@link connected}, they form a tree.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed graph, naming the node or edge.
 * @example
 * ```ts
 * import { acyclic, count, defineModel, range } from "@puzzle-kit/core";
 *
 * // Any sides of a triangle, but not all three.
 * const open = acyclic({ nodes: 3, edges: [[0, 1, [0, 1]], [1, 2, [1, 1]], [2, 0, [2, 1]]] });
 * console.log(count(defineModel({ domains: range(3).map(() => [0, 1]), constraints: [open] }))); // 7n
 * ```
 */
export function acyclic(graph: Graph): Constraint;
export function acyclic(given: Graph, ...rest: unknown[]): Constraint {
  return buildGraphRule(given, rest, {
    name: "acyclic",
    holds: (graph, _nodes, edges) => !graph.findCycle((edge) => edges[edge]),
    lower: (to, literals) => to.custom(new Acyclic(flagged(to, literals)), graphShape("acyclic", literals)),
  });
}
