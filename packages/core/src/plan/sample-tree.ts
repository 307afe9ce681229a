import type { State } from "../engine/state.js";
import { fewestCandidates, firstVisible } from "../methods/backtrack/branching.js";
import { type Decisions, joined } from "../model/givens.js";
import type { CountingOptions } from "../model/options.js";
import type { Problem } from "../network/problem.js";
import { LIMITS } from "../support/limits.js";
import type { Draw } from "../support/random.js";
import { CountPlan } from "./count-plan.js";
import type { Executor } from "./executor.js";
import { freeKeys, freeWays } from "./free.js";
import { rankedSolutions } from "./ranks.js";

/** A node lists its solutions if it has no more than this, and they hold no more than so many choices. */
const MOST_LISTED = 64;
const MOST_LISTED_CHOICES = 1 << 16;
/** A key with more candidates than this is halved. */
const MOST_BRANCHES = 16;
/** A node within both is left to the search: choosing a method would cost more than it could save. In nanoseconds. */
const SMALL_COST = 1e7;
const SMALL_TOTAL = 100_000n;
/** The tree's part of the memory, and the most that it puts on the JavaScript heap. */
const TREE_SHARE = 1 / 8;
const MOST_TREE_MB = 128;
/** About the bytes that a node or a listed solution takes beside its choices. */
const OVERHEAD = 200;

/** Gives a uniform solution, as its choices. */
export type Source = () => Int32Array;

/** How many solutions keep some decisions; and, unless that is 0, a source of them. */
interface Urn {
  readonly size: bigint;
  readonly source: Source;
}

/** `total` leaves out the variables that nothing constrains, which are drawn apart. */
interface Node {
  readonly total: bigint;
  readonly isSmall: boolean;
  /** Absent until a draw comes this way, and for good once the memory is used up. */
  body?: Body;
}

type Body =
  | { readonly solutions: readonly Int32Array[] }
  /** The cuts share the node's solutions out. `children` holds those of them that have been counted so far. */
  | { readonly cuts: readonly Decisions[]; readonly children: Node[] };

export function pick<Item>(items: readonly Item[], draw: Draw): Item {
  return items[Number(draw(BigInt(items.length)))];
}

/**
 * Uniform draws below some decisions, by descending a tree of exact totals that grows where the draws go. A draw has a
 * choice for each variable, and those of hidden variables mean nothing.
 */
