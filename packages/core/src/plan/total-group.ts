import type { State } from "../engine/state.js";
import { hasGivens, type Problem } from "../network/problem.js";
import { detect } from "../symmetry/found/detect.js";
import { onOpenChoices } from "../symmetry/found/open.js";
import { DETECTION } from "../symmetry/found/tuning.js";
import { type Group, listedGroup, NO_GROUP, orderOf, someGroup, wholeGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { listGroup } from "../symmetry/listed.js";
import type { Generators } from "../symmetry/verify.js";
import type { Executor } from "./executor.js";
import { repaysLargeStep } from "./planner.js";

/** About the nanoseconds, for each pair of choices, that it takes to find every symmetry that keeps the givens. */
const WHOLE_GROUP_PER_PAIR = 2000;
/** About the nanoseconds in a tick of detection. */
const TICK = 100;

/**
 * The best group to plan a total with, declared or found, as far as a search of this cost, in nanoseconds, repays
 * working it out. `isSampled` says whether it rests on a declared symmetry that has no proof.
 */
export function groupForTotal(
  problem: Problem,
  executor: Executor,
  declared: Generators,
  cost: number,
): { group: Group; isSampled: boolean } {
  const group = declaredGroup(problem, executor, declared, cost);
  // At stake is the search that the declared group leaves. Whoever declares symmetries has seldom missed any.
  const atStake = cost / Number(orderOf(group)) / (declared.permutations.length > 0 ? 4 : 1);
  const work = Math.min((DETECTION.shareOfCounting * atStake) / TICK, DETECTION.mostWork);
  const found = work >= DETECTION.leastWork ? foundGroup(problem, executor.state, work) : NO_GROUP;
  if (orderOf(found) > orderOf(group)) return { group: found, isSampled: false };
  return { group, isSampled: declared.verdicts.includes("sampled") };
}

/** It says how visible, open choices move, which is all that a plan reads. */
function foundGroup(problem: Problem, state: State, work: number): Group {
  const { network, budget } = problem;
  const { count } = network.choices;
  const detected = detect(problem, work, state);
  if (!detected) return NO_GROUP;
  const generators = onOpenChoices(state, detected.generators).slice(0, DETECTION.mostGenerators);
  if (generators.length === 0) return NO_GROUP;
  const listed = listGroup(generators, count, budget);
  if (listed) return listed;
  const isWhole = detected.generators.every((each, index) => each === generators[index]);
  const order = isWhole ? detected.order() : undefined;
  return order ? new LargeGroup(generators, count, order) : LargeGroup.from(generators, count, false, budget);
}

function declaredGroup(problem: Problem, executor: Executor, declared: Generators, cost: number): Group {
  const listed = listedGroup(problem, declared);
  if (listed || !repaysLargeStep(executor.state, cost)) return listed ?? NO_GROUP;
  const repaysWhole = hasGivens(problem) && cost > WHOLE_GROUP_PER_PAIR * problem.network.choices.count ** 2;
  return (repaysWhole ? wholeGroup : someGroup)(problem, declared);
}
