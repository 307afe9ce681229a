import type { State } from "../engine/state.js";
import { fewestCandidates, firstVisible } from "../methods/backtrack/branching.js";
import { Search } from "../methods/backtrack/search.js";
import { Learner } from "../methods/learning/learner.js";
import { type Problem, rootState } from "../network/problem.js";
import { conjugates } from "../symmetry/conjugates.js";
import { detect } from "../symmetry/found/detect.js";
import { onOpenChoices } from "../symmetry/found/open.js";
import { DETECTION } from "../symmetry/found/tuning.js";
import { LargeGroup } from "../symmetry/large.js";
import type { Permutation } from "../symmetry/permutation.js";
import type { Shortcut } from "./finder.js";
import { breakingClauses, tightOrder } from "./lex-leader.js";

/** Levels of the plain search that use the group. The walk over them is recursive. */
const DEEPEST = 100;

/**
 * Searches that skip the images of what they have tried, once a search has gone on long enough to pay for looking for
 * symmetries. They have a state and a learner of their own, so nothing that rests on symmetry reaches another search.
 */
export function symmetricShortcut(problem: Problem): Shortcut {
  const start = spentOn(problem);
  // Most searches that come this far are of puzzles with no symmetry, so the first look comes later than for a count.
  let wanted = 3 * DETECTION.leastWork;
  let known = 0;
  let searches: Shortcut | undefined;
  return (conflicts) => {
    const work = Math.min(DETECTION.shareOfRefuting * (spentOn(problem) - start), DETECTION.mostWork);
    if (work >= wanted) {
      const state = rootState(problem);
      if (!state) return "none";
      const detected = detect(problem, work, state);
      wanted = detected?.isComplete ? Infinity : 3 * work;
      const generators = onOpenChoices(state, detected?.generators ?? []);
      if (generators.length > known) [searches, known] = [inTurns(state, generators, work), generators.length];
    }
    return searches?.(conflicts);
  };
}

/** In ticks. A node is the dearer, the more keys a choice claims. */
function spentOn({ budget, network }: Pick<Problem, "budget" | "network">): number {
  return budget.work + budget.nodes * (12 + (2 * network.keys.claimed.length) / Math.max(network.choiceCount, 1));
}

/**
 * Turns of equal work. Learning under clauses that prefer a solution to its images is far the better for 0/1 models,
 * and branching on orbits for colourings.
 */
function inTurns(state: State, generators: readonly Permutation[], work: number): Shortcut {
  const { network, budget } = state;
  const { extra, clauses } = breakingClauses(state, conjugates(generators, budget), tightOrder(state, work));
  const learner = new Learner(network, budget, state.live.slice(), extra);
  for (const clause of clauses) learner.addClause(clause);
  const some = generators.slice(0, DETECTION.mostGenerators);
  const plain = branchOnOrbits(state, LargeGroup.from(some, network.choices.count, false, budget));
  let lead = 0;
  return (conflicts) => {
    lead -= spentOn(state);
    const status = learner.solve([], conflicts);
    if (status !== "paused") return status === "found" ? learner.chosen() : status;
    const end = 2 * spentOn(state) + lead;
    do {
      const { done, value } = plain.next();
      if (done) return value ? state.chosen.slice() : "none";
    } while (spentOn(state) < end);
    lead = end - spentOn(state);
    return "paused";
  };
}

/**
 * Yields every few nodes, and returns whether the state then holds a solution. The group keeps all that was decided:
 * so where no solution makes a choice, none makes any of its orbit.
 */
function* branchOnOrbits(state: State, group: LargeGroup): Generator<void, boolean> {
  const { keys, budget } = state;
  const { roots } = group;
  while (group.order > 1n && state.depth < DEEPEST) {
    const first = firstVisible(state, 0);
    if (first >= keys.constrainedEnd) break;
    const [choice] = state.candidates(fewestCandidates(state, first));
    budget.countNode();
    if (state.enter({ take: [choice], drop: [] }) && (yield* branchOnOrbits(state, group.stabiliser(choice, budget))))
      return true;
    state.pop();
    const drop = group.moves(choice) ? [...roots.keys()].filter((other) => roots[other] === roots[choice]) : [choice];
    if (!(state.decide({ take: [], drop }) && state.propagate())) return false;
    yield;
  }
  const search = new Search(state);
  for (let status = "paused"; status === "paused"; yield) {
    const before = search.nodes;
    status = search.run(before + 64);
    budget.spend(search.nodes - before);
    if (status === "leaf") return true;
  }
  search.close();
  return false;
}
