import type { Problem } from "../network/problem.js";
import { type Group, listedGroup, NO_GROUP, orderOf } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import type { Generators } from "../symmetry/verify.js";
import type { Rival } from "./choose.js";
import type { Executor } from "./executor.js";
import { type Part, planInSteps } from "./planner.js";
import { groupForTotal } from "./total-group.js";

/** Planning gains all of a listed group's order, and very roughly this power of a large one's. */
const LARGE_GROUP_GAIN = 0.75;
/** In nanoseconds. A search that looks shorter than this is planned for so many ticks, to see whether it really is. */
const LONG_SEARCH = 1e11;
const PROBING_TICKS = 2e6;

export function costUnder(group: Group, cost: number): number {
  const order = Math.min(Number(orderOf(group)), Number.MAX_VALUE);
  return cost / (group instanceof LargeGroup ? order ** LARGE_GROUP_GAIN : order);
}

/** The search for a total, under the best group that it repays finding. Without `declared`, it uses none. */
export class SymmetricSearch implements Rival {
  group: Group = NO_GROUP;
  /** Whether the group rests on a symmetry that has no proof. */
  isSampled = false;
  readonly declaredOrder: number | undefined;
  private steps: ReturnType<typeof planInSteps> | undefined;
  private readonly planned: Part[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly executor: Executor,
    private readonly declared: Generators | undefined,
  ) {
    this.declaredOrder = declared ? listedGroup(problem, declared)?.length : 1;
  }

  estimate(cost: number): number {
    const { problem, executor, declared } = this;
    if (!declared) return cost;
    ({ group: this.group, isSampled: this.isSampled } = groupForTotal(problem, executor, declared, cost));
    const rough = costUnder(this.group, cost);
    if (!(this.group instanceof LargeGroup) || rough > LONG_SEARCH) return rough;
    this.steps = planInSteps(executor, this.group, false);
    let atStake = 0;
    for (const end = problem.budget.work + PROBING_TICKS; problem.budget.work < end; ) {
      const { done, value } = this.steps.next();
      if (done) return atStake;
      if (!value) continue;
      this.planned.push(value);
      atStake += value.atStake;
    }
    return LONG_SEARCH;
  }

  /** Once, after `estimate`. */
  parts(): Part[] {
    if (!this.declared) return [{ take: [], drop: [], weight: 1n, isReduced: true }];
    for (const part of this.steps ?? planInSteps(this.executor, this.group, false)) if (part) this.planned.push(part);
    return this.planned;
  }
}
