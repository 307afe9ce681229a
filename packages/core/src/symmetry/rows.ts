import type { View } from "../engine/primitive.js";
import { type Diagram, edgesByNode } from "../engine/primitives/diagram.js";
import type { Budget } from "../support/budget.js";

/** The most choices, over all its rows, for which a diagram is compared row by row. */
export const MOST_ENTRIES = 65_536;

/** By node: how many paths of live choices lead from it to the end. `firsts` has each layer's first choice. */
export function pathCounts(diagram: Diagram, firsts: readonly number[], isLive: View, budget: Budget): Float64Array {
  const { starts, sources, targets, indices } = diagram;
  const counts = new Float64Array(diagram.nodeMarks.length);
  counts[0] = 1;
  budget.tick(1 + (sources.length >> 2));
  for (let layer = firsts.length - 1; layer >= 0; layer--) {
    for (let edge = starts[layer]; edge < starts[layer + 1]; edge++)
      if (isLive(firsts[layer] + indices[edge])) counts[sources[edge]] += counts[targets[edge]];
  }
  return counts;
}

/** A diagram's paths of live choices, or undefined if they hold more than `mostEntries` choices in all. */
export function rowsOf(
  diagram: Diagram,
  firsts: readonly number[],
  isLive: View,
  mostEntries: number,
  budget: Budget,
): number[][] | undefined {
  const counts = pathCounts(diagram, firsts, isLive, budget);
  if (counts[diagram.root] * firsts.length > mostEntries) return undefined;
  const edges = edgesByNode(diagram);
  const rows: number[][] = [];
  const row = [...firsts];
  // Edges to follow, each with its layer.
  const waiting = edges[diagram.root].map((edge) => [edge, 0]);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [edge, layer] = next;
    budget.tick();
    row[layer] = firsts[layer] + diagram.indices[edge];
    if (!isLive(row[layer]) || counts[diagram.targets[edge]] === 0) continue;
    if (layer === row.length - 1) rows.push([...row]);
    for (const onward of edges[diagram.targets[edge]]) waiting.push([onward, layer + 1]);
  }
  return rows;
}
