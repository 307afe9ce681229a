import type { Decisions } from "../model/givens.js";
import type { Rule } from "../model/rule.js";
import type { Budget } from "../support/budget.js";
import type { KeyIndex } from "./keys.js";
import { MemberLists } from "./member-lists.js";
import { Memory } from "./memory.js";
import type { Cause, Network } from "./network.js";
import type { Store } from "./primitive.js";
import { PropagatorQueue } from "./queue.js";

/** Added to a key's slack once it has all the claims that it needs, so that nothing looks at it again. */
export const MET = 1 << 30;
/** Up to this many words, copying the state at a branch is cheaper than undoing changes one by one. */
const MOST_COPIED = 2048;
/** Each member of a key fills a row of the conflict table with all the others. */
const WIDEST_TABULATED = 1024;
const NO_MEMORY = /* @__PURE__ */ new Memory();

/**
 * One point of a search, and the way back to earlier ones. Backtracking restores the propagators' memory, and `cells`:
 *
 *     slack   by required key: its live members less its minimum, plus MET. 0 forces them all, and -1 fails
 *     tally   by key, if any has a maximum above 1: its members taken
 *     live    a bit per choice; a taken choice stays live
 *
 * Every removal and failure has a cause, unless the caller decided it. After a failure the state is good for nothing
 * but `pop`.
 */
export class State implements Store {
  readonly keys: KeyIndex;
  readonly lists: MemberLists;
  readonly cells: Int32Array;
  readonly slack: Int32Array;
  readonly live: Int32Array;
  readonly memory: Memory;
  /** By variable: its choice, if it is set. `chosen` is the part for the model's own variables. */
  readonly taken: Int32Array;
  readonly chosen: Int32Array;
  /** How many variables are not set. */
  unset: number;
  failed = false;
  /** The key that ran out of candidates or overflowed, or -1 if something else failed. */
  failedKey = -1;
  /** What made the last removal before a failure, or failed by itself. The conflict table does not say. */
  failedBy: Cause | undefined = undefined;
  /** The propagator that is running. */
  running: Cause | undefined = undefined;
  /** The key behind the choice that `nextForced` last gave. */
  forcingKey = -1;
  depth = 0;
  /** Keys whose slack has reached 0, which happens to each at most once on a branch; those from `head` on wait. */
  readonly forcing: Int32Array;
  head = 0;
  tail = 0;
  /** By depth: what `decide` was given there, as opposed to what followed from it. */
  readonly decided: (Decisions[] | undefined)[] = [];
  protected usesTable: boolean;
  private readonly tally: Int32Array;
  private readonly propagators: PropagatorQueue | undefined;
  private readonly copies: Int32Array[] = [];
  /** For a large state: each choice dropped, and the complement of each taken. */
  private readonly trail: Int32Array | undefined;
  private trailLength = 0;
  /** By depth, three numbers: `unset`, and the lengths of the trail and of the memory's. */
  private readonly marks: number[] = [];
  /** By internal variable, once it has lost a choice: the constraint that is behind that. */
  private readonly behind: (Rule | undefined)[] = [];

  constructor(
    readonly network: Network,
    readonly budget: Budget,
    needsMemory = network.posted.length > 0,
  ) {
    const { keys, choiceCount, variableCount } = network;
    const { requiredEnd } = keys;
    const tallies = keys.hasQuotas ? keys.max.length : 0;
    this.keys = keys;
    this.lists = new MemberLists(keys);
    this.cells = new Int32Array(requiredEnd + tallies + ((choiceCount + 31) >> 5));
    this.slack = this.cells.subarray(0, requiredEnd);
    this.tally = this.cells.subarray(requiredEnd, requiredEnd + tallies);
    this.live = this.cells.subarray(requiredEnd + tallies);
    this.taken = new Int32Array(variableCount);
    this.chosen = network.hasUnseen ? this.taken.subarray(0, network.choices.variableCount) : this.taken;
    this.unset = variableCount;
    this.forcing = new Int32Array(requiredEnd);
    this.trail = this.cells.length > MOST_COPIED ? new Int32Array(choiceCount + variableCount) : undefined;
    this.propagators = network.posted.length > 0 ? new PropagatorQueue(this) : undefined;
    this.memory = needsMemory ? new Memory() : NO_MEMORY;
    this.usesTable = !network.hasUnseen && this.fitsTable();
  }

