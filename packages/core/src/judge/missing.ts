import { count } from "../api/count.js";
import { solutions } from "../api/solutions.js";
import type { Solution } from "../model/types.js";
import { PuzzleKitError } from "../support/errors.js";
import { identityOf, solves } from "./interpret.js";
import { EXAMPLES, type Subject } from "./types.js";

/**
 * How many solutions are not among those `seen`, and the first of them. A count that rests on a sampled symmetry is
 * held against the list of solutions, as far as the answers reach into it.
 */
export function findMissing(
  { model, instance, sample, limits, isSampled }: Subject,
  seen: ReadonlyMap<string, unknown>,
): { missing: bigint; absent: Solution[] } {
  const total = sample ? count(model, limits()) : 0n;
  const missing = total - BigInt(seen.size);
  const wanted = Math.min(EXAMPLES, Number(missing));
  const enough = isSampled() && missing <= EXAMPLES ? wanted + 1 : wanted;
  const absent: Solution[] = [];
  for (const solution of enough > 0 ? solutions(model, limits()) : []) {
    if (!seen.has(identityOf(model, solution)) && absent.push(solution) === enough) break;
  }
  if (absent.length === wanted && absent.every((solution) => solves(model, instance, solution))) {
    return { missing, absent };
  }
  const clash = `the count of ${total} solutions disagrees with the ${seen.size} that the answers hold and the rest that were found`;
  throw isSampled()
    ? new PuzzleKitError("FALSE_SYMMETRY", `a sampled symmetry is false: ${clash}`)
    : new PuzzleKitError("INVALID_MODEL", `${clash}; does a propagate remove a value that its check accepts?`);
}
