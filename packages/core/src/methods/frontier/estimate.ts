import { OUT_OF_WORK, TICK_NS } from "./allowance.js";
import type { FrontierCount, Layout } from "./count.js";
import { statesAt } from "./hypergraph.js";

export interface FrontierEstimate {
  /** The nanoseconds that are still to be spent. */
  readonly cost: number;
  /** A part whose states are sure, or very likely, not to fit. */
  readonly tooWide?: Layout | undefined;
  /** The answer, if the trial was enough. */
  readonly total?: bigint;
}

const STATE_NS = 80;
/** Both layers, their slots and their weights, with the room that growing leaves. */
const STATE_BYTES = 100;
/** A trial goes on while the rest of the count may cost only this share of its rival. It ends at either limit. */
const PROMISING = 0.1;
const LONGEST_TRIAL = 1e9;
const MOST_TRIED_STATES = 150_000;

/**
 * Finds a new count's parts and orders, in about `mostNs` at most. From those alone it bounds the cost, if the states
 * are sure to fit. Undefined if even that took too long, and the count cannot then go on.
 */
export function boundFrontier(count: FrontierCount, mostNs: number): number | undefined {
  return within(count, mostNs, () => {
    count.steps.next();
    const bounds = (count.layouts as readonly Layout[]).flatMap(({ order }) => order.cuts.map(statesAt));
    const fits = bounds.every((states) => states * STATE_BYTES < count.mostBytes);
    return fits ? STATE_NS * bounds.reduce((a, b) => a + b, 0) : Infinity;
  });
}

/**
 * Runs a count that has its orders for a while: for `leastNs`, and then for as long as it looks far quicker than
 * `rivalNs` and is not yet plainly a long one. If the cost is finite, the count can go on from there.
 */
export function tryFrontier(count: FrontierCount, leastNs: number, rivalNs: number): FrontierEstimate {
  const { budget } = count.allowance;
  const start = budget.work;
  const mostNs = Math.min(Math.max(leastNs, PROMISING * rivalNs), LONGEST_TRIAL);
  // It stops at a pause, from which it can resume. The hard limit is for the work between two pauses.
  const estimate = within(count, 4 * mostNs, (): FrontierEstimate => {
    const history = new Map<Layout, number[]>();
    for (let reviewAt = Math.min(leastNs, mostNs); !count.tooWide; ) {
      const step = count.steps.next();
      if (step.done) return { cost: 0, total: step.value };
      if (!count.latest) continue;
      const { layout, pause } = count.latest;
      const seen = history.get(layout) ?? [];
      while (seen.length <= pause.place) seen.push(pause.states);
      history.set(layout, seen);
      const spent = (budget.work - start) * TICK_NS;
      if (spent > mostNs || pause.states > MOST_TRIED_STATES) break;
      if (spent < reviewAt) continue;
      if (outlook(count, history).low > PROMISING * rivalNs) break;
      reviewAt = 1.5 * spent;
    }
    const { low, high, tooWide } = outlook(count, history);
    return { cost: Math.min(Math.sqrt(low) * Math.sqrt(high), Number.MAX_VALUE), tooWide };
  });
  return estimate ?? { cost: Infinity };
}

/** The nanoseconds still to come, if all goes well and if it goes badly. */
function outlook(
  count: FrontierCount,
  history: ReadonlyMap<Layout, readonly number[]>,
): { low: number; high: number; tooWide: Layout | undefined } {
  const layouts = count.layouts as readonly Layout[];
  const mostStates = count.mostBytes / STATE_BYTES;
  // Branching costs more, the more a part is too wide by.
  const costOf = (bits: readonly number[]): number =>
    STATE_NS * bits.reduce((sum, each) => sum + statesAt(each) * Math.max(1, statesAt(each) / mostStates), 0);
  let { tooWide } = count;
  let [low, high] = [0, 0];
  for (const layout of layouts.slice(Math.max(0, layouts.indexOf(count.latest?.layout as Layout)))) {
    const { following, growing } = forecast(layout, history.get(layout) ?? []);
    [low, high] = [low + costOf(following), high + costOf(growing)];
    if (following.some((bits) => statesAt(bits) > 4 * mostStates)) tooWide ??= layout;
  }
  return { low, high, tooWide };
}

function within<T>(count: FrontierCount, mostNs: number, work: () => T): T | undefined {
  const { allowance } = count;
  [allowance.work, count.isTrial] = [mostNs / TICK_NS, true];
  try {
    return work();
  } catch (error) {
    if (error !== OUT_OF_WORK) throw error;
    return undefined;
  } finally {
    [allowance.work, count.isTrial] = [Infinity, false];
  }
}

/**
 * From the states seen at each place so far, the bits of those at each place to come: if they only keep `following`
 * the order's bound, and if they keep `growing` as they lately have.
 */
function forecast({ order: { cuts } }: Layout, seen: readonly number[]): { following: number[]; growing: number[] } {
  const now = seen.length - 1;
  const window = Math.max(1, now >> 2);
  const peak = (end: number): number =>
    Math.log2(seen.slice(Math.max(0, end - window + 1), end + 1).reduce((a, b) => Math.max(a, b), 1));
  const bits = peak(now);
  const growth = now < 4 ? Infinity : Math.max(0, bits - peak(now - window)) / window;
  const share = Math.min(1, bits / cuts.slice(0, now + 1).reduce((a, b) => Math.max(a, b), 1));
  const rest = cuts.slice(now + 1);
  return {
    following: rest.map((bound) => share * bound),
    growing: rest.map((bound, ahead) => Math.min(bound, Math.max(share * bound, bits + growth * (ahead + 1)))),
  };
}
