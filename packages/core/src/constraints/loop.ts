import { loopPrimitives } from "../engine/primitives/loop.js";
import type { Constraint, Graph } from "../model/types.js";
import { buildGraphRule, graphShape } from "./graph.js";
import { and, flagOf } from "./literals.js";

/**
 * The present edges are one cycle and nothing else, so there must be some. The cycle need not pass every node.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed graph, naming the node or edge.
 * @example
 * ```ts
 * import { count, defineModel, loop } from "@puzzle-kit/core";
 *
 * // A square with one diagonal has three cycles.
 * const sides = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2]];
 * const oneLoop = loop({ nodes: 4, edges: sides.map(([from, to], side) => [from, to, [side, 1]]) });
 * console.log(count(defineModel({ domains: sides.map(() => [0, 1]), constraints: [oneLoop] }))); // 3n
 * ```
 */
export function loop(graph: Graph): Constraint;
export function loop(given: Graph, ...rest: unknown[]): Constraint {
  return buildGraphRule(given, rest, {
    name: "loop",
    holds: (graph, _nodes, edges) => graph.findCycle((edge) => edges[edge])?.length === edges.filter(Boolean).length,
    lower(to, literals) {
      const { graph, nodes, edges } = literals;
      if (edges.length === 0) return to.reject();
      const flags = edges.map((own, edge) =>
        flagOf(to, and(to, [own, nodes[graph.from[edge]], nodes[graph.to[edge]]])),
      );
      const [paths, blocks] = loopPrimitives(graph, flags);
      to.custom(blocks, graphShape("loop", literals));
      to.speedUp(paths);
    },
  });
}
