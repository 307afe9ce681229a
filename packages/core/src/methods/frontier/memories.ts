import { type Allowance, OUT_OF_ROOM } from "./allowance.js";
import type { Reading } from "./program.js";
import { Table } from "./table.js";
import type { Tracker } from "./trackers/tracker.js";

/** Numbers one tracker's memories, layer by layer, so that it reads each move only once for each. */
export class Memories {
  /** By memory and move: 0 if not yet known, -1 if the rule fails, or else one more than the next memory's number. */
  results: Int32Array = new Int32Array(0);
  reading!: Reading;
  private choices: readonly (readonly number[])[] = [];
  private now: Table;
  private next: Table;

  constructor(
    private readonly tracker: Tracker,
    private readonly allowance: Allowance,
  ) {
    this.now = new Table(tracker.memory.length, allowance);
    this.next = new Table(tracker.memory.length, allowance);
    this.next.numberOf(tracker.memory);
  }

  begin(reading: Reading, choices: readonly (readonly number[])[]): void {
    [this.now, this.next, this.reading, this.choices] = [this.next, this.now, reading, choices];
    this.next.clear();
    const size = this.now.count * choices.length;
    this.results = this.allowance.widened(this.results, size).fill(0, 0, size);
  }

  /** Works out an entry of `results`. */
  learn(number: number, move: number): number {
    const { tracker, reading } = this;
    const { memory } = tracker;
    const { rows, width } = this.now;
    const { start, offsets } = reading;
    for (let word = 0; word < width; word++) memory[word] = rows[number * width + word];
    let result = 1;
    for (let at = 0; at < offsets.length && result > 0; at++) {
      if (!tracker.read(start + at, this.choices[move][offsets[at]])) result = -1;
    }
    if (result > 0 && !reading.isLast) result += this.next.numberOf(memory);
    if (result > reading.field.mask + 1) throw OUT_OF_ROOM;
    this.allowance.tick(2 + (width >> 2));
    this.results[number * this.choices.length + move] = result;
    return result;
  }

  release(): void {
    this.now.release();
    this.next.release();
    this.allowance.charge(-this.results.byteLength);
  }
}
