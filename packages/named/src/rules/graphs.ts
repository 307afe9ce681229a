import type { Condition, Constraint, Graph, Key, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { refuse, requireFields, requireFunction, requireNoMore, show, toArray, unknown } from "../refuse.js";
import { arePlain, indices, Scope } from "../scope.js";
import type { NamedCondition, Variable } from "../types.js";

/** An undirected graph, of which each solution has some part. A node is a name, a number or a variable. */
export interface NamedGraph<Node extends Key | Variable> {
  /** Every node, once. A list or a grid of variables will do. */
  readonly nodes: Iterable<Node>;
  /** The condition on which a node is present. Without it, all are. */
  readonly present?: ((node: Node) => NamedCondition | true) | undefined;
  /** Each edge's ends, and the condition on which it is present. It needs both its ends too. */
  readonly edges: Iterable<
    readonly [from: NoInfer<Node>, to: NoInfer<Node>, present?: NamedCondition | true | undefined]
  >;
}

function buildGraph(
  builder: string,
  given: NamedGraph<never>,
  rest: readonly unknown[],
  build: (graph: Graph, position: (node: unknown) => number) => Constraint,
): Constraint {
  requireNoMore(rest, `${builder}({ nodes, present, edges }${builder === "regions" ? ", sizes" : ""})`);
  requireFields(given, `the graph of ${builder}`, ["nodes", "present", "edges"]);
  const scope = new Scope(builder);
  const { present = () => true } = given;
  requireFunction(present, `the present of ${builder}`);
  const read = (condition: unknown, what: string): Condition | true =>
    condition === true || scope.condition(condition, `the condition of ${what} of ${builder}`);
  const positions = new Map<unknown, number>();
  const nodes = toArray(given.nodes, `the nodes of ${builder}`).map((node, at) => {
    if (Array.isArray(node)) refuse(`a node of ${builder} is a name or a variable; give its condition in present`);
    if (positions.set(node, at).size <= at) refuse(`the nodes of ${builder} hold ${show(node)} twice`);
    return read(present(node), `node ${show(node)}`);
  });
  const position = (node: unknown): number =>
    positions.get(node) ?? unknown(`the graph of ${builder} has no node`, node, positions.keys());
  const edges = toArray(given.edges, `the edges of ${builder}`).map((edge, at) => {
    if (!Array.isArray(edge) || edge.length > 3) refuse(`edge ${at} of ${builder} must be [from, to, condition?]`);
    return [position(edge[0]), position(edge[1]), read(edge[2] === undefined || edge[2], `edge ${at}`)] as const;
  });
  return scope.finish(build({ nodes, edges }, position));
}

/**
 * The present nodes are in one piece, or there are none.
 *
 * @throws `INVALID_MODEL` for a malformed graph, or an edge to an unknown node.
 * @example
 * ```ts
 * import { connected, grid, namedModel } from "@puzzle-kit/named";
 *
 * const islands = namedModel({
 *   variables: { cell: grid(2, 2, ["sea", "land"]) },
 *   constraints: ({ cell }) => [connected({ nodes: cell, present: (each) => each.is("land"), edges: cell.neighbours })],
 * });
 * console.log(islands.count()); // 14n
 * ```
 */
export function connected<const Node extends Key | Variable>(graph: NamedGraph<Node>): Constraint;
export function connected(graph: unknown, ...rest: unknown[]): Constraint {
  return buildGraph("connected", graph as never, rest, (numbered) => core.connected(numbered));
}

/**
 * The present edges form no cycle.
 *
 * @throws `INVALID_MODEL` for a malformed graph, or an edge to an unknown node.
 * @example
 * ```ts
 * import { acyclic, namedModel } from "@puzzle-kit/named";
 *
 * const roads = namedModel({
 *   variables: { bypass: ["open", "shut"] },
 *   constraints: ({ bypass }) => [
 *     acyclic({ nodes: ["A", "B", "C"], edges: [["A", "B"], ["B", "C"], ["A", "C", bypass.is("open")]] }),
 *   ],
 * });
 * console.log(roads.findSolution()); // { bypass: 'shut' }
 * ```
 */
export function acyclic<const Node extends Key | Variable>(graph: NamedGraph<Node>): Constraint;
export function acyclic(graph: unknown, ...rest: unknown[]): Constraint {
  return buildGraph("acyclic", graph as never, rest, (numbered) => core.acyclic(numbered));
}

/**
 * The present edges form exactly one cycle.
 *
 * @throws `INVALID_MODEL` for a malformed graph, or an edge to an unknown node.
 * @example
 * ```ts
 * import { grid, loop, namedModel } from "@puzzle-kit/named";
 *
 * const tracks = namedModel({
 *   variables: { cell: grid(2, 3, ["grass", "track"]) },
 *   constraints: ({ cell }) => [loop({ nodes: cell, present: (each) => each.is("track"), edges: cell.neighbours })],
 * });
 * console.log(tracks.count()); // 2n
 * ```
 */
export function loop<const Node extends Key | Variable>(graph: NamedGraph<Node>): Constraint;
export function loop(graph: unknown, ...rest: unknown[]): Constraint {
  return buildGraph("loop", graph as never, rest, (numbered) => core.loop(numbered));
}

/**
 * The present nodes fall into connected regions, each with exactly one of the listed nodes and the size listed with it.
 *
 * @throws `INVALID_MODEL` for a malformed graph, or a size for an unknown node.
 * @example
 * ```ts
 * import { grid, namedModel, regions } from "@puzzle-kit/named";
 *
 * const strip = namedModel({
 *   variables: { cell: grid(1, 5, ["~", "#"]) },
 *   constraints: ({ cell }) => [
 *     regions({ nodes: cell, present: (each) => each.is("#"), edges: cell.neighbours }, [[cell.at(0, 0), 1], [cell.at(0, 4), 3]]),
 *   ],
 * });
 * console.log(strip.findSolution()?.cell[0].join("")); // #~###
 * ```
 */
export function regions<const Node extends Key | Variable>(
  graph: NamedGraph<Node>,
  sizes: Iterable<readonly [node: NoInfer<Node>, size: Total]>,
): Constraint;
export function regions(graph: unknown, sizes: Iterable<readonly [unknown, Total]>, ...rest: unknown[]): Constraint {
  return buildGraph("regions", graph as never, rest, (numbered, position) => {
    const seeds = toArray(sizes, "the sizes of regions").map((entry, at) => {
      if (!Array.isArray(entry) || entry.length !== 2) refuse(`size ${at} of regions must be [node, size]`);
      return [position(entry[0]), entry[1]] as const;
    });
    return core.regions(numbered, seeds);
  });
}

/**
 * One tour through all the variables. In a list with named keys, each value is the key of the one that comes next.
 * Values that are numbers are positions in `variables`, from 0.
 *
 * @throws `INVALID_MODEL` for strings, unless they are the keys of one whole list.
 * @example
 * ```ts
 * import { circuit, list, namedModel } from "@puzzle-kit/named";
 *
 * const towns = ["Ayr", "Bath", "Cork", "Deal"] as const;
 * const trips = namedModel({ variables: { after: list(towns, towns) }, constraints: ({ after }) => [circuit(after)] });
 * console.log(trips.count()); // 6n
 * ```
 */
export function circuit(variables: Iterable<Variable>): Constraint;
export function circuit(variables: Iterable<Variable>, ...rest: unknown[]): Constraint {
  requireNoMore(rest, "circuit(variables)");
  const scope = new Scope("circuit");
  const handles = scope.variables(variables);
  if (arePlain(handles)) return scope.finish(core.circuit(indices(handles)));
  const { name, axes, coding, handles: all } = handles[0].group;
  const given = new Set(handles);
  if (axes.length !== 1 || handles.length !== all.length || !all.every((handle) => given.has(handle))) {
    refuse("circuit needs one whole list whose values are its keys, or else values that are positions from 0");
  }
  for (const value of coding.values) axes[0].position(value, `in circuit, ${name}`);
  return scope.finish(core.circuit(indices(all)));
}
