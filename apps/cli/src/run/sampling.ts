import { type Model, verifySymmetries } from "@puzzle-kit/core";
import type { Output } from "../io/output.js";
import { errorCode } from "./failure.js";

const told = new WeakSet<Output>();

/** Says, once in a run, that a result rests on a symmetry that is not proved. */
export function noteSampling(output: Output): void {
  if (told.has(output)) return;
  told.add(output);
  output.message("note: this rests on a symmetry that is only sampled, not proved; --proved-only does without it");
}

/**
 * Whether a search that has begun relies on a sampled symmetry. One that uses symmetry has verified it by then, and the
 * verdicts are remembered. So this allows no time for verifying, which on a large board would take longer than the
 * search.
 */
export function restsOnSampling(model: Model): boolean {
  let polls = 0;
  try {
    return verifySymmetries(model, { shouldStop: () => ++polls > 4 }).includes("sampled");
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return false;
  }
}
