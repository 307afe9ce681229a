import type { State } from "../engine/state.js";
import { estimateNodes, trySearch } from "../methods/backtrack/estimate.js";
import { Search, type Strategy } from "../methods/backtrack/search.js";
import { countByCover, coverNodeCost, listByCover } from "../methods/cover/drive.js";
import { type CoverTables, coverTables } from "../methods/cover/tables.js";
import { countByKernel, listByKernel } from "../methods/kernel/drive.js";
import { estimateKernel, fitsKernel, type KernelTask, kernelTask } from "../methods/kernel/tables.js";
import { type Problem, rootState } from "../network/problem.js";
import { freeWays } from "./free.js";

// Rough costs in nanoseconds. They only steer speed, and are fixed so that plans never depend on timing.
const SEARCH_NODE = 1500;
const KERNEL_NODE_PER_LANE = 0.25;
const CHECK_PER_VARIABLE = 30;
/** A search this small is over before the kernel's tables would be built. */
const SMALL_SEARCH = 100;
/** The exact-cover kernel's rows repay their writing after about one node for this many of their pairs. */
const PAIRS_PER_NODE = 1000;

/** Searches exhaustively below a state, by a kernel or by the propagating search, whichever looks faster. */
export class Executor {
  /** Progress through the current search. */
  fraction: () => number = () => 0;
  /** By number of open variables: whether the kernel won. Units of one plan are alike, so one trial serves many. */
  private readonly prefersKernel = new Map<number, boolean>();
  /** Whether the searches have been long enough to repay the exact-cover kernel's rows, which then serve all. */
  private hasRows = false;
  private nodesWithoutRows = 0;

  constructor(readonly state: State) {}

  /** Undefined if the problem has plainly no solution. */
  static at(problem: Problem): Executor | undefined {
    const state = rootState(problem);
    return state && new Executor(state);
  }

  /** The estimated time in nanoseconds, and the kernel's task if it is the faster. */
  assess(lists: boolean): { cost: number; task?: KernelTask } {
    const { state } = this;
    const open = this.state.unset;
    const prefersKernel = this.prefersKernel.get(open);
    const small = prefersKernel ? undefined : trySearch(state, SMALL_SEARCH, !lists);
    if (small) return { cost: small.nodes * SEARCH_NODE };
    const task = prefersKernel === false ? undefined : this.task(lists);
    const kernelCost = task ? this.kernelCost(task) : Infinity;
    if (task && prefersKernel) return { cost: kernelCost, task };
    const tables = coverTables(state.network);
    const nodeCost = tables ? coverNodeCost(tables) : SEARCH_NODE;
    const searchCost = Math.max(estimateNodes(state, !lists) * nodeCost, SMALL_SEARCH * SEARCH_NODE);
    if (task) this.prefersKernel.set(open, kernelCost < searchCost);
    return task && kernelCost < searchCost ? { cost: kernelCost, task } : { cost: searchCost };
  }

  kernelCost(task: KernelTask): number {
    const { nodes, leaves } = estimateKernel(task);
    const { wide } = this.state.network.lowered;
    let checked = 0;
    for (const { variables } of wide) checked += 4 + variables.length;
    // The kernel is blind to wide rules, so an estimate that errs costs far more.
    return (
      (nodes * task.lanes.length * KERNEL_NODE_PER_LANE + leaves * checked * CHECK_PER_VARIABLE) *
      (wide.size > 0 ? 2 : 1)
    );
  }

  /** Yields about once a millisecond. */
  *count(): Generator<undefined, bigint> {
    const task = this.chooseTask(false);
    const { state } = this;
    const factor = freeWays(state);
    if (task) return factor * (yield* countByKernel(state, task));
    const tables = this.cover(false);
    if (tables) return factor * (yield* countByCover(state, tables, this));
    const search = this.start({ skipsFree: true });
    for (let status = ""; status !== "done"; yield) {
      const before = search.nodes;
      const limit = before + state.budget.slice();
      do status = search.run(limit);
      while (status === "leaf");
      state.budget.spend(search.nodes - before);
    }
    search.close();
    return factor * BigInt(search.leaves);
  }

  /** Yields each solution, in one reused array of choices, and undefined about once a millisecond. */
  *list(strategy?: Strategy): Generator<Int32Array | undefined> {
    const task = strategy ? undefined : this.chooseTask(true);
    if (task) return yield* listByKernel(this.state, task);
    const tables = strategy ? undefined : this.cover(true);
    if (tables) return yield* listByCover(this.state, tables, this);
    const search = this.start(strategy);
    for (let status = search.step(); status !== "done"; status = search.step()) {
      yield status === "leaf" ? this.state.chosen : undefined;
    }
    search.close();
  }

  private cover(lists: boolean): CoverTables | undefined {
    const { state } = this;
    const tables = coverTables(state.network);
    if (tables && !this.hasRows && !trySearch(state, SMALL_SEARCH, !lists)) {
      const worth = tables.pairs / PAIRS_PER_NODE;
      this.nodesWithoutRows += Math.max(SMALL_SEARCH, worth > SMALL_SEARCH ? estimateNodes(state, !lists) : 0);
      this.hasRows = this.nodesWithoutRows >= worth;
    }
    return this.hasRows ? tables : undefined;
  }

  private start(strategy: Strategy | undefined): Search {
    const search = new Search(this.state, strategy);
    this.fraction = () => search.fraction();
    return search;
  }

  chooseTask(lists: boolean): KernelTask | undefined {
    this.fraction = () => 0;
    const prefersKernel = this.prefersKernel.get(this.state.unset);
    if (prefersKernel !== undefined) return prefersKernel ? this.task(lists) : undefined;
    return fitsKernel(this.state, this.end(lists)) ? this.assess(lists).task : undefined;
  }

  private task(lists: boolean): KernelTask | undefined {
    return fitsKernel(this.state, this.end(lists)) ? kernelTask(this.state, this.end(lists)) : undefined;
  }

  private end(lists: boolean): number {
    return lists ? this.state.keys.requiredEnd : this.state.keys.constrainedEnd;
  }
}