  protected fitsTable(): boolean {
    return this.network.hasConflictTable && !this.trail && this.keys.widest <= WIDEST_TABULATED;
  }

  /** Opens every choice but the dead ones. Like `take` and `drop`, it leaves what follows to `propagate`. */
  open(looksAhead = true): boolean {
    const { keys, live, slack } = this;
    const { choiceCount, lowered } = this.network;
    live.fill(-1);
    if (choiceCount & 31) live[live.length - 1] = ~(-1 << choiceCount);
    if (lowered.impossible) return this.fail(-1, lowered.impossible);
    for (let key = 0; key < keys.requiredEnd; key++) {
      if ((key & 0xffff) === 0xffff) this.budget.check();
      slack[key] = keys.list[key].end - keys.list[key].start - keys.min[key];
      if (slack[key] < 0) return this.fail(key);
      if (slack[key] === 0) this.forcing[this.tail++] = key;
    }
    for (const [choice, cause] of lowered.dead) this.drop(choice, cause);
    if (!this.failed)
      this.propagators?.start((posted) =>
        looksAhead || !posted.looksAhead ? posted.primitive.start(this) : undefined,
      );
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
    return this.isLive(choice) && !this.isSet(this.network.variableOf[choice]);
  }

  size(variable: number): number {
    return this.isSet(variable) ? 1 : this.slack[this.keys.ofVariable[variable]] + 1;
  }

  /** The open members of a key, each once. */
  candidates(key: number): number[] {
    const { members, start, end, max } = this.lists.list[key];
    const found: number[] = [];
    for (let at = start; at < end; at++) if (this.isOpen(members[at])) found.push(members[at]);
    return max > 1 ? [...new Set(found)] : found;
  }

  /** The constraint to name for a cause. The definition of an internal variable acts for whichever decided it. */
  ruleOf(cause: Cause | undefined): Rule | undefined {
    if (!cause || cause.defines < 0) return cause?.constraint;
    const first = this.network.first[cause.defines];
    const isDecided = !this.isLive(first) || !this.isLive(first + 1);
    return (isDecided && this.behind[cause.defines - this.chosen.length]) || cause.constraint;
  }

  /** Saves the state, which must have nothing left to propagate. */
  push(): void {
    const { marks, depth } = this;
    marks[3 * depth] = this.unset;
    marks[3 * depth + 1] = this.trailLength;
    marks[3 * depth + 2] = this.memory.mark;
    this.decided[++this.depth] = undefined;
    if (this.trail) return;
    if (depth < this.copies.length) this.copies[depth].set(this.cells);
    else this.copies.push(this.cells.slice());
  }

