import type { State } from "../../engine/state.js";
import { CoverSearch } from "./search.js";
import type { CoverTables } from "./tables.js";

/** Where a search leaves the means to read its progress. */
interface Gauge {
  fraction: () => number;
}

/** About the nanoseconds of one node. */
export function coverNodeCost({ rowBytes }: CoverTables): number {
  return 150 + rowBytes / 8;
}

/** Counts the solutions below a state, but for its free variables. Yields between slices. */
export function* countByCover(state: State, tables: CoverTables, gauge: Gauge): Generator<undefined, bigint> {
  const search = new CoverSearch(state, tables, true);
  gauge.fraction = () => search.fraction;
  try {
    for (let total = 0n; ; yield) {
      total += BigInt(search.advance(false));
      if (search.isDone) return total;
    }
  } finally {
    search.close();
  }
}

/**
 * Yields each solution below a state, in one reused array of choices, and undefined between slices. One slice ends
 * where the budget has spent `pauseAt` nodes.
 */
export function* listByCover(
  state: State,
  tables: CoverTables,
  gauge?: Gauge,
  pauseAt = Infinity,
): Generator<Int32Array | undefined> {
  const search = new CoverSearch(state, tables, false);
  const chosen = state.chosen.slice();
  if (gauge) gauge.fraction = () => search.fraction;
  try {
    do {
      const isFound = search.advance(true, pauseAt - state.budget.nodes) > 0;
      if (!search.isDone) yield isFound ? search.solution(chosen) : undefined;
    } while (!search.isDone);
  } finally {
    search.close();
  }
}
