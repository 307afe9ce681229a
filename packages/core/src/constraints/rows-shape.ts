import type { Shape } from "../engine/primitive.js";
import { type Diagram, edgesByNode } from "../engine/primitives/diagram.js";
import type { Lowering } from "./lowering.js";

/** A diagram's meaning as its set of paths, which no order of the variables hides. */
export function rowsShape(to: Lowering, variables: readonly number[], diagram: Diagram): Shape {
  return (names) => {
    const edges = edgesByNode(diagram);
    const rows: string[] = [];
    const row = new Int32Array(variables.length);
    // Edges to follow, each with its layer.
    const waiting = (edges[diagram.root] ?? []).map((edge) => [edge, 0]);
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [edge, layer] = next;
      names.budget.tick();
      row[layer] = names.of(to.firstOf(variables[layer]) + diagram.indices[edge]);
      if (layer === row.length - 1) rows.push(row.slice().sort().join());
      for (const onward of edges[diagram.targets[edge]]) waiting.push([onward, layer + 1]);
    }
    return `rows ${rows.sort().join(";")}`;
  };
}
