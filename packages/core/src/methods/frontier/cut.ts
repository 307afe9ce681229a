import type { State } from "../../engine/state.js";
import { isLocalTie, statesAlong, statesAt } from "./hypergraph.js";
import type { Order } from "./order.js";
import type { Part } from "./parts.js";

/**
 * The variables to branch on where a part's states do not fit: those along the frontier, halfway through the work.
 * Each that is set narrows that frontier, and all of them leave two parts. Visible ones come first, while any is open.
 */
export function cutOf(state: State, part: Part, { variables, cuts }: Order): number[] {
  const { network } = state;
  let middle = 0;
  for (let left = statesAlong(cuts) / 2; middle < cuts.length - 1; middle++) {
    left -= statesAt(cuts[middle]);
    if (left <= 0) break;
  }
  const behind = new Set(variables.slice(0, middle));
  const along = new Set([variables[middle]]);
  for (const tie of part.ties) {
    const read = isLocalTie(tie, variables.length) ? tie.variables.filter((variable) => behind.has(variable)) : [];
    if (read.length < tie.variables.length) for (const variable of read) along.add(variable);
  }
  const visible = variables.filter((variable) => network.isVisible(variable));
  const cut = (visible.length > 0 ? visible : variables).filter((variable) => along.has(variable));
  return cut.length > 0 ? cut : [visible[visible.length >> 1]];
}
