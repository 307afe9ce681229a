import type { Allowance } from "./allowance.js";
import type { Tie } from "./trackers/tracker.js";

/** No count gets past a frontier of this many bits, and sums of powers of two up to it stay finite. */
const MOST_BITS = 900;

export function statesAt(bits: number): number {
  return 2 ** Math.min(bits, MOST_BITS);
}

/** The states of some layers in all, from the bits of each. */
export function statesAlong(cuts: readonly number[]): number {
  return cuts.reduce((sum, bits) => sum + statesAt(bits), 0);
}

/** Whether a tie among so many items is small enough to say which are near each other. */
export function isLocalTie({ variables }: Tie, count: number): boolean {
  return variables.length <= Math.max(8, count / 3);
}

/** How many more bits a tie holds once another of its items is read. It holds no more than either side of it can tell. */
export function gainOf({ variables: { length }, bits, each = bits }: Tie, read: number): number {
  return (
    Math.min(bits, each * Math.min(read + 1, length - read - 1)) - Math.min(bits, each * Math.min(read, length - read))
  );
}

/** Items, numbered from 0, and the ties among them: all that the search for an order sees. */
export class Hypergraph {
  /** By item. */
  readonly tiesOf: number[][];
  /** By tie. */
  readonly isLocal: boolean[];
  /** About the ticks of one pass over it. */
  readonly size: number;

  constructor(
    readonly count: number,
    readonly ties: readonly Tie[],
    readonly allowance: Allowance,
  ) {
    this.tiesOf = Array.from({ length: count }, () => []);
    this.size = count;
    for (const [tie, { variables }] of ties.entries()) {
      for (const item of variables) this.tiesOf[item].push(tie);
      this.size += variables.length >> 1;
    }
    this.isLocal = ties.map((tie) => isLocalTie(tie, count));
  }

  /** By place in an order: the bits of the ties that are open after it. */
  cuts(order: readonly number[]): number[] {
    const { ties } = this;
    this.allowance.tick(this.size);
    const read = new Int32Array(ties.length);
    let bits = 0;
    return order.map((item) => {
      for (const tie of this.tiesOf[item]) bits += gainOf(ties[tie], read[tie]++);
      return bits;
    });
  }

  /** Every item, breadth first or depth first over the local ties, and by item how many ties away it was met. */
  walk(start: number, isDeep = false): { order: number[]; distances: Int32Array } {
    this.allowance.tick(this.size);
    const distances = new Int32Array(this.count).fill(-1);
    const isCrossed = new Uint8Array(this.ties.length);
    const order: number[] = [];
    const waiting = [start];
    distances[start] = 0;
    for (let head = 0, stray = 0; order.length < this.count; ) {
      if (head === waiting.length) {
        while (distances[stray] >= 0) stray++;
        distances[stray] = distances[order[order.length - 1]] + 1;
        waiting.push(stray);
      }
      const item = isDeep ? (waiting.pop() as number) : waiting[head++];
      order.push(item);
      for (const tie of this.tiesOf[item]) {
        if (isCrossed[tie] || !this.isLocal[tie]) continue;
        isCrossed[tie] = 1;
        for (const other of this.ties[tie].variables) {
          if (distances[other] >= 0) continue;
          distances[other] = distances[item] + 1;
          waiting.push(other);
        }
      }
    }
    return { order, distances };
  }
}
