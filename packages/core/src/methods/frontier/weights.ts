import type { Allowance } from "./allowance.js";

/** Two digits and a carry still add up exactly. */
const BASE = 2 ** 52;

/** A whole number of any size for each state of a layer: `size` digits in base 2^52, the least first. */
export class Weights {
  private digits: Float64Array = new Float64Array(0);
  private size = 1;
  private count = 0;

  constructor(private readonly allowance: Allowance) {}

  /** A layer of one state, which counts once. */
  static one(allowance: Allowance): Weights {
    const weights = new Weights(allowance);
    weights.extend(1);
    weights.digits[0] = 1;
    return weights;
  }

  /** Starts again with no states, and with digits enough for the whole of `source`, `times` over. */
  reset(source: Weights, times: number): void {
    const { digits, size, count } = source;
    let top = count;
    for (let at = size - 1; at < count * size; at += size) top += digits[at];
    this.digits.fill(0, 0, this.count * this.size);
    this.size = top * times < BASE / 2 ? size : size + 1;
    this.count = 0;
  }

  extend(count: number): void {
    this.digits = this.allowance.widened(this.digits, count * this.size);
    this.count = count;
  }

  /** Adds a state of `source` to one of these. */
  add(state: number, source: Weights, from: number): void {
    const { digits, size } = this;
    const theirs = source.digits;
    let at = state * size;
    let carry = 0;
    for (let other = from * source.size, end = other + source.size; other < end; other++, at++) {
      const sum = digits[at] + theirs[other] + carry;
      carry = sum < BASE ? 0 : 1;
      digits[at] = sum - carry * BASE;
    }
    if (carry !== 0) digits[at]++;
  }

  get(state: number): bigint {
    let hex = "";
    for (let at = (state + 1) * this.size - 1; at >= state * this.size; at--) {
      hex += this.digits[at].toString(16).padStart(13, "0");
    }
    return BigInt(`0x${hex}`);
  }

  /** The ticks that one `add` takes. */
  get cost(): number {
    return this.size / 16;
  }
}
