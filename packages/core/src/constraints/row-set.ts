import { scramble } from "../support/random.js";

export type Row = readonly number[];

/** Rows of integers, found by their values. It is open addressing, which is far quicker than a Set of their texts. */
export class RowSet {
  /** A row's index plus one, or 0. */
  private readonly slots: Int32Array;

  constructor(readonly rows: readonly Row[]) {
    this.slots = new Int32Array(2 << (32 - Math.clz32(rows.length)));
    for (let index = 0; index < rows.length; index++) this.slots[this.slotOf(rows[index])] = index + 1;
  }

  has(row: Row): boolean {
    return this.slots[this.slotOf(row)] > 0;
  }

  private slotOf(row: Row): number {
    const { slots, rows } = this;
    let hash = 0;
    for (let place = 0; place < row.length; place++)
      hash = scramble((hash ^ row[place]) + ((row[place] / 2 ** 32) | 0) + 1);
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot] > 0 && rows[slots[slot] - 1];
      if (!other || (other.length === row.length && other.every((value, place) => value === row[place]))) return slot;
    }
  }
}
