import { findShortage } from "../engine/counting.js";
import type { State } from "../engine/state.js";
import { Search } from "../methods/backtrack/search.js";
import { offered } from "./refuter.js";

const PROBED_FAILURES = 100;

export const hasShortage = /* @__PURE__ */ offered(findShortage);

/** The same, unless a short search shows that there is no need to ask. */
export function isHopeless(state: State): boolean {
  const search = new Search(state, { skipsFree: true });
  let status = "paused";
  while (status === "paused" && search.failures < PROBED_FAILURES) {
    status = search.run(search.nodes + 64, PROBED_FAILURES);
    state.budget.tick(256);
  }
  search.close();
  return status === "paused" && hasShortage(state);
}
