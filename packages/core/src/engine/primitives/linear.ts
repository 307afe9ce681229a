import type { Form } from "../form.js";
import type { Names, Primitive, Propagator, Shape, Store, View } from "../primitive.js";

/** A variable's part in a sum: its choices, from `first` on, add these integers. */
export interface Term {
  readonly variable: number;
  readonly first: number;
  readonly weights: readonly number[];
}

/**
 * The weights of the choices made add up to within bounds, which are integers or infinite. No variable has two terms,
 * and no total is past 2^53.
 *
 * Term t has the entries from `starts[t]` up to `starts[t + 1]` of `choices` and `weights`, lightest first. Terms come
 * in order of their span, widest first, so that pruning can stop at the first that fits.
 */
export class Linear implements Primitive {
  readonly variables: number[] = [];
  readonly cost = 0;
  readonly isIdempotent = true;
  private readonly starts: number[] = [0];
  private readonly spans: number[] = [];
  private readonly choices: number[] = [];
  private readonly weights: number[] = [];

  constructor(
    readonly terms: readonly Term[],
    readonly min: number,
    /** An objective lowers it as the search goes on. */
    public max: number,
  ) {
    const measured = terms.map((term) => ({ term, span: spanOf(term.weights) })).sort((a, b) => b.span - a.span);
    for (const { term, span } of measured) {
      const { first, weights } = term;
      const order = weights.map((_weight, index) => index);
      if (order.some((index) => index > 0 && weights[index - 1] > weights[index]))
        order.sort((a, b) => weights[a] - weights[b]);
      for (const index of order) {
        this.choices.push(first + index);
        this.weights.push(weights[index]);
      }
      this.starts.push(this.choices.length);
      this.spans.push(span);
      this.variables.push(term.variable);
    }
  }

  readonly shape: Shape = (names) => {
    const weighed = this.choices.map((choice, at) => [choice, this.weights[at]] as const);
    return linearText(names, weighed, this.min, this.max);
  };

  form(): Form {
    return { is: "linear", terms: this.terms, min: this.min, max: this.max };
  }

  start(store: Store): Propagator {
    const { starts, spans, choices, weights, min } = this;
    const { memory, live } = store;
    const terms = spans.length;
    // By term, its lightest and heaviest live entries; then the least and greatest totals, and the room that each last left.
    const ends = memory.allocate(2 * terms + 4);
    const totals = ends + 2 * terms;
    for (let term = 0; term < terms; term++) {
      for (let side = 0; side < 2; side++) {
        memory.values[ends + 2 * term + side] = starts[term + side] - side;
        memory.values[totals + side] += weights[starts[term + side] - side];
      }
    }
    memory.values[totals + 2] = Infinity;
    memory.values[totals + 3] = Infinity;

    /** Moves one end of a term inwards, past dead entries and, pruning them, those more than `room` from the other. */
    const tighten = (term: number, side: number, room: number): void => {
      const { values } = memory;
      const from = values[ends + 2 * term + side] | 0;
      const anchor = weights[values[ends + 2 * term + 1 - side] | 0];
      let at = from;
      for (; ; at += 1 - 2 * side) {
        const choice = choices[at];
        if ((live[choice >> 5] & (1 << choice)) === 0) continue;
        if (Math.abs(weights[at] - anchor) <= room) break;
        if (!store.prune(choice)) return;
      }
      if (at === from) return;
      memory.set(ends + 2 * term + side, at);
      memory.set(totals + side, values[totals + side] + (weights[at] - weights[from]));
    };

    return (changed, count) => {
      const { values } = memory;
      for (let index = 0; index < count; index++) {
        const term = changed[index];
        const lightest = choices[values[ends + 2 * term] | 0];
        const heaviest = choices[values[ends + 2 * term + 1] | 0];
        if ((live[lightest >> 5] & (1 << lightest)) === 0) tighten(term, 0, Infinity);
        if (min > -Infinity && (live[heaviest >> 5] & (1 << heaviest)) === 0) tighten(term, 1, Infinity);
      }
      // The least total limits how heavy a term may be, and the greatest how light.
      for (let side = 0, quiet = 0; quiet < 2; side = 1 - side, quiet++) {
        const total = values[totals + side];
        const room = side === 0 ? this.max - total : total - min;
        if (room >= values[totals + 2 + side]) continue;
        if (room < 0) return store.reject();
        memory.set(totals + 2 + side, room);
        let term = 0;
        for (; term < terms && spans[term] > room && !store.failed; term++) tighten(term, 1 - side, room);
        if (store.failed) return;
        store.budget.tick(term >> 3);
        quiet = 0;
      }
    };
  }

