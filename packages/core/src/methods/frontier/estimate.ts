import { OUT_OF_WORK, TICK_NS } from "./allowance.js";
import type { FrontierCount, Layout } from "./count.js";
import { statesAt } from "./hypergraph.js";

export interface FrontierEstimate {
  /** The nanoseconds that are still to be spent. It errs on the high side. */
  readonly cost: number;
  /** A part whose states are sure, or very likely, not to fit. */
  readonly tooWide?: Layout | undefined;
  /** The answer, if the trial was enough. */
  readonly total?: bigint;
}

const STATE_NS = 80;
/** Both layers, their slots and their weights, with the room that growing leaves. */
const STATE_BYTES = 100;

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

/** Runs a count that has its orders for about `mostNs`. If the cost is finite, it can go on from there. */
export function tryFrontier(count: FrontierCount, mostNs: number): FrontierEstimate {
  const layouts = count.layouts as readonly Layout[];
  const mostStates = count.mostBytes / STATE_BYTES;
  // It stops at a pause, from which it can resume. The hard limit is for the work between two pauses.
  const estimate = within(count, 2 * mostNs, (): FrontierEstimate => {
    const history = new Map<Layout, number[]>();
    while (count.allowance.work > mostNs / TICK_NS && !count.tooWide) {
      const step = count.steps.next();
      if (step.done) return { cost: 0, total: step.value };
      if (!count.latest) continue;
      const { layout, pause } = count.latest;
      const seen = history.get(layout) ?? [];
      while (seen.length <= pause.place) seen.push(pause.states);
      history.set(layout, seen);
    }
    let { tooWide } = count;
    let cost = 0;
    for (const layout of layouts.slice(Math.max(0, layouts.indexOf(count.latest?.layout as Layout)))) {
      const { all, most, least } = forecast(layout, history.get(layout) ?? []);
      // Branching costs more, the more a part is too wide by.
      cost += STATE_NS * all * Math.max(1, most / mostStates);
      if (least > 4 * mostStates) tooWide ??= layout;
    }
    return { cost: Math.min(cost, Number.MAX_VALUE), tooWide };
  });
  return estimate ?? { cost: Infinity };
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
 * From the states seen at each place so far: about how many are still to come, in `all` and at `most` in one layer, if
 * they grow as they lately have; and the `least` that the widest layer has, if they only follow the bits.
 */
function forecast({ order: { cuts } }: Layout, seen: readonly number[]): { all: number; most: number; least: number } {
  const now = seen.length - 1;
  const window = Math.max(1, now >> 2);
  const peak = (end: number): number =>
    seen.slice(Math.max(0, end - window + 1), end + 1).reduce((a, b) => Math.max(a, b), 1);
  const bits = Math.log2(peak(now));
  const growth = now < 4 ? Infinity : Math.max(0, bits - Math.log2(peak(now - window))) / window;
  const widestSeen = cuts.slice(0, now + 1).reduce((a, b) => Math.max(a, b), 1);
  let [all, most, least] = [0, 0, 0];
  for (let place = now + 1; place < cuts.length; place++) {
    const following = (bits * cuts[place]) / widestSeen;
    const states = statesAt(Math.min(cuts[place], Math.max(following, bits + growth * (place - now))));
    [all, most, least] = [all + states, Math.max(most, states), Math.max(least, statesAt(following))];
  }
  return { all, most, least };
}
