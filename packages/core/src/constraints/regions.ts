import { ascending, type Shape } from "../engine/primitive.js";
import { Connected } from "../engine/primitives/connected.js";
import { Adjacency } from "../engine/primitives/graph.js";
import { Within } from "../engine/primitives/within.js";
import { requireArray } from "../model/rule.js";
import type { Constraint, Graph, Total } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { readTotal } from "./arguments.js";
import { CHECK } from "./check.js";
import { buildGraphRule, type GraphLiterals, graphShape } from "./graph.js";
import type { Quota } from "./kind.js";
import { always, FALSE, flagOf, type Literal, lowerCount, not, TRUE } from "./literals.js";
import type { Lowering } from "./lowering.js";

interface Seed extends Quota {
  readonly node: number;
}

/**
 * The present nodes fall into connected regions. Each region holds exactly one of the listed nodes, which must all be
 * present, and has as many nodes as is listed with it: a number, or bounds such as `{ min: 1 }`.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed graph, or a size that is not a node with a total.
 * @example
 * ```ts
 * import { defineModel, findSolution, range, regions } from "@puzzle-kit/core";
 *
 * // In a row of five cells, an island of one at the left end and an island of three at the right.
 * const row = { nodes: range(5).map((cell) => [cell, 1] as const), edges: range(4).map((cell) => [cell, cell + 1] as const) };
 * const islands = defineModel({ domains: range(5).map(() => [0, 1]), constraints: [regions(row, [[0, 1], [4, 3]])] });
 * console.log(findSolution(islands)?.join("")); // 10111
 * ```
 */
export function regions(graph: Graph, sizes: readonly (readonly [node: number, size: Total])[]): Constraint;
export function regions(given: Graph, sizes: readonly (readonly [number, Total])[], ...rest: unknown[]): Constraint {
  const count = typeof given?.nodes === "number" ? given.nodes : given?.nodes?.length;
  const seeds = Array.from(requireArray(sizes, "the sizes of regions"), (entry, index): Seed => {
    const node = Array.isArray(entry) && entry.length === 2 ? entry[0] : -1;
    if (Number.isInteger(node) && node >= 0 && !(node >= count))
      return { node, ...readTotal(entry[1], "regions(graph, [[node, total], …])") };
    throw invalidModel(
      `size ${index} of regions must be [node, size], with a node of the graph; but it is ${show(entry)}`,
    );
  });
  return buildGraphRule(given, rest, {
    name: "regions",
    detail: seeds.map(({ node, min, max }) => `;${node} ${min} ${max}`).join(""),
    holds(graph, nodes, edges) {
      const claimed = new Set<number>();
      const fits = ({ node, min, max }: Seed): boolean => {
        if (!nodes[node] || claimed.has(node)) return false;
        const region = graph.reach(node, (edge) => edges[edge]);
        for (const member of region.nodes) claimed.add(member);
        return min <= region.nodes.length && region.nodes.length <= max;
      };
      return seeds.every(fits) && claimed.size === nodes.filter(Boolean).length;
    },
    lower(to, literals, rule) {
      // Who owns a node means nothing where the rule is broken, so as a condition it is only checked.
      if (to.isNested) return void CHECK.lower(rule, to);
      const labels = literals.nodes.map((): string[] => []);
      for (const { node, min, max } of seeds) labels[node].push(`${min} ${max}`);
      to.meaning(
        graphShape("regions", literals, (node) => `${labels[node].sort()}`),
        () => lowerOwners(to, literals, seeds),
      );
    },
  });
}

const UNNAMED: Shape = () => "owner";

/** Gives each node a flag for each region that could reach it. Those of a solution follow from which nodes are present. */
function lowerOwners(to: Lowering, literals: GraphLiterals, seeds: readonly Seed[]): void {
  const { graph, nodes, edges } = literals;
  const { starts, others } = graph;
  const isSeed = new Set(seeds.map(({ node }) => node));
  if (isSeed.size < seeds.length) return void to.reject();
  const touched = nodes.map((): number[] => []);
  for (const node of isSeed) {
    for (let at = starts[node]; at < starts[node + 1]; at++)
      if (edges[graph.edges[at]] === TRUE) touched[others[at]].push(node);
  }
  const owners = nodes.map((): Literal[] => []);
  const anyOf = (...some: Literal[]): void => lowerCount(to, some, 1, Infinity);
  for (const { node: seed, min, max } of seeds) {
    const depths = new Map([[seed, 1]]);
    for (const [node, depth] of depths) {
      for (let at = starts[node]; at < starts[node + 1] && depth + 1 <= max; at++) {
        const other = others[at];
        const isBarred = isSeed.has(other) || nodes[other] === FALSE || touched[other].some((each) => each !== seed);
        if (!depths.has(other) && !isBarred && edges[graph.edges[at]] !== FALSE) depths.set(other, depth + 1);
      }
    }
    const area = [...depths.keys()];
    const places = new Map(area.map((node, place) => [node, place]));
    const owns = area.map((node) => (node === seed ? TRUE : to.define(UNNAMED, () => {})));
    const inner: number[] = [];
    area.forEach((node, place) => {
      to.budget.tick(8);
      owners[node].push(owns[place]);
      const around: Literal[] = [];
      for (let at = starts[node]; at < starts[node + 1]; at++) {
        const edge = graph.edges[at];
        const theirs = owns[places.get(others[at]) ?? -1] ?? FALSE;
        if (others[at] === node) continue;
        around.push(theirs);
        if (theirs !== FALSE && node < others[at]) inner.push(edge);
        anyOf(not(to, owns[place]), not(to, nodes[others[at]]), not(to, edges[edge]), theirs);
      }
      if (node !== seed) anyOf(not(to, owns[place]), ...ascending([...new Set(around)]));
    });
    lowerCount(to, owns, min, max);
    if (area.length === 1) continue;
    const ends = (all: readonly number[]): number[] => inner.map((edge) => places.get(all[edge]) as number);
    const flagged = {
      graph: new Adjacency(area.length, ends(graph.from), ends(graph.to)),
      nodes: owns.map((literal) => flagOf(to, literal)),
      edges: inner.map((edge) => flagOf(to, edges[edge])),
      always: always(to),
    };
    to.custom(new Connected(flagged), UNNAMED);
    if (max < area.length && max > 2) to.speedUp(new Within(flagged, Math.floor(max)));
  }
  for (const [node, present] of nodes.entries()) lowerCount(to, [not(to, present), ...owners[node]], 1, 1);
}
