// Sketches of the builders that are made of conditions.

import type { Choice, Condition, Total } from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { holds } from "../brute-force.js";
import { lowered } from "./builders.js";
import { type Cut, literal, mapped, type Sketch, shorter } from "./sketch.js";

/** A condition, as a sketch holds it. */
export type Part = Choice | Sketch;

export interface GraphSketch {
  readonly nodes: number | readonly (Part | true)[];
  readonly edges: readonly (readonly [from: number, to: number, present?: Part | true])[];
}

export const GRAPH_KINDS = ["connected", "acyclic", "loop"] as const;
const GRAPH_BUILDERS = { connected: core.connected, acyclic: core.acyclic, loop: core.loop };

function isSketch(part: unknown): part is Sketch {
  return typeof part === "object" && part !== null && "constraint" in part;
}

/** Nested lists, with each sketch in them replaced by its constraint. */
function built<T>(data: unknown): T {
  return (isSketch(data) ? data.constraint : Array.isArray(data) ? data.map(built) : data) as T;
}

function printed(data: unknown, print: (nested: Sketch) => string): string {
  if (isSketch(data)) return print(data);
  return Array.isArray(data) ? `[${data.map((item) => printed(item, print)).join(", ")}]` : literal(data);
}

export function isTrue(part: Part, values: readonly number[]): boolean {
  return isSketch(part) ? holds(part.constraint, values) : values[part[0]] === part[1];
}

/** The condition after a cut; its truth, if it is a choice of a variable that is taken out. */
function cutPart(part: Part, cut: Cut): Part | boolean {
  if (isSketch(part)) return cut.rule(part);
  return cut.keeps(part[0]) ? [cut.index(part[0]), part[1]] : cut.allows(...part);
}

function asPart(part: Part | boolean): Part {
  return typeof part === "boolean" ? howMany([], part ? 0 : 1) : part;
}

function simplerParts(part: unknown): Iterable<Sketch> {
  return (isSketch(part) && part.simpler?.()) || [];
}

/** The list with one condition made simpler, or replaced by a constant or by a choice beside it. */
function* withSimpler<T>(parts: readonly (T | Sketch)[]): Generator<(T | Sketch)[]> {
  for (const [index, part] of parts.entries()) {
    if (!isSketch(part)) continue;
    for (const other of parts) if (Array.isArray(other)) yield parts.with(index, other);
    if (part.kind !== "howMany") for (const truth of [true, false]) yield parts.with(index, asPart(truth) as Sketch);
    for (const simple of simplerParts(part)) yield parts.with(index, simple);
  }
}

export function howMany(parts: readonly Part[], total: Total): Sketch {
  return {
    kind: "howMany",
    constraint: core.howMany(built(parts), total),
    source: (print) => `howMany(${printed(parts, print)}, ${literal(total)})`,
    cut(cut) {
      const after = parts.map((part) => cutPart(part, cut));
      const open = after.filter((part) => typeof part !== "boolean");
      return howMany(open, lowered(total, after.filter((part) => part === true).length));
    },
    *simpler() {
      yield* parts.filter(isSketch);
      for (const fewer of shorter(parts)) {
        yield howMany(fewer, total);
        yield howMany(fewer, lowered(total, 1));
      }
      yield* mapped(withSimpler(parts), (simple) => howMany(simple, total));
    },
  };
}

export function when(condition: Part, consequence: Part): Sketch {
  return {
    kind: "when",
    constraint: core.when(built<Condition>(condition), built<Condition>(consequence)),
    source: (print) => `when(${printed(condition, print)}, ${printed(consequence, print)})`,
    cut: (cut) => when(asPart(cutPart(condition, cut)), asPart(cutPart(consequence, cut))),
    *simpler() {
      yield* [condition, consequence].filter(isSketch);
      yield* mapped(withSimpler([condition, consequence]), ([first, second]) => when(first, second));
    },
  };
}

/** `sizes` are for `regions` alone. */
export function graphRule(
  kind: (typeof GRAPH_KINDS)[number] | "regions",
  { nodes, edges }: GraphSketch,
  sizes: readonly (readonly [node: number, size: Total])[] = [],
): Sketch {
  const graph: core.Graph = { nodes: built(nodes), edges: built(edges) };
  const remade = (changes: Partial<GraphSketch>, seeds = sizes) => graphRule(kind, { nodes, edges, ...changes }, seeds);
  const labels = typeof nodes === "number" ? [] : nodes;
  return {
    kind,
    constraint: kind === "regions" ? core.regions(graph, sizes) : GRAPH_BUILDERS[kind](graph),
    source: (print) =>
      `${kind}({ nodes: ${printed(nodes, print)}, edges: ${printed(edges, print)} }${kind === "regions" ? `, ${literal(sizes)}` : ""})`,
    cut(cut) {
      const after = (part: Part | true): Part | boolean => part === true || cutPart(part, cut);
      return remade({
        nodes: typeof nodes === "number" ? nodes : nodes.map(after).map((node) => node === true || asPart(node)),
        edges: edges.flatMap((edge): GraphSketch["edges"] => {
          if (edge[2] === undefined) return [edge];
          const present = after(edge[2]);
          return present === false ? [] : [[edge[0], edge[1], present]];
        }),
      });
    },
    *simpler() {
      yield* [...labels, ...edges.map((edge) => edge[2])].filter(isSketch);
      for (const fewer of shorter(edges)) yield remade({ edges: fewer });
      for (const gone of core.range(typeof nodes === "number" ? nodes : nodes.length)) {
        const moved = (node: number): number => (node > gone ? node - 1 : node);
        yield remade(
          {
            nodes: typeof nodes === "number" ? nodes - 1 : nodes.toSpliced(gone, 1),
            edges: edges
              .filter(([from, to]) => from !== gone && to !== gone)
              .map(([from, to, ...present]) => [moved(from), moved(to), ...present]),
          },
          sizes.filter(([node]) => node !== gone).map(([node, size]) => [moved(node), size]),
        );
      }
      for (const fewer of shorter(sizes)) yield remade({}, fewer);
      for (const [index, node] of labels.entries()) {
        if (node === true) continue;
        for (const simple of [true as const, ...simplerParts(node)])
          yield remade({ nodes: labels.with(index, simple) });
      }
      for (const [index, [from, to, present]] of edges.entries()) {
        if (present !== undefined) yield remade({ edges: edges.with(index, [from, to]) });
        for (const simple of simplerParts(present)) yield remade({ edges: edges.with(index, [from, to, simple]) });
      }
    },
  };
}
