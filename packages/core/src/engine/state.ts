import type { Decisions } from "../model/givens.js";
import type { Rule } from "../model/rule.js";
import type { Budget } from "../support/budget.js";
import type { KeyIndex } from "./keys.js";
import type { Network } from "./network.js";
import { PropagatorQueue } from "./queue.js";

/** Added to a key's slack once it has all the claims that it needs, so that nothing looks at it again. */
export const MET = 1 << 30;
/** Up to this many words, copying the state at a branch is cheaper than undoing changes one by one. */
const MOST_COPIED = 2048;

/**
 * One point of a search, and the way back to earlier ones. All that backtracking restores is in `cells`:
 *
 *     slack   by needed key: its live members less its minimum, plus MET. 0 forces them all, and -1 fails
 *     tally   by key, if any has a maximum above 1: its members taken
 *     live    a bit per choice; a taken choice stays live
 *
 * After a failure the state is good for nothing but `pop`.
 */
export class State {
  readonly keys: KeyIndex;
  readonly cells: Int32Array;
  readonly slack: Int32Array;
  readonly live: Int32Array;
  /** By variable: its choice, if it is set. */
  readonly chosen: Int32Array;
  failed = false;
  /** The key that ran out of candidates or overflowed, or -1 if something else failed. */
  failedKey = -1;
  /** The key behind the choice that `nextForced` last gave. */
  forcingKey = -1;
  /** The constraint whose removals are under way. Not kept up while the conflict table is in use. */
  cause: Rule | undefined;
  depth = 0;
  protected usesTable: boolean;
  private readonly tally: Int32Array;
  private readonly propagators: PropagatorQueue | undefined;
  /** Keys whose slack has reached 0, which happens to each at most once on a branch. */
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;
  private readonly copies: Int32Array[] = [];
  /** For a large state: each choice dropped, and the complement of each taken. */
  private readonly trail: Int32Array | undefined;
  private trailLength = 0;
  private readonly trailMarks: number[] = [];

  constructor(
    readonly network: Network,
    readonly budget: Budget,
  ) {
    const { keys, choices, words } = network;
    const tallies = keys.max.some((max) => max > 1) ? keys.max.length : 0;
    this.keys = keys;
    this.cells = new Int32Array(keys.requiredEnd + tallies + words);
    this.slack = this.cells.subarray(0, keys.requiredEnd);
    this.tally = this.cells.subarray(keys.requiredEnd, keys.requiredEnd + tallies);
    this.live = this.cells.subarray(keys.requiredEnd + tallies);
    this.chosen = new Int32Array(choices.variableCount);
    this.queue = new Int32Array(keys.requiredEnd);
    this.trail = this.cells.length > MOST_COPIED ? new Int32Array(choices.count + choices.variableCount) : undefined;
    this.propagators = network.propagators.length > 0 ? new PropagatorQueue(this) : undefined;
    this.usesTable = network.hasConflictTable && !this.trail && !this.propagators;
  }

  /** Opens every choice but the dead ones. Like `take` and `drop`, it leaves what follows to `propagate`. */
  open(): boolean {
    const { network, keys } = this;
    this.live.fill(-1);
    if (network.choices.count & 31) this.live[network.words - 1] = ~(-1 << network.choices.count);
    this.cause = network.impossible;
    if (network.impossible) return this.fail(-1);
    for (let key = 0; key < keys.requiredEnd; key++) {
      this.slack[key] = keys.list[key].end - keys.list[key].start - keys.min[key];
      if (this.slack[key] < 0) return this.fail(key);
      if (this.slack[key] === 0) this.queue[this.tail++] = key;
    }
    for (const [choice, constraint] of network.dead) {
      this.cause = constraint;
      this.drop(choice);
    }
    this.propagators?.wakeAll();
    return !this.failed;
  }

  isLive(choice: number): boolean {
    return (this.live[choice >> 5] & (1 << choice)) !== 0;
  }

  isMet(key: number): boolean {
    return this.slack[key] >= MET >> 1;
  }

