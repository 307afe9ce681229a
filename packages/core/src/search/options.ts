import type { Givens } from "../model/types.js";

/** How far a search has come. */
export interface Progress {
  /** Choices tried so far. */
  readonly nodes: number;
  /** An estimate of the part that is done, from 0 to 1. It never falls. */
  readonly fraction: number;
}

/** What every search takes. One that is stopped throws {@link SearchStoppedError}. */
export interface SearchOptions {
  /** Choices to require or forbid. */
  readonly givens?: Givens | undefined;
  /** Wall time from the call, compiling included. An AbortSignal cannot fire during synchronous work. */
  readonly timeoutMs?: number | undefined;
  /** Stops the search once it has tried more choices than this. */
  readonly maxNodes?: number | undefined;
  /** Asked every few milliseconds; `true` stops the search. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** Called about twenty times a second, and when an exhaustive search ends. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** `false` skips nothing. Never changes an answer. */
  readonly useSymmetry?: boolean | undefined;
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
