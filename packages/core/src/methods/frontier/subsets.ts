import type { Allowance } from "./allowance.js";
import type { Layers } from "./layers.js";
import type { Step } from "./program.js";
import { Table } from "./table.js";

const CHUNK = 1024;

/** The sets of one layer. A set is a chain of `links`, each a member and the next link or -1; `heads` has their first. */
interface Sets {
  readonly links: Table;
  readonly heads: Table;
}

/**
 * Layers for a part with hidden variables. A state is the set of inner states that some hidden values lead to, so each
 * assignment of the visible variables takes one path. A step over hidden variables has one move, which makes them all.
 */
export class SubsetLayers implements Layers {
  private now: Sets;
  private next: Sets;
  private step!: Step;
  /** By inner state and move. */
  private innerTargets: Int32Array = new Int32Array(0);
  private readonly row = new Int32Array(2);

  constructor(
    private readonly inner: Layers,
    private readonly allowance: Allowance,
  ) {
    [this.now, this.next] = [0, 1].map(() => ({ links: new Table(2, allowance), heads: new Table(1, allowance) }));
    this.numberOf([0]);
  }

  get count(): number {
    return this.now.heads.count;
  }

  get reached(): number {
    return this.next.heads.count;
  }

  begin(step: Step): number {
    const { inner } = this;
    [this.now, this.next, this.step] = [this.next, this.now, step];
    this.next.links.clear();
    this.next.heads.clear();
    const moves = inner.begin(step);
    this.innerTargets = this.allowance.widened(this.innerTargets, inner.count * moves);
    for (let from = 0; from < inner.count; from += CHUNK) {
      inner.advance(from, Math.min(from + CHUNK, inner.count), this.innerTargets.subarray(from * moves));
    }
    return step.isHidden ? 1 : moves;
  }

  advance(from: number, end: number, targets: Int32Array): void {
    const links = this.now.links.rows;
    const moves = this.step.choices.length;
    const together = this.step.isHidden ? moves : 1;
    for (let state = from, out = 0; state < end; state++) {
      for (let first = 0; first < (this.step.isHidden ? 1 : moves); first++) {
        const members: number[] = [];
        for (let link = this.now.heads.rows[state]; link >= 0; link = links[2 * link + 1]) {
          for (let move = first; move < first + together; move++) {
            const target = this.innerTargets[links[2 * link] * moves + move];
            if (target >= 0) members.push(target);
          }
        }
        this.allowance.tick(2 + 2 * members.length);
        targets[out++] = members.length > 0 ? this.numberOf(members) : -1;
      }
    }
  }

  private numberOf(members: number[]): number {
    const { row, next } = this;
    if (members.length > 1) members.sort((a, b) => a - b);
    row[1] = -1;
    for (let at = 0; at < members.length; at++) {
      if (at > 0 && members[at] === members[at - 1]) continue;
      row[0] = members[at];
      row[1] = next.links.numberOf(row);
    }
    row[0] = row[1];
    return next.heads.numberOf(row);
  }
}
