import type { State } from "../engine/state.js";
import { FrontierCount, type Layout } from "../methods/frontier/count.js";
import { cutOf } from "../methods/frontier/cut.js";
import { boundFrontier, type FrontierEstimate, tryFrontier } from "../methods/frontier/estimate.js";
import { statesAlong } from "../methods/frontier/hypergraph.js";
import type { Decisions } from "../model/givens.js";
import type { CountingOptions } from "../model/options.js";
import { LIMITS } from "../support/limits.js";
import type { Permutation } from "../symmetry/permutation.js";
import type { Executor } from "./executor.js";
import { countByMerging, estimateMerging } from "./merge/merge.js";
import type { Part } from "./planner.js";
import { searchCost } from "./search-cost.js";

export type Method = "search" | "frontier" | "merge";

/** A part of a count. It is searched, unless it names another method. */
export interface Term extends Part {
  readonly method?: Exclude<Method, "search">;
  /** Only the solutions that this keeps are counted, towards Burnside's sum. */
  readonly fixedBy?: Permutation;
}

/** The search that the other methods must beat. */
export interface Rival {
  /** The order of the group that it is known to have before any work, unless that is a large one. */
  readonly declaredOrder: number | undefined;
  /** Its cost, given that without symmetry. This is always asked before "search" is chosen. */
  estimate(cost: number): number;
}

// All costs are estimates in nanoseconds, from counts of work.
/** The share of a search's cost that may go on trying another method, and the most that does. */
const TRIAL_SHARE = 0.02;
const LONGEST_TRIAL = 1e9;
/** The most that goes on finding parts and orders, and more for each choice of a very large model. */
const LONGEST_ORDERING = 2e9;
const ORDERING_PER_CHOICE = 1e4;
/** A frontier whose bound is this far below the search's cost is used with no trial. */
const CLEAR_WIN = 100;
/** Parts that cost the frontier this much each may suit another method. */
const DEAR_PART = 2e8;
/** A frontier that is too wide is cut into about this many units, each of which branches further if it must. */
const CUT_UNITS = 128;

export function mostBytesOf({ maxMemoryMb = LIMITS.memoryMb }: CountingOptions): number {
  return maxMemoryMb * 2 ** 20;
}

/** Counts below a state by a term's method. Yields its progress. */
export function stepsOf(state: State, { method, fixedBy }: Term, mostBytes: number): Generator<number, bigint> {
  return method === "merge" ? countByMerging(state, mostBytes) : new FrontierCount(state, mostBytes, fixedBy).steps;
}

/** Picks the method for a count at an executor's root, and keeps what it learnt in trying the frontier. */
export class Chooser {
  /** Where a total is best counted part by part: the variables of the dearest. */
  dearest: ReadonlySet<number> | undefined;
  /** A count that has its orders, and can go on. */
  private frontier: FrontierCount | undefined;
  private tried: FrontierEstimate | undefined;
  /** Whether its states are sure to fit. */
  private fits = false;
  private layouts: readonly Layout[] = [];

  constructor(
    private readonly executor: Executor,
    private readonly settings: CountingOptions,
  ) {}

  choose(lists: boolean, rival: Rival): Method {
    const { executor, settings } = this;
    const { network } = executor.state;
    const { method = "auto", useSymmetry = true } = settings;
    if (method === "frontier" || method === "merge") return method;
    const { cost, short } =
      method === "auto" ? searchCost(executor, lists) : { cost: executor.assess(lists).cost, short: Infinity };
    // A frontier's bound is quicker to get than a found group, and a large declared group is seldom beaten.
    const early = rival.declaredOrder === undefined ? rival.estimate(cost) : undefined;
    const most = early ?? cost / (rival.declaredOrder as number);
    const ordering = Math.min(TRIAL_SHARE * most, LONGEST_ORDERING + ORDERING_PER_CHOICE * network.choiceCount);
    const bound = most > short ? this.bound(ordering) : Infinity;
    if (CLEAR_WIN * bound < most) return "frontier";

    const search = early ?? rival.estimate(cost);
    if (search <= short) return "search";
    const trial = Math.min(TRIAL_SHARE * search, LONGEST_TRIAL);
    const frontier = Math.min(bound, this.try(trial, search).cost);
    const layouts = this.layouts.filter(({ part }) => part.variables.some((each) => network.isVisible(each)));
    if (!lists && layouts.length > 1 && frontier > DEAR_PART * layouts.length) {
      const costs = layouts.map(({ order }) => statesAlong(order.cuts));
      this.dearest = new Set(layouts[costs.indexOf(costs.reduce((a, b) => Math.max(a, b)))].part.variables);
      return "search";
    }
    const survey = Math.min(trial, TRIAL_SHARE * frontier);
    const merge = useSymmetry ? estimateMerging(executor.state, survey) : Infinity;
    if (frontier < search && frontier <= merge) return "frontier";
    [this.frontier, this.tried] = [undefined, undefined];
    return merge < search ? "merge" : "search";
  }

  private bound(mostNs: number): number {
    const frontier = new FrontierCount(this.executor.state, mostBytesOf(this.settings));
    const bound = boundFrontier(frontier, mostNs);
    this.frontier = bound === undefined ? undefined : frontier;
    this.layouts = this.frontier?.layouts ?? [];
    this.fits = bound !== undefined && bound < Infinity;
    return bound ?? Infinity;
  }

  private try(leastNs: number, rivalNs: number): FrontierEstimate {
    this.tried = this.frontier ? tryFrontier(this.frontier, leastNs, rivalNs) : { cost: Infinity };
    if (this.tried.cost === Infinity) this.frontier = undefined;
    return this.tried;
  }

  /** The rest of the trial, once, if the term is the whole count that it began. */
  takeTrial({ take, drop, method, fixedBy }: Term): Generator<number, bigint> | undefined {
    const { frontier, tried } = this;
    if (method !== "frontier" || fixedBy || take.length + drop.length > 0) return undefined;
    [this.frontier, this.tried] = [undefined, undefined];
    return tried?.total === undefined ? frontier?.steps : known(tried.total);
  }

  /** Units for the frontier: one, unless its states will not fit. */
  cuts(): Decisions[] {
    const { state } = this.executor;
    if (!this.frontier && !this.tried) this.bound(Infinity);
    const tooWide = this.fits ? undefined : (this.tried ?? this.try(LONGEST_TRIAL / 4, 0)).tooWide;
    const variables = tooWide ? cutOf(state, tooWide.part, tooWide.order) : [];
    let cuts: Decisions[] = [{ take: [], drop: [] }];
    for (const variable of variables.filter((each) => state.network.isVisible(each))) {
      if (cuts.length >= CUT_UNITS) break;
      const choices = state.candidates(state.keys.ofVariable[variable]);
      cuts = cuts.flatMap(({ take }) => choices.map((choice) => ({ take: [...take, choice], drop: [] })));
      cuts = cuts.filter((decisions) => {
        const holds = state.enter(decisions);
        state.pop();
        return holds;
      });
    }
    return cuts;
  }
}

function* known(total: bigint): Generator<number, bigint> {
  yield 1;
  return total;
}
