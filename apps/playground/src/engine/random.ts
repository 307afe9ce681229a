import { findSolution, type Solution, sample } from "@puzzle-kit/core";
import type { Reply, Requests } from "../protocol/methods.js";
import { timer, unlessStopped } from "./bounded.js";
import { foundOf } from "./browse.js";
import { keepLast } from "./last.js";
import type { Opened } from "./problem.js";

/** The first uniform draw costs about as much as a count, and later ones use what it stored. */
interface Urn {
  draws?: Iterator<Solution, undefined> | undefined;
  isLate: () => boolean;
  isOutOfReach: boolean;
}

const lastUrn = keepLast<Urn>();

/** A uniform draw if that is in reach, and otherwise the solution that a seeded search meets first. */
export function random(opened: Opened, { problem, seed, patienceMs }: Requests["random"]): Reply<"random"> {
  const { model, givens } = opened;
  const urn = lastUrn([problem, patienceMs], () => ({ isLate: () => false, isOutOfReach: false }));
  const { draws } = urn;
  urn.isLate = timer(patienceMs);
  // Set aside while it runs: draws that have thrown would next look as if there were no solution.
  urn.draws = undefined;
  const drawn = urn.isOutOfReach
    ? undefined
    : unlessStopped(() => {
        const source = draws ?? sample(model, { givens, seed, shouldStop: () => urn.isLate() });
        const next = source.next();
        urn.draws = source;
        return next;
      });
  urn.isOutOfReach = !drawn;
  const solution = drawn ? drawn.value : findSolution(model, { givens, seed });
  return solution && { ...foundOf(opened, solution), isUniform: drawn !== undefined };
}
