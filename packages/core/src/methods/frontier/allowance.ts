import type { Budget } from "../../support/budget.js";

/** What an allowance throws. Both are caught within this method, and never reach a caller. */
export const OUT_OF_ROOM = { lacks: "memory" };
export const OUT_OF_WORK = { lacks: "work" };

/** About the nanoseconds that one tick of this method takes. */
export const TICK_NS = 40;

/** The memory and the work that one attempt may use. Tables are charged before they are made. */
export class Allowance {
  constructor(
    readonly budget: Budget,
    public bytes: number,
    public work = Infinity,
  ) {}

  tick(work = 1): void {
    this.budget.tick(work);
    this.work -= work;
    if (this.work < 0) throw OUT_OF_WORK;
  }

  /** A negative amount gives memory back. */
  charge(bytes: number): void {
    this.bytes -= bytes;
    if (this.bytes < 0) throw OUT_OF_ROOM;
  }

  /** An array of at least `length` that starts as `old` does. */
  widened<T extends Int32Array | Float64Array>(old: T, length: number): T {
    if (length <= old.length) return old;
    const size = Math.max(length, old.length + (old.length >> 1));
    if (size > 2 ** 30) throw OUT_OF_ROOM;
    this.charge(size * old.BYTES_PER_ELEMENT);
    const wider = new (old.constructor as new (size: number) => T)(size);
    wider.set(old);
    this.charge(-old.byteLength);
    return wider;
  }
}