  /** Returns to the state that was saved at `depth`: by default the latest. */
  pop(depth = this.depth - 1): void {
    this.depth = depth;
    this.unset = this.marks[3 * depth];
    if (this.trail) this.undo(this.trail, this.marks[3 * depth + 1]);
    else this.cells.set(this.copies[depth]);
    if (this.memory.mark > 0) this.memory.undo(this.marks[3 * depth + 2]);
    this.lists.widen(depth);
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

  fail(key: number, cause?: Cause): false {
    if (this.failed) return false;
    this.failed = true;
    this.failedKey = key;
    this.failedBy = cause;
    return false;
  }

  prune(choice: number): boolean {
    return this.drop(choice, this.running);
  }

  reject(): false {
    return this.fail(-1, this.running);
  }

  /** Rules a choice out. */
  drop(choice: number, cause?: Cause): boolean {
    if (this.failed || !this.isLive(choice)) return !this.failed;
    return this.isSet(this.network.variableOf[choice]) ? this.clash(choice, cause) : this.remove(choice, cause);
  }

  /** Fails because a choice that was taken had to go. */
  protected clash(_choice: number, cause: Cause | undefined): false {
    return this.fail(-1, cause);
  }

  protected remove(choice: number, cause: Cause | undefined): boolean {
    const { slack, network } = this;
    const { claimed, start, needEnd } = this.keys;
    if (choice >= network.choices.count) this.noteInternal(network.variableOf[choice], cause);
    this.live[choice >> 5] &= ~(1 << choice);
    if (this.trail) this.trail[this.trailLength++] = choice;
    for (let at = start[choice], end = needEnd[choice]; at < end; at++) {
      const left = --slack[claimed[at]];
      if (left === 0) this.forcing[this.tail++] = claimed[at];
      else if (left < 0) this.fail(claimed[at], cause);
    }
    this.propagators?.wake(network.variableOf[choice]);
    return !this.failed;
  }

  private noteInternal(variable: number, cause: Cause | undefined): void {
    const index = variable - this.chosen.length;
    while (this.behind.length < index) this.behind.push(undefined);
    if (this.slack[this.keys.ofVariable[variable]] === 0) return;
    // Only its own key has no constraint, and that acts when another key forces the variable.
    this.behind[index] = this.ruleOf(cause?.constraint ? cause : this.keys.list[this.forcingKey]);
  }

  /** Makes a choice, and removes those that it directly rules out. */
  take(choice: number): boolean {
    if (this.failed || !this.isLive(choice)) return this.fail(-1);
    const variable = this.network.variableOf[choice];
    if (this.isSet(variable)) return true;
    this.taken[variable] = choice;
    this.unset--;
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
    const { claimed, start, max } = this.keys;
    const { variableOf } = this.network;
    const { live, taken } = this;
    for (let at = start[choice]; at < start[choice + 1] && !this.failed; at++) {
      const key = claimed[at];
      const isShared = max[key] > 1;
      if (max[key] < least || (isShared && this.tally[key] < max[key])) continue;
      const cause = this.lists.list[key];
      const { members, start: from, end } = cause;
      for (let member = from; member < end; member++) {
        const other = members[member];
        if ((live[other >> 5] & (1 << other)) === 0 || other === choice) continue;
        if (isShared && taken[variableOf[other]] === other && this.isSet(variableOf[other])) continue;
        if (!this.remove(other, cause)) return false;
      }
    }
    return !this.failed;
  }

  private removeIncompatible(choice: number): boolean {
    if (!this.network.pairRules[this.network.variableOf[choice]]) return true;
    this.network.eachIncompatible(choice, this.live, (other, rule) => this.drop(other, rule));
    this.budget.tick(64);
    return !this.failed;
  }

  /** The hot loop: `remove` for every live choice in a row of the conflict table. */
  private removeConflicts(choice: number): boolean {
    const { live, slack, forcing, propagators } = this;
    const { claimed, start, needEnd } = this.keys;
    const row = this.network.conflictRow(choice);
    const { conflicts, variableOf } = this.network;
    let tail = this.tail;
    for (let word = 0; word < live.length; word++) {
      let bits = live[word] & conflicts[row + word];
      if (bits === 0) continue;
      live[word] ^= bits;
      do {
        const other = (word << 5) | (31 - Math.clz32(bits & -bits));
        bits &= bits - 1;
        if (propagators !== undefined) propagators.wake(variableOf[other]);
        for (let at = start[other], end = needEnd[other]; at < end; at++) {
          const key = claimed[at];
          const left = --slack[key];
          if (left > 0) continue;
          if (left < 0) return this.fail(key);
          forcing[tail++] = key;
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
      const key = this.forcing[this.head];
      if (this.slack[key] !== 0) continue;
      const { members, start, end, max } = this.lists.list[key];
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
    for (let steps = 1; !this.failed; steps++) {
      const choice = this.nextForced();
      if (choice >= 0) this.force(choice);
      else if (!this.runPropagator()) break;
      if ((steps & 1023) === 0) this.budget.tick(1024);
    }
    this.forget();
    return !this.failed;
  }

  protected force(choice: number): void {
    this.take(choice);
  }

  /** Takes and drops, with no propagation. */
  decide(decisions: Decisions): boolean {
    const { take, drop } = decisions;
    if (!this.decided[this.depth]?.push(decisions)) this.decided[this.depth] = [decisions];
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
