import type { Givens, SearchOptions } from "@puzzle-kit/core";
import type { Job } from "../command.js";

/**
 * Options that tie a search to the run: it obeys `--timeout` and `--proved-only`, and lets waiting results out while it
 * works.
 */
export function searchOptions({ deadline, flags, output }: Job, givens?: Givens): SearchOptions {
  return {
    givens,
    provedOnly: (flags as { readonly provedOnly?: boolean }).provedOnly,
    timeoutMs: deadline.remainingMs(),
    shouldStop() {
      output.flushIfStale();
      // An iterator's `timeoutMs` leaves out the time that is spent on printing its results.
      deadline.check();
      return false;
    },
  };
}
