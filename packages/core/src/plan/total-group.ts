import { hasGivens, type Problem } from "../network/problem.js";
import { type Group, listedGroup, NO_GROUP, someGroup, wholeGroup } from "../symmetry/group.js";
import type { Generators } from "../symmetry/verify.js";
import type { Executor } from "./executor.js";
import { repaysLargeStep } from "./planner.js";

/** About the nanoseconds, for each pair of choices, that it takes to find every symmetry that keeps the givens. */
const WHOLE_GROUP_PER_PAIR = 2000;

/**
 * The best group to plan a total with, as far as a search of this cost, in nanoseconds, repays working it out.
 * `isSampled` says whether it rests on a declared symmetry that has no proof.
 */
export function groupForTotal(
  problem: Problem,
  executor: Executor,
  declared: Generators,
  cost: number,
): { group: Group; isSampled: boolean } {
  return { group: declaredGroup(problem, executor, declared, cost), isSampled: declared.verdicts.includes("sampled") };
}

function declaredGroup(problem: Problem, executor: Executor, declared: Generators, cost: number): Group {
  const listed = listedGroup(problem, declared);
  if (listed || !repaysLargeStep(executor.state, cost)) return listed ?? NO_GROUP;
  const repaysWhole = hasGivens(problem) && cost > WHOLE_GROUP_PER_PAIR * problem.network.choices.count ** 2;
  return (repaysWhole ? wholeGroup : someGroup)(problem, declared);
}
