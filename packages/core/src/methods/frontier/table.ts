import type { Allowance } from "./allowance.js";

const EMPTY = /* @__PURE__ */ new Int32Array(0);

/**
 * Numbers rows of `width` words in the order in which they are first seen. Rows are compared whole.
 *
 *     rows    row r is the words from r * width on
 *     slots   open addressing over the first `mask + 1`: 0, or one more than a row's number
 */
export class Table {
  count = 0;
  rows: Int32Array = EMPTY;
  private slots: Int32Array = EMPTY;
  private mask = -1;

  constructor(
    readonly width: number,
    private readonly allowance: Allowance,
  ) {}

  /** Forgets every row, and expects about as many again. */
  clear(): void {
    while (this.mask > 15 && this.mask > 16 * this.count) this.mask >>= 1;
    this.slots.fill(0, 0, this.mask + 1);
    this.count = 0;
  }

  release(): void {
    this.allowance.charge(-this.rows.byteLength - this.slots.byteLength);
    [this.rows, this.slots, this.mask, this.count] = [EMPTY, EMPTY, -1, 0];
  }

  numberOf(row: Int32Array): number {
    if (2 * this.count > this.mask) this.grow();
    const { width, rows, slots, mask } = this;
    let slot = hashOf(row, 0, width) & mask;
    for (let found = slots[slot]; found !== 0; found = slots[slot]) {
      const at = (found - 1) * width;
      let word = 0;
      while (word < width && rows[at + word] === row[word]) word++;
      if (word === width) return found - 1;
      slot = (slot + 1) & mask;
    }
    const at = this.count * width;
    if (at + width > rows.length) this.rows = this.allowance.widened(rows, at + 4 * width);
    const into = this.rows;
    for (let word = 0; word < width; word++) into[at + word] = row[word];
    slots[slot] = ++this.count;
    return this.count - 1;
  }

  private grow(): void {
    const { width, rows, allowance } = this;
    const mask = Math.max(7, 2 * this.mask + 1);
    if (mask >= this.slots.length) {
      allowance.charge(-this.slots.byteLength);
      this.slots = allowance.widened(EMPTY, mask + 1);
    } else this.slots.fill(0, 0, mask + 1);
    const { slots } = this;
    this.mask = mask;
    for (let row = 0; row < this.count; row++) {
      let slot = hashOf(rows, row * width, width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = row + 1;
    }
  }
}

function hashOf(words: Int32Array, from: number, width: number): number {
  let hash = 0;
  for (let at = from; at < from + width; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}
