import { FrontierCount } from "../methods/frontier/count.js";
import { boundFrontier } from "../methods/frontier/estimate.js";
import { type Ranking, rankByFrontier } from "../methods/frontier/ranking.js";
import type { CountingOptions } from "../model/options.js";
import type { Problem } from "../network/problem.js";
import { Chooser, mostBytesOf } from "./choose.js";
import { Executor } from "./executor.js";
import { SymmetricSearch } from "./symmetric-search.js";

/** In nanoseconds: a frontier that is this cheap is the best way to rank, however quick a search would be. */
const CHEAP_RANKING = 1e8;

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
    new Chooser(executor, { ...settings, useSymmetry: false }).choose(
      true,
      new SymmetricSearch(problem, executor, undefined),
    ) === "frontier";
  const isUsed = method === "frontier" || (method === "auto" && (isCheap() || isBest()));
  return isUsed ? rankByFrontier(state, mostBytes) : undefined;
}
