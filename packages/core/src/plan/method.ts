import { FrontierCount } from "../methods/frontier/count.js";
import { boundFrontier } from "../methods/frontier/estimate.js";
import { type Ranking, rankByFrontier } from "../methods/frontier/ranking.js";
import type { CountingOptions } from "../model/options.js";
import type { Problem } from "../network/problem.js";
import { Chooser, mostBytesOf } from "./choose.js";
import { CountPlan } from "./count-plan.js";
import type { Counts } from "./counter.js";
import { Executor } from "./executor.js";
import { addTo } from "./run-unit.js";

/** In nanoseconds: a frontier that is this cheap is the best way to rank, however quick a search would be. */
const CHEAP_RANKING = 1e8;

/** A whole count on this thread. Even pieces cost a little to make, and are needed only to report progress. */
export function countsOf(problem: Problem, settings: CountingOptions, wantsClasses: boolean, reports: boolean): Counts {
  const counting = new CountPlan(problem, wantsClasses, settings);
  const executor = Executor.at(problem);
  const pieces = reports
    ? counting.pieces(executor, false)
    : counting.parts(executor).map((part) => ({ ...part, cost: 1 }));
  const whole = pieces.reduce((sum, piece) => sum + piece.cost, 0);
  const sums: bigint[] = [];
  let done = 0;
  for (const piece of pieces) {
    problem.budget.fraction = () => (done + piece.cost * counting.fraction()) / whole;
    const work = counting.tally(executor as Executor, piece);
    let step = work.next();
    while (!step.done) step = work.next();
    addTo(sums, step.value);
    done += piece.cost;
  }
  return counting.finish(sums);
}

export function totalOf(problem: Problem, settings: CountingOptions): bigint {
  return countsOf(problem, settings, false, false).total;
}

/** The solutions in a fixed order, by their visible choices. Undefined where the frontier is no gain, or does not fit. */
export function rankedSolutions(problem: Problem, settings: CountingOptions): Ranking | undefined {
  const executor = Executor.at(problem);
  if (!executor) return { total: 0n, at: () => [] };
  const { state } = executor;
  const mostBytes = mostBytesOf(settings);
  const { method = "auto" } = settings;
  const isCheap = (): boolean =>
    (boundFrontier(new FrontierCount(state, mostBytes), CHEAP_RANKING) ?? Infinity) < CHEAP_RANKING;
  const isBest = (): boolean =>
    new Chooser(executor, { ...settings, useSymmetry: false }).choose(true, () => 1n) === "frontier";
  const isUsed = method === "frontier" || (method === "auto" && (isCheap() || isBest()));
  return isUsed ? rankByFrontier(state, mostBytes) : undefined;
}
