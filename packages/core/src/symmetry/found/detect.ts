import type { State } from "../../engine/state.js";
import type { Problem } from "../../network/problem.js";
import type { Budget } from "../../support/budget.js";
import { excludedChoices } from "../dead.js";
import { automorphisms, type ColouredGraph } from "../graph/automorphisms.js";
import { isIdentity, type Permutation } from "../permutation.js";
import { Prover } from "../prove.js";
import { drawProblem, leastWork } from "./drawing.js";

export interface Detected {
  /** Each is proved, keeps the required choices and the forbidden ones, and moves no free variable. */
  readonly generators: Permutation[];
  /** The order of their group, where the search itself shows it. */
  order(): bigint | undefined;
  /** False if more work might find more. */
  readonly isComplete: boolean;
  /** The variables that nothing mentions. */
  readonly free: readonly number[];
  /** By choice: 1 if one rule excludes it. No generator moves those. */
  readonly isDead: Uint8Array;
}

/**
 * Symmetries of a problem's rules and givens, as many as about `mostWork` ticks find and prove. The drawing only
 * suggests them: whatever it gets wrong costs symmetries, and never an answer.
 *
 * For a search from `state`, those that move nothing open are left out. With no state, the proofs go on past the
 * limit, since the order of a group that lacks some of its generators is dear to work out.
 */
export function detect(problem: Problem, mostWork: number, state?: State): Detected | undefined {
  const { network, budget } = problem;
  if (4 * leastWork(network) > mostWork) return undefined;
  const end = budget.work + mostWork;
  const isDead = excludedChoices(network, budget);
  const drawing = drawProblem(problem, isDead, mostWork / 2);
  if (!drawing) return undefined;
  const { count } = network.choices;
  const found = automorphisms(drawing.graph, budget, (end - budget.work) / 2);
  const suggested = found.generators.map((each) => each.subarray(0, count)).filter((each) => !isIdentity(each));
  const prover = new Prover(network, budget, isDead);
  const isWanted = (each: Permutation): boolean =>
    !state || (budget.work < end && each.some((image, choice) => image !== choice && state.isOpen(choice)));
  const generators = suggested.filter((each) => isWanted(each) && prover.proves(each));
  const order = (): bigint | undefined => {
    if (generators.length === 0) return 1n;
    const idle = generators.length === suggested.length ? idleOrder(drawing.graph, count, budget, mostWork) : undefined;
    return idle === 1n || (idle && found.isComplete) ? found.order / idle : undefined;
  };
  return { generators, order, isComplete: found.isComplete && budget.work < end, free: drawing.free, isDead };
}

/** How many automorphisms move none of the model's own choices, such as one that swaps two copies of a graph. */
function idleOrder(graph: ColouredGraph, count: number, budget: Budget, mostWork: number): bigint | undefined {
  const colours = graph.colours.map((colour, vertex) => (vertex < count ? ~vertex : colour));
  const { order, isComplete } = automorphisms({ ...graph, colours }, budget, mostWork);
  return isComplete ? order : undefined;
}
