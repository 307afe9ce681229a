import type { Primitive, Propagator, Store, View } from "../primitive.js";

/** The most choices, those of its flag included, that a truth table can read. */
export const TRUTH_TABLE_WIDTH = 30;

/**
 * A small rule with a flag for whether it holds, as a list of every combination. Bit b of a row says that it makes
 * `choices[b]`. A pass over the rows prunes all that the rule can, and costs less than a diagram's bookkeeping.
 */
export class TruthTable implements Primitive {
  readonly cost = 0;
  readonly isIdempotent = true;

  constructor(
    readonly variables: readonly number[],
    private readonly choices: readonly number[],
    private readonly rows: readonly number[],
  ) {}

  start(store: Store): Propagator {
    const { choices } = this;
    const { live } = store;
    return () => {
      let open = 0;
      for (let bit = 0; bit < choices.length; bit++) open |= ((live[choices[bit] >> 5] >> choices[bit]) & 1) << bit;
      const supported = this.supported(open);
      if (supported === 0) return store.reject();
      for (let lost = open ^ supported; lost !== 0; lost &= lost - 1)
        store.prune(choices[31 - Math.clz32(lost & -lost)]);
    };
  }

  refute(isLive: View, reason: number[]): boolean {
    let open = this.choices.reduce((bits, choice, bit) => bits | (+isLive(choice) << bit), 0);
    if (this.supported(open) !== 0) return false;
    this.choices.forEach((choice, bit) => {
      if (this.supported(open | (1 << bit)) === 0) open |= 1 << bit;
      else reason.push(choice);
    });
    return true;
  }

  /** The choices of the rows that lie within `open`. */
  private supported(open: number): number {
    const { rows } = this;
    let supported = 0;
    for (let at = 0; at < rows.length; at++) if ((rows[at] & open) === rows[at]) supported |= rows[at];
    return supported;
  }
}
