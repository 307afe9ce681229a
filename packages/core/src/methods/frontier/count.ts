import type { State } from "../../engine/state.js";
import { Allowance, OUT_OF_ROOM } from "./allowance.js";
import { cutOf } from "./cut.js";
import { type Order, orderOf } from "./order.js";
import { closeUnder, isFree, type Part, partsOf } from "./parts.js";
import { programOf } from "./program.js";
import { progressAlong } from "./progress.js";
import { type Pause, sweep } from "./sweep.js";
import { liveChoices } from "./trackers/tracker.js";

/** A part with rules, and its order. */
export interface Layout {
  readonly part: Part;
  readonly order: Order;
}

/** The variables that a part was cut along, and how many of them its branches have so far needed set in order to fit. */
interface Cut {
  readonly variables: readonly number[];
  readonly orders: Map<string, Order>;
  needed: number;
}

/** A stretch of the whole count's progress. */
type Span = readonly [from: number, length: number];

const MOST_ORDERS_KEPT = 16;

/**
 * Counts the solutions below a propagated state, without listing them. Independent parts multiply. Each is swept, so
 * that partial solutions which leave the same problem behind are counted as one state. Where the states do not fit in
 * memory, it branches until they do. With `fixedBy`, it counts only the solutions that this permutation keeps.
 */
export class FrontierCount {
  readonly allowance: Allowance;
  /** Yields the progress, from 0 to 1. The state is as it was at the end, and until there is a `tooWide`. */
  readonly steps: Generator<number, bigint>;
  /** For an estimate: the top parts once they are known, and where the latest sweep has come to. */
  layouts: readonly Layout[] | undefined;
  latest: { readonly layout: Layout; readonly pause: Pause } | undefined;
  /** The first part whose states did not fit. */
  tooWide: Layout | undefined;
  /** A trial's states are not charged to the caller as nodes. */
  isTrial = false;

  constructor(
    private readonly state: State,
    readonly mostBytes: number,
    private readonly fixedBy?: Int32Array,
  ) {
    this.allowance = new Allowance(state.budget, mostBytes);
    this.steps = this.whole();
  }

  private *whole(): Generator<number, bigint> {
    const { state, fixedBy } = this;
    const variables = [...Array(state.network.variableCount).keys()];
    if (!fixedBy) return yield* this.product(variables, [0, 1]);
    state.push();
    const total = closeUnder(state, fixedBy) ? yield* this.product(variables, [0, 1]) : 0n;
    state.pop();
    return total;
  }

  /** Below a cut that has variables left, a part that does not fit is the cut's to deal with. */
  private *product(among: readonly number[], [from, length]: Span, cut?: Cut): Generator<number, bigint> {
    const { state, allowance, fixedBy } = this;
    allowance.bytes = this.mostBytes;
    const factors: bigint[] = [];
    const layouts: Layout[] = [];
    for (const part of partsOf(state, among, allowance, fixedBy)) {
      const [variable] = part.variables;
      if (!isFree(part)) {
        layouts.push({ part, order: this.orderFor(part, cut) });
      } else if (state.network.isVisible(variable)) factors.push(BigInt(state.size(variable)));
    }
    // A small part that has no solution spares the large ones.
    layouts.sort((a, b) => a.part.variables.length - b.part.variables.length);
    if (!this.layouts) {
      this.layouts = layouts;
      yield from;
    }
    const each = length / layouts.reduce((sum, { part }) => sum + part.variables.length, 0);
    let done = from;
    for (const layout of layouts) {
      const span: Span = [done, each * layout.part.variables.length];
      let factor = yield* this.swept(layout, span);
      if (factor === undefined && cut) throw OUT_OF_ROOM;
      if (factor === undefined) {
        this.tooWide ??= layout;
        yield done;
        const variables = cutOf(state, layout.part, layout.order);
        factor = yield* this.branches(layout.part, { variables, orders: new Map(), needed: 1 }, 0, span);
      }
      if (factor === 0n) return 0n;
      factors.push(factor);
      done += span[1];
    }
    return productOf(factors);
  }

  private orderFor(part: Part, cut: Cut | undefined): Order {
    const name = cut ? part.variables.join() : "";
    const order = cut?.orders.get(name) ?? orderOf(this.state, part, this.allowance, this.fixedBy);
    if (cut?.orders.size === MOST_ORDERS_KEPT) cut.orders.clear();
    cut?.orders.set(name, order);
    return order;
  }

  /** Undefined if the states do not fit. */
  private *swept(layout: Layout, [from, length]: Span): Generator<number, bigint | undefined> {
    const { state, allowance } = this;
    const { variables, cuts } = layout.order;
    const progress = progressAlong(cuts);
    allowance.bytes = this.mostBytes;
    try {
      const steps = sweep(programOf(state, layout.part, variables, allowance), allowance);
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) return step.value;
        this.latest = { layout, pause: step.value };
        if (!this.isTrial) state.budget.spend(step.value.done);
        yield from + length * progress(step.value);
      }
    } catch (error) {
      if (error !== OUT_OF_ROOM) throw error;
      return undefined;
    }
  }

  /** The sum over the values of a cut's next variable. Over a hidden one, it is only whether any has a solution. */
  private *branches(part: Part, cut: Cut, depth: number, [from, length]: Span): Generator<number, bigint> {
    const { state, fixedBy } = this;
    let next = depth;
    while (next < cut.variables.length && state.isSet(cut.variables[next])) next++;
    if (next === cut.variables.length) return yield* this.product(part.variables, [from, length]);
    if (depth >= cut.needed) {
      try {
        return yield* this.product(part.variables, [from, length], cut);
      } catch (error) {
        if (error !== OUT_OF_ROOM) throw error;
        cut.needed = next + 1;
      }
    }
    const choices = liveChoices(state, cut.variables[next]);
    const share = length / choices.length;
    let total = 0n;
    for (const [index, choice] of choices.entries()) {
      state.budget.countNode();
      if (state.enter({ take: [choice], drop: [] }) && (!fixedBy || closeUnder(state, fixedBy))) {
        total += yield* this.branches(part, cut, next + 1, [from + index * share, share]);
      }
      state.pop();
      yield from + (index + 1) * share;
      if (total > 0n && !state.network.isVisible(cut.variables[next])) break;
    }
    return total;
  }
}

/** Multiplies in pairs, so that a million factors do not take a million long multiplications. */
function productOf(factors: readonly bigint[], from = 0, end = factors.length): bigint {
  if (end - from < 2) return factors[from] ?? 1n;
  const middle = (from + end) >> 1;
  return productOf(factors, from, middle) * productOf(factors, middle, end);
}
