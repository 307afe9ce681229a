import { addTo } from "@puzzle-kit/core/internal";
import type { CountProgress } from "./options.js";
import type { Ledger } from "./runner.js";

/** What is left of a count: all of it when it has just been planned, less when it comes from a checkpoint. */
export interface Remainder {
  readonly sums: readonly bigint[];
  /** The part of the work that `sums` stands for. */
  readonly fraction: number;
  readonly units: readonly unknown[];
}

const MAX_PACE_MARKS = 256;

/** The one place where results are added. `sums` is always the total of exactly the units that are settled. */
export class UnitLedger implements Ledger {
  readonly units: readonly unknown[];
  readonly sums: bigint[];
  unitsLeft: number;
  /** The part of the work that `sums` stands for. */
  fraction: number;
  /** By unit that is running: how far it has come. */
  readonly #running = new Map<number, number>();
  #reached = 0;
  readonly #settled: Uint8Array;
  /** Each unit's part of the whole count. */
  readonly #shares: readonly number[];
  /** The line is `#returned`, then every unit from `#next` on. */
  #returned: number[] = [];
  #next = 0;
  #paceMarks: { readonly time: number; readonly fraction: number }[] = [];
  #sleepers: (() => void)[] = [];

  /** `shares` has one entry for each unit, and they add up to 1. */
  constructor({ sums, fraction, units }: Remainder, shares: readonly number[]) {
    this.units = units;
    this.sums = [...sums];
    this.unitsLeft = units.length;
    this.fraction = units.length === 0 ? 1 : fraction;
    this.#settled = new Uint8Array(units.length);
    this.#shares = shares.map((share) => share * (1 - fraction));
    this.resetPace();
  }

  /** Units that nobody has taken. */
  get waiting(): number {
    return Math.min(this.unitsLeft, this.#returned.length + this.units.length - this.#next);
  }

  isSettled(index: number): boolean {
    return this.#settled[index] === 1;
  }

  take(most: number, workers: number): number[] {
    const size = Math.min(most, Math.ceil(this.waiting / (1.5 * workers)));
    const taken: number[] = [];
    while (taken.length < size) {
      const index = this.#returned.shift() ?? (this.#next < this.units.length ? this.#next++ : undefined);
      if (index === undefined) break;
      if (!this.isSettled(index)) taken.push(index);
    }
    return taken;
  }

  settle(index: number, result: readonly bigint[]): void {
    if (this.#settled[index] !== 0) return;
    addTo(this.sums, result);
    this.#settled[index] = 1;
    this.#running.delete(index);
    this.unitsLeft--;
    this.fraction = this.unitsLeft === 0 ? 1 : Math.min(1, this.fraction + this.#shares[index]);
    if (this.unitsLeft === 0) this.#wake();
  }

  advance(index: number, fraction: number): void {
    if (this.#settled[index] === 0 && fraction > 0) this.#running.set(index, Math.min(fraction, 1));
  }

  /** Says that the units of a batch, which run in order, have come as far as `done` of them. */
  advanceBatch(indices: readonly number[], done: number): void {
    for (let place = 0; place < done; place++) this.advance(indices[place], done - place);
  }

  /** `fraction`, and what the running units have done. It waits, and does not fall, when one must start again. */
  get reached(): number {
    let fraction = this.fraction;
    for (const [index, part] of this.#running) fraction += part * this.#shares[index];
    this.#reached = Math.min(1, Math.max(this.#reached, fraction));
    return this.#reached;
  }

  giveBack(indices: readonly number[]): void {
    const open = indices.filter((index) => this.#settled[index] === 0);
    if (open.length === 0) return;
    for (const index of open) this.#running.delete(index);
    this.#returned = this.#returned.concat(open).sort((a, b) => a - b);
    this.#wake();
  }

  /** Resolves when units are given back, or the last is settled. */
  changed(): Promise<void> {
    return new Promise((resolve) => this.#sleepers.push(resolve));
  }

  #wake(): void {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  resetPace(): void {
    this.#paceMarks = [{ time: performance.now(), fraction: this.reached }];
  }

  /** The pace is that of the later half of the work done, so it follows workers that join and shares that drift. */
  progress(): CountProgress {
    const { reached: fraction, unitsLeft } = this;
    const time = performance.now();
    const marks = this.#paceMarks;
    const half = (marks[0].fraction + fraction) / 2;
    const from = marks.findLast((mark) => mark.fraction <= half) ?? marks[0];
    const step = Math.max(0, (fraction - marks[0].fraction) / MAX_PACE_MARKS);
    if (fraction > marks[marks.length - 1].fraction + step) marks.push({ time, fraction });
    const gain = fraction - from.fraction;
    const remainingMs = gain > 0 ? ((time - from.time) * (1 - fraction)) / gain : undefined;
    return { fraction, unsettled: fraction - this.fraction, unitsLeft, remainingMs };
  }
}