  /** A propagator for a caller that does not track what has changed. */
  startWhole(store: Store): () => unknown {
    const run = this.start(store);
    const everything = Int32Array.from(this.variables.keys());
    return () => run(everything, everything.length);
  }

  refute(isLive: View, reason: number[]): boolean {
    const { starts, choices, weights } = this;
    const terms = this.spans.length;
    const inner = starts.slice();
    for (let side = 0; side < 2; side++) {
      const step = 1 - 2 * side;
      let total = 0;
      for (let term = 0; term < terms; term++) {
        let at = starts[term + side] - side;
        while (!isLive(choices[at])) at += step;
        inner[term] = at;
        total += weights[at];
      }
      // What can be given back with the bound still broken. The narrowest terms get it first.
      let spare = (side === 0 ? total - this.max : this.min - total) - 1;
      if (spare < 0) continue;
      for (let term = terms - 1; term >= 0; term--) {
        const reached = weights[inner[term]];
        let at = starts[term + side] - side;
        while (step * (reached - weights[at]) > spare) {
          reason.push(choices[at]);
          at += step;
        }
        spare -= step * (reached - weights[at]);
      }
      return true;
    }
    return false;
  }
}

function spanOf(weights: readonly number[]): number {
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < weights.length; index++) {
    least = Math.min(least, weights[index]);
    most = Math.max(most, weights[index]);
  }
  return most - least;
}

/**
 * A sum of choices as text; empty if it always holds. Each variable makes exactly one choice, so its weights can be
 * shifted until its first live choice weighs nothing; and the whole is negated if its first weight is negative.
 */
export function linearText(
  names: Names,
  weighed: Iterable<readonly [number, number]>,
  min: number,
  max: number,
): string {
  const { first, variableOf, isDead } = names;
  const weightOf = new Map<number, number>();
  for (const [choice, weight] of weighed)
    weightOf.set(names.of(choice), (weightOf.get(names.of(choice)) ?? 0) + weight);
  const terms: number[][] = [];
  let [shift, low, high, done] = [weightOf.get(names.always) ?? 0, 0, 0, 0];
  for (const name of Int32Array.from(weightOf.keys()).sort()) {
    if (name < done || name === names.never || name === names.always) continue;
    const isOwn = name < variableOf.length;
    let from = isOwn ? first[variableOf[name]] : name;
    while (isOwn && from < name && isDead[from]) from++;
    const base = isOwn ? (weightOf.get(from) ?? 0) : 0;
    let [least, most] = [0, 0];
    done = isOwn ? first[variableOf[name] + 1] : name + 1;
    for (let each = from; each < done; each++) {
      const weight = isOwn && isDead[each] ? 0 : (weightOf.get(each) ?? 0) - base;
      if (weight !== 0) terms.push([each, weight]);
      [least, most] = [Math.min(least, weight), Math.max(most, weight)];
    }
    [shift, low, high] = [shift + base, low + least, high + most];
  }
  const [from, to] = [Math.max(min - shift, low), Math.min(max - shift, high)];
  if (from === low && to === high) return "";
  const sign = Math.sign(terms[0]?.[1] ?? 1);
  return `sum ${sign > 0 ? [from, to] : [-to, -from]};${terms.map(([name, weight]) => [name, sign * weight])}`;
}
