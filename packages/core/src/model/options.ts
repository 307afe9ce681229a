import type { Progress } from "../support/progress.js";
import type { Givens } from "./types.js";

/** What every search takes. One that is stopped throws {@link SearchStoppedError}. */
export interface SearchOptions {
  /** Choices to require or forbid. */
  readonly givens?: Givens | undefined;
  /** Time spent in the call, compiling included. An iterator is not charged for the time between its steps. */
  readonly timeoutMs?: number | undefined;
  /** Stops the search once it has tried more choices than this. */
  readonly maxNodes?: number | undefined;
  /** Asked every few milliseconds; `true` stops the search. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** Called about twenty times a second, and when an exhaustive search ends. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** `false` skips nothing. Never changes an answer. */
  readonly useSymmetry?: boolean | undefined;
  /**
   * Leaves out the declared symmetries that could not be proved, so that a false one cannot change the answer.
   * Classes are defined by all of them, so a question about classes then throws `UNSUPPORTED`.
   */
  readonly provedOnly?: boolean | undefined;
}

/** What {@link count} and {@link countClasses} take. */
export interface CountingOptions extends SearchOptions {
  /**
   * How to count. `"search"` visits solutions, `"frontier"` counts equal subproblems once, and `"merge"` does so for
   * those that are equal up to symmetry. All give the same answer, and `"auto"`, the default, estimates which is fastest.
   */
  readonly method?: "auto" | "search" | "frontier" | "merge" | undefined;
  /** Megabytes for the tables of subproblems; by default `LIMITS.memoryMb`. Past it a count is slower, and still exact. */
  readonly maxMemoryMb?: number | undefined;
}

/** What {@link solutions} takes. */
export interface SolutionsOptions extends SearchOptions {
  /** Ends, normally, after this many solutions. */
  readonly limit?: number | undefined;
  /** One solution from each class. */
  readonly upToSymmetry?: boolean | undefined;
  /** `"any"`, the default, is the fastest, and is repeatable within one version. */
  readonly order?: "any" | "lexicographic" | undefined;
}
