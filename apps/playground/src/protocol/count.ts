import * as v from "valibot";
import { MOST } from "./limits.js";
import type { Problem } from "./problem.js";
import { big, fraction, list, natural, text } from "./shapes.js";

export interface CountQuery {
  readonly problem: Problem;
  readonly classes: boolean;
  /** Passes over the plugin's special counter, and the engine's other methods. */
  readonly searchOnly: boolean;
  readonly gpu?: boolean;
}

export interface CountRequests {
  plan: CountQuery;
  run: { readonly query: CountQuery; readonly units: readonly unknown[] };
  /** `units` starts a run, and each request takes one step of it. */
  gpu: { readonly query: CountQuery; readonly units?: readonly unknown[] };
  finish: { readonly query: CountQuery; readonly sums: readonly bigint[] };
}

export const COUNT_REPLIES = {
  plan: v.object({ method: text, units: list(v.unknown(), MOST.units), shares: list(v.number(), MOST.units) }),
  /** The sums over the first `done` units, and how far the next has come if it was begun. */
  run: v.object({
    done: natural,
    sums: list(big, 10_000),
    part: v.optional(fraction),
  }),
  /** No `reports` once the run is over. */
  gpu: v.object({
    adapter: text,
    reports: v.optional(list(v.object({ index: natural, fraction, sums: v.optional(list(big, 10_000)) }), MOST.units)),
  }),
  finish: v.object({ total: big, classes: v.optional(big), symmetry: v.optional(text) }),
};