export class SampleTree {
  /** In bytes. The top of the tree is built first, and is what costs most to build again, so nothing is evicted. */
  private room: number;
  private readonly settings: CountingOptions;
  /** The frontier's tables may take all the rest of the memory, so one node at a time has them. */
  private latest: { readonly node: Node; readonly source: Source } | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly executor: Executor,
    settings: CountingOptions,
    private readonly draw: Draw,
  ) {
    const { maxMemoryMb = LIMITS.memoryMb } = settings;
    const megabytes = Math.min(maxMemoryMb * TREE_SHARE, MOST_TREE_MB);
    this.room = megabytes * 2 ** 20;
    this.settings = { ...settings, maxMemoryMb: maxMemoryMb - megabytes };
  }

  /** Draws from the frontier method's own tables, where that method is the best and they fit. */
  ranked(path: Decisions, method = this.settings.method): Urn | undefined {
    const ranked = rankedSolutions(this.below(path), { ...this.settings, method });
    if (!ranked) return undefined;
    const source = (): Int32Array => {
      const { variableOf, first } = this.problem.network.choices;
      const chosen = first.slice(0, -1);
      for (const choice of ranked.at(this.draw(ranked.total))) chosen[variableOf[choice]] = choice;
      return chosen;
    };
    return { size: ranked.total, source };
  }

  /** Counts a new root. */
  plant(decisions: Decisions): Urn {
    const { state } = this.executor;
    const holds = state.enter(decisions);
    const ways = holds ? freeWays(state) : 1n;
    const isSmall = !holds || this.executor.assess(false).cost <= SMALL_COST;
    state.pop();
    const root = { total: this.count(decisions, isSmall, ways), isSmall };
    const source = (): Int32Array => {
      const chosen = this.descend(root, decisions, ways);
      return ways === 1n ? chosen : this.withFreeDrawn(chosen, decisions);
    };
    return { size: root.total * ways, source };
  }

  private descend(root: Node, decisions: Decisions, ways: bigint): Int32Array {
    let path = decisions;
    let rank = this.draw(root.total);
    for (let node = root; ; ) {
      if (!node.body && !node.isSmall) {
        if (this.latest?.node !== node) this.latest = undefined;
        const source = this.latest?.source ?? this.ranked(path)?.source;
        if (source) {
          this.latest = { node, source };
          return source();
        }
      }
      const body = node.body ?? this.grow(node, path);
      if ("solutions" in body) return body.solutions[Number(rank)];
      const { cuts, children } = body;
      for (let index = 0, left = node.total; ; index++) {
        if (index === children.length) {
          const cut = joined(path, cuts[index]);
          const total = index === cuts.length - 1 ? left : this.count(cut, node.isSmall, ways);
          children.push({ total, isSmall: node.isSmall || (total <= SMALL_TOTAL && this.isCheap(cut)) });
        }
        const { total } = children[index];
        if (rank < total) {
          node = children[index];
          path = joined(path, cuts[index]);
          break;
        }
        rank -= total;
        left -= total;
      }
    }
  }

  private grow(node: Node, path: Decisions): Body {
    const { state } = this.executor;
    const { length } = state.chosen;
    state.enter(path);
    const isListed = node.total === 1n || node.total <= Math.min(MOST_LISTED, MOST_LISTED_CHOICES / length);
    const body = isListed ? { solutions: this.list(Number(node.total)) } : { cuts: cutsOf(state), children: [] };
    state.pop();
    const lengths = body.cuts?.map(({ drop }) => drop.length) ?? body.solutions?.map(() => length) ?? [];
    this.room -= lengths.reduce((bytes, choices) => bytes + OVERHEAD + 4 * choices, 0);
    if (this.room > 0) node.body = body;
    return body;
  }

  /** The solutions below the state, which are known to be so many. Unconstrained variables hold anything. */
  private list(total: number): Int32Array[] {
    const { state } = this.executor;
    const { depth } = state;
    const solutions: Int32Array[] = [];
    for (const chosen of this.executor.list(freeKeys(state).length > 0 ? { skipsFree: true } : undefined)) {
      if (chosen && solutions.push(chosen.slice()) === total) break;
    }
    if (state.depth > depth) state.pop(depth);
    return solutions;
  }

  private count(path: Decisions, isSmall: boolean, ways: bigint): bigint {
    if (!isSmall) return new CountPlan(this.below(path), false, this.settings).run().total / ways;
    const { state } = this.executor;
    let total = 0n;
    if (state.enter(path)) {
      const steps = this.executor.count();
      let step = steps.next();
      while (!step.done) step = steps.next();
      total = step.value;
    }
    state.pop();
    return total / ways;
  }

  private isCheap(path: Decisions): boolean {
    const { state } = this.executor;
    const isCheap = !state.enter(path) || this.executor.assess(false).cost <= SMALL_COST;
    state.pop();
    return isCheap;
  }

  private withFreeDrawn(chosen: Int32Array, decisions: Decisions): Int32Array {
    const { state } = this.executor;
    const whole = chosen.slice();
    state.enter(decisions);
    for (const key of freeKeys(state)) {
      const choice = pick(state.candidates(key), this.draw);
      whole[state.network.variableOf[choice]] = choice;
    }
    state.pop();
    return whole;
  }

  private below(path: Decisions): Problem {
    return { ...this.problem, givens: joined(this.problem.givens, path) };
  }
}

/** Shares out the solutions by a visible key. There is one that is constrained, wherever a total is above 1. */
function cutsOf(state: State): Decisions[] {
  const key = fewestCandidates(state, firstVisible(state, 0));
  const candidates = state.candidates(key);
  if (state.keys.max[key] > 1) {
    return [
      { take: [candidates[0]], drop: [] },
      { take: [], drop: [candidates[0]] },
    ];
  }
  if (candidates.length <= MOST_BRANCHES) return candidates.map((choice) => ({ take: [choice], drop: [] }));
  return [candidates.splice(candidates.length >> 1), candidates].map((drop) => ({ take: [], drop }));
}
