// Profile counts that keep only the states that they reach, with two bits for each place of a profile.

const LIMB = 2 ** 52;

/**
 * The states after one cell, in order of arrival: state i is `keys[i]`, reached in `high[i] * LIMB + low[i]` ways.
 * `slots` is an open-addressed table of i + 1.
 */
class Layer {
  size = 0;
  readonly keys: Int32Array;
  readonly low: Float64Array;
  readonly high: Float64Array;
  private readonly slots: Int32Array;

  constructor(private readonly bits: number) {
    this.keys = new Int32Array(1 << bits);
    this.low = new Float64Array(1 << bits);
    this.high = new Float64Array(1 << bits);
    this.slots = new Int32Array(2 << bits);
  }

  clear(): void {
    this.size = 0;
    this.slots.fill(0);
  }

  add(key: number, low: number, high: number): void {
    const { slots, keys } = this;
    let slot = Math.imul(key, 0x9e3779b1) >>> (31 - this.bits);
    while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === 0) {
      keys[this.size] = key;
      this.low[this.size] = low;
      this.high[this.size] = high;
      slots[slot] = ++this.size;
      return;
    }
    const index = slots[slot] - 1;
    const sum = this.low[index] + low;
    this.low[index] = sum < LIMB ? sum : sum - LIMB;
    this.high[index] += sum < LIMB ? high : high + 1;
  }

  total(): bigint {
    let total = 0n;
    for (let at = 0; at < this.size; at++) total += BigInt(this.high[at]) * BigInt(LIMB) + BigInt(this.low[at]);
    return total;
  }
}

/** Three-colourings of a square grid of side up to 12. A place holds its column's last colour, from 1 to 3. */
export function colourings(side: number): bigint {
  let [from, to] = [new Layer(side + 2), new Layer(side + 2)];
  from.add(0, 1, 0);
  for (let cell = 0; cell < side * side; cell++) {
    const shift = 2 * (cell % side);
    to.clear();
    for (let at = 0; at < from.size; at++) {
      const key = from.keys[at];
      const above = (key >> shift) & 3;
      const left = shift === 0 ? 0 : (key >> (shift - 2)) & 3;
      for (let colour = 1; colour <= 3; colour++) {
        if (colour !== above && colour !== left) to.add(key ^ ((above ^ colour) << shift), from.low[at], from.high[at]);
      }
    }
    [from, to] = [to, from];
  }
  return from.total();
}

const OPENS = 1;
const CLOSES = 2;

/** The shift of the bracket that matches the one at `shift`, which lies in the direction `step`. */
function partner(key: number, shift: number, step: 2 | -2): number {
  const own = (key >> shift) & 3;
  for (let at = shift + step, depth = 1; ; at += step) {
    const plug = (key >> at) & 3;
    if (plug !== 0) depth += plug === own ? 1 : -1;
    if (depth === 0) return at;
  }
}

/** Loops through every point of a square grid of side up to 12. The paths that cross a profile nest like brackets. */
export function loops(side: number): bigint {
  let [from, to] = [new Layer(side + 4), new Layer(side + 4)];
  from.add(0, 1, 0);
  for (let point = 0; point < side * side; point++) {
    const column = point % side;
    const shift = 2 * column;
    const goesDown = point < side * (side - 1);
    const goesRight = column < side - 1;
    to.clear();
    for (let at = 0; at < from.size; at++) {
      const key = column === 0 ? from.keys[at] << 2 : from.keys[at];
      const low = from.low[at];
      const high = from.high[at];
      const left = (key >> shift) & 3;
      const above = (key >> (shift + 2)) & 3;
      const rest = key & ~(15 << shift);
      if (left === 0 && above === 0) {
        if (goesDown && goesRight) to.add(rest | ((OPENS | (CLOSES << 2)) << shift), low, high);
      } else if (left === 0 || above === 0) {
        if (goesDown) to.add(rest | ((left | above) << shift), low, high);
        if (goesRight) to.add(rest | ((left | above) << (shift + 2)), low, high);
      } else if (left === above) {
        to.add(rest ^ (3 << (left === OPENS ? partner(key, shift + 2, 2) : partner(key, shift, -2))), low, high);
      } else if (left === CLOSES || (!goesDown && !goesRight)) {
        to.add(rest, low, high);
      }
    }
    [from, to] = [to, from];
  }
  return from.total();
}