  isSet(variable: number): boolean {
    return this.isMet(this.keys.ofVariable[variable]);
  }

  /** Live, and not yet taken. */
  isOpen(choice: number): boolean {
    return this.isLive(choice) && !this.isSet(this.network.choices.variableOf[choice]);
  }

  size(variable: number): number {
    return this.isSet(variable) ? 1 : this.slack[this.keys.ofVariable[variable]] + 1;
  }

  /** The open members of a key, each once. */
  candidates(key: number): number[] {
    const { members, start, end, max } = this.keys.list[key];
    const found: number[] = [];
    for (let at = start; at < end; at++) if (this.isOpen(members[at])) found.push(members[at]);
    return max > 1 ? [...new Set(found)] : found;
  }

  /** Saves the state, which must have nothing left to propagate. */
  push(): void {
    if (this.trail) this.trailMarks[this.depth] = this.trailLength;
    else if (this.depth < this.copies.length) this.copies[this.depth].set(this.cells);
    else this.copies.push(this.cells.slice());
    this.depth++;
  }

  /** Returns to the state that was saved at `depth`: by default the latest. */
  pop(depth = this.depth - 1): void {
    this.depth = depth;
    if (this.trail) this.undo(this.trail, this.trailMarks[depth]);
    else this.cells.set(this.copies[depth]);
    this.failed = false;
    this.forget();
  }

  /** Discards what waits to be propagated. */
  forget(): void {
    this.head = 0;
    this.tail = 0;
    this.propagators?.clear();
  }

  private undo(trail: Int32Array, length: number): void {
    const { claimed, start, needEnd } = this.keys;
    while (this.trailLength > length) {
      const choice = trail[--this.trailLength];
      if (choice < 0) {
        this.countClaims(~choice, -1);
        continue;
      }
      this.live[choice >> 5] |= 1 << choice;
      for (let at = start[choice]; at < needEnd[choice]; at++) this.slack[claimed[at]]++;
    }
  }

  fail(key: number): false {
    if (!this.failed) this.failedKey = key;
    this.failed = true;
    return false;
  }

  /** Rules a choice out. */
  drop(choice: number): boolean {
    if (this.failed || !this.isLive(choice)) return !this.failed;
    if (this.isSet(this.network.choices.variableOf[choice])) return this.fail(-1);
    return this.remove(choice);
  }

  protected remove(choice: number): boolean {
    const { slack } = this;
    const { claimed, start, needEnd } = this.keys;
    this.live[choice >> 5] &= ~(1 << choice);
    if (this.trail) this.trail[this.trailLength++] = choice;
    for (let at = start[choice], end = needEnd[choice]; at < end; at++) {
      const left = --slack[claimed[at]];
      if (left === 0) this.queue[this.tail++] = claimed[at];
      else if (left < 0) this.fail(claimed[at]);
    }
    this.propagators?.wake(choice);
    return !this.failed;
  }

  /** Makes a choice, and removes those that it directly rules out. */
  take(choice: number): boolean {
    if (this.failed || !this.isLive(choice)) return this.fail(-1);
    const variable = this.network.choices.variableOf[choice];
    if (this.isSet(variable)) return true;
    this.chosen[variable] = choice;
    if (this.trail) this.trail[this.trailLength++] = ~choice;
    this.countClaims(choice, 1);
    if (!this.usesTable) return this.closeKeys(choice, 1) && this.removeIncompatible(choice);
    return this.removeConflicts(choice) && (this.tally.length === 0 || this.closeKeys(choice, 2));
  }

  private countClaims(choice: number, step: 1 | -1): void {
    const { slack, tally } = this;
    const { claimed, start, needEnd, min, max } = this.keys;
    if (tally.length === 0) {
      for (let at = start[choice], end = needEnd[choice]; at < end; at++) slack[claimed[at]] += step * MET;
      return;
    }
    for (let at = start[choice]; at < start[choice + 1]; at++) {
      const key = claimed[at];
      tally[key] += step;
      if (min[key] === (step > 0 ? tally[key] : tally[key] + 1)) slack[key] += step * MET;
      if (step > 0 && tally[key] > max[key]) this.fail(key);
    }
  }

