import type { Givens, SearchOptions } from "@puzzle-kit/core";
import type { Job } from "../command.js";

/** Options that tie a search to the run: it obeys `--timeout`, and lets waiting results out while it works. */
export function searchOptions({ deadline, output }: Job, givens?: Givens): SearchOptions {
  return {
    givens,
    timeoutMs: deadline.remainingMs(),
    shouldStop() {
      output.flushIfStale();
      return false;
    },
  };
}
