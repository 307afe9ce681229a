import type { View } from "../../engine/primitive.js";
import { type Diagram, edgesByNode, reverse } from "../../engine/primitives/diagram.js";
import { MOST_ROWS } from "../prove.js";
import { pathCounts, rowsOf } from "../rows.js";
import type { Canvas } from "./canvas.js";

/** A diagram, and the choices that it reads: by layer, the first; and which of them count. */
export interface Layers {
  readonly diagram: Diagram;
  readonly firsts: readonly number[];
  readonly isLive: View;
}

/**
 * The vertex for whether a diagram holds. Its rows show every symmetry. Where they hold more than `mostEntries`
 * choices, its nodes still show those of the values, and those of its reverse show a mirror.
 */
export function drawDiagram(canvas: Canvas, { diagram, firsts, isLive }: Layers, mostEntries: number): number {
  const rows = rowsOf(diagram, firsts, isLive, mostEntries, canvas.budget);
  if (rows) {
    const all = rows.map((row) =>
      canvas.set(
        "row",
        row.map((choice) => canvas.literal(choice)),
      ),
    );
    return canvas.set("rows", all);
  }
  const reversed = reverse(diagram, canvas.budget);
  const roots = [drawNodes(canvas, { diagram, firsts, isLive })];
  if (reversed) roots.push(drawNodes(canvas, { diagram: reversed, firsts: firsts.toReversed(), isLive }));
  return canvas.set("paths", roots);
}

function drawNodes(canvas: Canvas, { diagram, firsts, isLive }: Layers): number {
  const { starts, sources, targets, indices } = diagram;
  const vertices = [canvas.set("end", [])];
  for (let layer = firsts.length - 1; layer >= 0; layer--) {
    const height = firsts.length - layer;
    for (let edge = starts[layer]; edge < starts[layer + 1]; ) {
      const source = sources[edge];
      const ways: number[] = [];
      for (; sources[edge] === source; edge++) {
        const choice = firsts[layer] + indices[edge];
        if (isLive(choice)) ways.push(canvas.set(`way ${height}`, [canvas.literal(choice), vertices[targets[edge]]]));
      }
      vertices[source] = canvas.set(`node ${height}`, ways);
    }
  }
  return vertices[diagram.root];
}

/** Draws the combinations that a small diagram refuses, if those are the fewer. False if it does not. */
export function drawRefusals(canvas: Canvas, { diagram, firsts, isLive }: Layers, mostEntries: number): boolean {
  const { sizes, indices, targets, root } = diagram;
  if (sizes.reduce((a, b) => a * b, 1) > MOST_ROWS) return false;
  const open = firsts.map((first, layer) => Array.from({ length: sizes[layer] }, (_, at) => first + at).filter(isLive));
  const paths = pathCounts(diagram, firsts, isLive, canvas.budget)[root];
  const refused = open.reduce((all, { length }) => all * length, 1) - paths;
  if (refused >= paths || refused * firsts.length > mostEntries) return false;
  const edges = edgesByNode(diagram);
  const follow = (node: number, row: number[]): void => {
    const layer = row.length;
    canvas.budget.tick(2);
    if (layer === firsts.length) return void (node < 0 && canvas.set("refused", row));
    for (const choice of open[layer]) {
      const edge = edges[node]?.find((each) => indices[each] === choice - firsts[layer]);
      follow(edge === undefined ? -1 : targets[edge], [...row, choice]);
    }
  };
  follow(root, []);
  return true;
}