  /** Removes the other members of each key that the choice has filled, among keys with a maximum of `least` or more. */
  private closeKeys(choice: number, least: number): boolean {
    const { claimed, start, max, list } = this.keys;
    const { variableOf } = this.network.choices;
    const { live, chosen } = this;
    for (let at = start[choice]; at < start[choice + 1] && !this.failed; at++) {
      const key = claimed[at];
      const isShared = max[key] > 1;
      if (max[key] < least || (isShared && this.tally[key] < max[key])) continue;
      const { members, start: from, end, constraint } = list[key];
      this.cause = constraint;
      for (let member = from; member < end; member++) {
        const other = members[member];
        if ((live[other >> 5] & (1 << other)) === 0 || other === choice) continue;
        if (isShared && chosen[variableOf[other]] === other && this.isSet(variableOf[other])) continue;
        if (!this.remove(other)) return false;
      }
    }
    return !this.failed;
  }

  private removeIncompatible(choice: number): boolean {
    if (!this.network.pairRules[this.network.choices.variableOf[choice]]) return true;
    this.network.eachIncompatible(choice, this.live, (other, constraint) => {
      if (!this.failed) this.cause = constraint;
      this.drop(other);
    });
    this.budget.tick(64);
    return !this.failed;
  }

  /** The hot loop: `remove` for every live choice in a row of the conflict table. */
  private removeConflicts(choice: number): boolean {
    const { live, slack, queue } = this;
    const { claimed, start, needEnd } = this.keys;
    const row = this.network.conflictRow(choice);
    const { conflicts } = this.network;
    let tail = this.tail;
    for (let word = 0; word < live.length; word++) {
      let bits = live[word] & conflicts[row + word];
      if (bits === 0) continue;
      live[word] ^= bits;
      do {
        const other = (word << 5) | (31 - Math.clz32(bits & -bits));
        bits &= bits - 1;
        for (let at = start[other], end = needEnd[other]; at < end; at++) {
          const key = claimed[at];
          const left = --slack[key];
          if (left > 0) continue;
          if (left < 0) return this.fail(key);
          queue[tail++] = key;
        }
      } while (bits !== 0);
    }
    this.tail = tail;
    return true;
  }

  /** An open choice that some key cannot do without, or -1. The caller takes it. */
  nextForced(): number {
    const { live } = this;
    for (; this.head < this.tail; this.head++) {
      const key = this.queue[this.head];
      if (this.slack[key] !== 0) continue;
      const { members, start, end, max } = this.keys.list[key];
      this.forcingKey = key;
      for (let at = start; at < end; at++) {
        const choice = members[at];
        if ((live[choice >> 5] & (1 << choice)) !== 0 && (max === 1 || this.isOpen(choice))) return choice;
      }
    }
    return -1;
  }

  /** Runs one waiting propagator. False if none was waiting. */
  runPropagator(): boolean {
    return this.propagators?.runNext() ?? false;
  }

  /** Makes every forced choice and runs the propagators, until nothing changes. False on a contradiction. */
  propagate(): boolean {
    while (!this.failed) {
      const choice = this.nextForced();
      if (choice >= 0) this.force(choice);
      else if (!this.runPropagator()) break;
    }
    this.forget();
    return !this.failed;
  }

  protected force(choice: number): void {
    this.take(choice);
  }

  /** Takes and drops, with no propagation. */
  decide({ take, drop }: Decisions): boolean {
    this.budget.tick(take.length + drop.length);
    for (const choice of take) this.take(choice);
    for (const choice of drop) this.drop(choice);
    return !this.failed;
  }

  /** Pushes, decides and propagates. The caller pops, whatever the result. */
  enter(decisions: Decisions): boolean {
    this.push();
    return this.decide(decisions) && this.propagate();
  }
}
