import { ascending, type Names, type Shape } from "../engine/primitive.js";
import type { FlaggedGraph } from "../engine/primitives/connected.js";
import { Adjacency } from "../engine/primitives/graph.js";
import { type Rule, requireArray } from "../model/rule.js";
import type { Condition, Constraint, Graph } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { isRecord } from "../support/fields.js";
import { LIMITS } from "../support/limits.js";
import { requireNoMore } from "./arguments.js";
import { buildCompound, type Nested, readCondition } from "./conditions.js";
import { always, flagOf, type Literal } from "./literals.js";
import type { Lowering } from "./lowering.js";

/** A graph's own conditions, compiled. An edge also needs both its ends. */
export interface GraphLiterals {
  readonly graph: Adjacency;
  readonly nodes: readonly Literal[];
  readonly edges: readonly Literal[];
}

/** A rule about a graph. `holds` is told which nodes are present, and which edges, ends included. */
export interface GraphRule {
  readonly name: string;
  /** All that defines it besides the graph. */
  readonly detail?: string;
  holds(graph: Adjacency, nodes: readonly boolean[], edges: readonly boolean[]): boolean;
  lower(to: Lowering, literals: GraphLiterals, rule: Rule): void;
}

export function buildGraphRule(
  given: Graph,
  rest: readonly unknown[],
  { name, detail = "", holds, lower }: GraphRule,
): Constraint {
  const form = `${name}({ nodes, edges: [[from, to, condition], …] })`;
  requireNoMore(rest, form);
  if (!isRecord(given)) throw invalidModel(`write ${form}; the graph is ${show(given)}`);
  if (given.directed) throw invalidModel(`the graph of ${name} is undirected; for a directed tour, use circuit`);
  const read = (condition: Condition | true, what: string, index: number): Nested =>
    condition === true || readCondition(condition, () => `the condition of ${what} ${index} of ${name}`);
  const count = Array.isArray(given.nodes) ? given.nodes.length : (given.nodes as number);
  if (!Number.isInteger(count) || count < 0 || count > LIMITS.choices) {
    throw invalidModel(
      `the nodes of ${name} must be a number, or a condition for each; but they are ${show(given.nodes)}`,
    );
  }
  const nodes = Array.from({ length: count }, (_, node) =>
    read(typeof given.nodes === "number" || given.nodes[node], "node", node),
  );
  const edges = Array.from(requireArray(given.edges, `the edges of ${name}`), (edge, index) => {
    const isNode = (node: number): boolean => Number.isInteger(node) && node >= 0 && node < count;
    if (!Array.isArray(edge) || edge.length > 3 || !isNode(edge[0]) || !isNode(edge[1])) {
      throw invalidModel(
        `edge ${index} of ${name} must be [from, to] or [from, to, condition], among ${count} nodes counted from 0; but it is ${show(edge)}`,
      );
    }
    return read(edge[2] === undefined || edge[2], "edge", index);
  });
  const [from, to] = [given.edges.map((edge) => edge[0]), given.edges.map((edge) => edge[1])];
  const graph = new Adjacency(count, from, to);
  return buildCompound([...nodes, ...edges], {
    name,
    definition: () => `${count};${from};${to}${detail}`,
    holds: (truths) =>
      holds(
        graph,
        truths.slice(0, count),
        from.map((node, edge) => truths[count + edge] && truths[node] && truths[to[edge]]),
      ),
    lower: (into, literals, rule) =>
      lower(into, { graph, nodes: literals.slice(0, count), edges: literals.slice(count) }, rule),
  });
}

export function flagged(to: Lowering, { graph, nodes, edges }: GraphLiterals): FlaggedGraph {
  const flags = (literals: readonly Literal[]): FlaggedGraph["nodes"] => literals.map((literal) => flagOf(to, literal));
  return { graph, nodes: flags(nodes), edges: flags(edges), always: always(to) };
}

/** Rounds in which nodes are told apart by their neighbours. One is enough where the conditions differ. */
const MOST_ROUNDS = 64;

/** The whole labelled graph as text, with its nodes numbered by their surroundings rather than by their index. */
export function graphShape(
  name: string,
  { graph, nodes, edges }: GraphLiterals,
  tagOf?: (node: number) => string,
): Shape {
  return (names: Names) => {
    const label = (literal: Literal): number => (literal < 0 ? literal : names.of(literal));
    const [nodeLabels, edgeLabels] = [
      nodes.map((literal, node) => names.intern(`${label(literal)} ${tagOf?.(node)}`)),
      edges.map(label),
    ];
    let colours = nodeLabels;
    for (
      let round = 0, classes = 0;
      round < MOST_ROUNDS && classes < new Set(colours).size && classes < nodes.length;
      round++
    ) {
      classes = new Set(colours).size;
      colours = colours.map((colour, node, before) => {
        const around: string[] = [];
        for (let at = graph.starts[node]; at < graph.starts[node + 1]; at++) {
          around.push(`${edgeLabels[graph.edges[at]]}:${before[graph.others[at]]}`);
        }
        return names.intern(`node ${colour} ${around.sort()}`);
      });
    }
    const order = [...nodes.keys()].sort((a, b) => colours[a] - colours[b]);
    const rank = new Map(order.map((node, place) => [node, place]));
    const ends = (edge: number): number[] =>
      ascending([graph.from[edge], graph.to[edge]].map((node) => rank.get(node) as number));
    const lines = edgeLabels.map((each, edge) => `${ends(edge)}:${each}`).sort();
    return `${name} ${order.map((node) => nodeLabels[node])};${lines.join(" ")}`;
  };
}
