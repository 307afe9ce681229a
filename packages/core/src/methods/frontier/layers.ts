import type { Allowance } from "./allowance.js";
import { Memories } from "./memories.js";
import type { Step } from "./program.js";
import { Table } from "./table.js";
import type { Tracker } from "./trackers/tracker.js";

const CACHED_STATES = 30_000;

/** The states before and after one step, numbered from 0, and the moves between them. It starts with one state. */
export interface Layers {
  /** The states before the step, and those after it that have been reached so far. */
  readonly count: number;
  readonly reached: number;
  /** Moves on to a step, and says how many moves each state has in it. */
  begin(step: Step): number;
  /** For each state from `from` up to `end`, and each move, writes the state that follows, or -1. */
  advance(from: number, end: number, targets: Int32Array): void;
}

/** Layers whose states are what the frontier remembers, bit for bit. */
export class PackedLayers implements Layers {
  private now: Table;
  private next: Table;
  private readonly row: Int32Array;
  private step!: Step;
  private readonly memories = new Map<Tracker, Memories>();
  private active: Memories[] = [];

  constructor(
    width: number,
    private readonly allowance: Allowance,
  ) {
    this.now = new Table(width, allowance);
    this.next = new Table(width, allowance);
    this.row = new Int32Array(width);
    this.next.numberOf(this.row);
  }

  get count(): number {
    return this.now.count;
  }

  get reached(): number {
    return this.next.count;
  }

  begin(step: Step): number {
    for (const done of this.active.filter(({ reading }) => reading.isLast)) {
      done.release();
      this.memories.delete(done.reading.tracker);
    }
    [this.now, this.next, this.step] = [this.next, this.now, step];
    this.next.clear();
    this.active = step.readings.map((reading) => {
      const memories = this.memories.get(reading.tracker) ?? new Memories(reading.tracker, this.allowance);
      this.memories.set(reading.tracker, memories);
      memories.begin(reading, step.choices);
      return memories;
    });
    this.allowance.tick(8 + 16 * this.active.length);
    return step.choices.length;
  }

  /** The hot loop. */
  advance(from: number, end: number, targets: Int32Array): void {
    const { row, next, active } = this;
    const { rows, width } = this.now;
    const { words, keeps, masks } = this.step;
    const moves = this.step.choices.length;
    const touched = words.length;
    const before = next.count;
    for (let state = from, out = 0; state < end; state++) {
      const base = state * width;
      if (touched < width) for (let word = 0; word < width; word++) row[word] = rows[base + word];
      for (let move = 0; move < moves; move++) {
        let holds = true;
        for (let index = 0, at = 3 * move * touched; index < touched && holds; index++, at += 3) {
          const bits = rows[base + words[index]];
          holds = (bits & masks[at]) === masks[at + 1];
          row[words[index]] = (bits & keeps[index]) | masks[at + 2];
        }
        for (let index = 0; index < active.length && holds; index++) {
          const memories = active[index];
          const { word, shift, mask } = memories.reading.field;
          const number = (rows[base + word] >>> shift) & mask;
          const result = memories.results[number * moves + move] || memories.learn(number, move);
          holds = result > 0;
          row[word] |= (result - 1) << shift;
        }
        targets[out++] = holds ? next.numberOf(row) : -1;
      }
    }
    // A state in a large table is seldom in the processor's cache.
    const misses = next.count > CACHED_STATES ? 4 * (next.count - before) : 0;
    this.allowance.tick(misses + (((end - from) * moves * (4 + width + active.length)) >> 3));
  }
}
