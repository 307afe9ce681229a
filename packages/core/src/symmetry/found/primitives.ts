import type { Form } from "../../engine/form.js";
import type { Network, Posted } from "../../engine/network.js";
import type { Names, Primitive } from "../../engine/primitive.js";
import type { Adjacency } from "../../engine/primitives/graph.js";
import type { Canvas } from "./canvas.js";
import { drawDiagram, drawRefusals, type Layers } from "./diagrams.js";
import { drawSum, normalSums } from "./sums.js";

/** Draws a primitive that is no mere speed-up. A diagram is drawn by its rows if they hold at most `mostEntries`. */
export function drawPosted(canvas: Canvas, network: Network, posted: Posted, mostEntries: number): void {
  const { first, variableOf, choices } = network;
  const { isDead } = canvas;
  const { defines } = posted;

  /** Where a diagram ends in a verdict, the rows that end in a yes say it all. */
  const layersOf = ({ variables }: Primitive, { diagram }: Form & { is: "diagram" }): Layers => ({
    diagram,
    firsts: variables.map((variable) => first[variable]),
    isLive: (choice) => (variableOf[choice] === defines ? choice > first[defines] : !isDead[choice]),
  });

  const drawGraph = (name: string, { from, to }: Adjacency, nodes: number[][], edges: number[][]): number => {
    const vertices = nodes.map((flags) => canvas.add(`${name} node`, flags));
    for (const [edge, flags] of edges.entries())
      canvas.add(`${name} edge`, [...flags, vertices[from[edge]], vertices[to[edge]]]);
    return canvas.add(name, vertices);
  };
  const up = ({ yes }: { readonly yes: number }): number[] => [canvas.literal(yes)];

  /** The vertex for whether it holds. */
  const draw = (primitive: Primitive, form: Form | undefined): number => {
    const { variables } = primitive;
    switch (form?.is) {
      case "diagram":
        return drawDiagram(canvas, layersOf(primitive, form), mostEntries);
      case "connected":
      case "acyclic":
        return drawGraph(form.is, form.flagged.graph, form.flagged.nodes.map(up), form.flagged.edges.map(up));
      case "loop":
        return drawGraph("loop", form.graph, new Array(form.graph.nodeCount).fill([]), form.edges.map(up));
      case "tour": {
        // A node is the arcs that leave it and those that enter. The two sides look alike, since a tour can be reversed.
        const sides = [0, 1].map(() => variables.map(() => canvas.add("arcs")));
        for (const [node, leaving] of sides[0].entries()) canvas.join(leaving, sides[1][node]);
        for (const [arc, choice] of form.arcs.choices.entries()) {
          if (isDead[choice]) continue;
          canvas.join(choice, sides[0][form.arcs.tails[arc]]);
          canvas.join(choice, sides[1][form.arcs.heads[arc]]);
        }
        canvas.budget.tick(form.arcs.choices.length);
        return canvas.add("tour", [canvas.add("side", sides[0]), canvas.add("side", sides[1])]);
      }
      case "reified":
        return canvas.set("if", [draw(form.inner, form.inner.form?.()), ...up(form.flag)]);
      default: {
        // All that is known of an opaque test is that it gives the same answers for the same values in the same places.
        const places = variables.flatMap((variable, place) =>
          choices.values[variable].map((_value, at) =>
            canvas.set(`place ${place} ${at}`, [canvas.literal(first[variable] + at)]),
          ),
        );
        return canvas.set(`test ${identityOf(network, posted, canvas)}`, places);
      }
    }
  };

  const { primitive } = posted;
  const form = primitive.form?.();
  const linear = form?.is === "cage" ? asLinear(network, primitive, form) : form;
  if (linear?.is === "linear") {
    canvas.budget.tick(linear.terms.reduce((all, { weights }) => all + weights.length, 0));
    for (const sum of normalSums(linear.terms, linear.min, linear.max, isDead)) drawSum(canvas, sum);
  } else if (!(form?.is === "diagram" && defines < 0 && drawRefusals(canvas, layersOf(primitive, form), mostEntries))) {
    canvas.set("holds", [draw(primitive, form)]);
  }
}

/** The sum that a cage was made from, with the bounds that its sets reach. */
function asLinear({ first, choices }: Network, { variables }: Primitive, { bits, sets }: Form & { is: "cage" }): Form {
  const terms = variables.map((variable) => ({ variable, first: first[variable], weights: choices.values[variable] }));
  const values = new Map(terms.flatMap(({ weights }, place) => weights.map((value, at) => [bits[place][at], value])));
  const totals = sets.map((set) => [...values].reduce((total, [bit, value]) => total + (set & bit ? value : 0), 0));
  return { is: "linear", terms, min: Math.min(...totals), max: Math.max(...totals) };
}

/** What a test's shape says when all choices have one name: which function it is, but not where it applies. */
function identityOf(
  { lowered, choices }: Network,
  { defines, constraint }: Posted,
  { budget, isDead }: Canvas,
): string {
  const { first, variableOf, variableCount, count } = choices;
  const name = (): number => count;
  const names: Names = { budget, first, variableOf, isDead, never: count, always: count, of: name, intern: name };
  const shapes = defines < 0 ? lowered.shapes.get(constraint) : [lowered.definitions[defines - variableCount]];
  return String(shapes?.map((shape) => shape(names)));
}
