import { Memory } from "../../engine/memory.js";
import type { Network, Posted } from "../../engine/network.js";
import type { Focus, Primitive, View } from "../../engine/primitive.js";
import { type Host, PropagatorQueue } from "../../engine/queue.js";
import type { Budget } from "../../support/budget.js";
import { Activity } from "./activity.js";
import { Clauses, HEADER } from "./clauses.js";
import { type Encoding, encodingOf } from "./encoding.js";

/** Why a literal holds, and what its datum then is. */
export const DECISION = 0;
/** The false literal beside it in a clause of two. */
export const BINARY = 1;
export const CLAUSE = 2;
export const GROUP = 3;
/** The primitive's own note. */
const PRIMITIVE = 4;

/**
 * The literals that hold, in the order in which they came to, and why. To the primitives it is a store of live choices.
 * A reason is a list of false literals: with the literal that it explains, it is a clause that follows from the rules.
 */
export class Assignment implements Host {
  readonly encoding: Encoding;
  readonly memory = new Memory();
  readonly live: Int32Array;
  /** By literal: 1 if it holds, -1 if its opposite does, or else 0. */
  readonly values: Int8Array;
  // By proposition. A phase is the literal that last held.
  readonly levels: Int32Array;
  readonly times: Int32Array;
  readonly kinds: Uint8Array;
  readonly data: Int32Array;
  readonly phases: Int32Array;
  readonly trail: Int32Array;
  length = 0;
  level = 0;
  failed = false;
  /** After a failure: false literals of which one must hold. */
  conflict: number[] = [];
  running: Pick<Posted, "primitive"> | undefined = undefined;
  readonly clauses: Clauses;
  readonly activity: Activity;
  /** The trail up to here has been propagated, and is counted in `tallies`. */
  protected head = 0;
  protected readonly tallies: Int32Array;
  protected readonly queue: PropagatorQueue;
  private readonly sizes: Int32Array;
  /** By level, two numbers: where it starts on the trail, and on the memory's. */
  private readonly marks: number[] = [];
  /** By proposition that a primitive decided: that primitive, until its reason is asked for and takes its place. */
  private readonly sources: (Primitive | number[] | undefined)[];
  private readonly scratch: number[] = [];

  /** `extra` propositions follow those of the encoding, for the caller's own clauses. */
  constructor(
    readonly network: Network,
    readonly budget: Budget,
    extra: number,
  ) {
    const { first, variableCount, choiceCount } = network;
    this.encoding = encodingOf(network, budget);
    const count = this.encoding.propositions + extra;
    this.live = new Int32Array((choiceCount + 31) >> 5).fill(-1);
    this.sizes = new Int32Array(variableCount).map((_size, variable) => first[variable + 1] - first[variable]);
    this.values = new Int8Array(2 * count);
    this.levels = new Int32Array(count);
    this.times = new Int32Array(count);
    this.kinds = new Uint8Array(count);
    this.data = new Int32Array(count);
    this.phases = new Int32Array(count).map((_phase, proposition) => 2 * proposition);
    this.trail = new Int32Array(count);
    this.sources = new Array(count).fill(undefined);
    this.tallies = new Int32Array(this.encoding.quotas.length);
    this.clauses = new Clauses(2 * count);
    this.activity = new Activity(count);
    this.queue = new PropagatorQueue(this);
  }

  isLive(choice: number): boolean {
    return (this.live[choice >> 5] & (1 << choice)) !== 0;
  }

  size(variable: number): number {
    return this.sizes[variable];
  }

  assign(literal: number, kind: number, datum: number): void {
    const proposition = literal >> 1;
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[proposition] = this.level;
    this.times[proposition] = this.length;
    this.kinds[proposition] = kind;
    this.data[proposition] = datum;
    this.trail[this.length++] = literal;
    const { choiceOf } = this.encoding;
    const dropped = literal < choiceOf.length ? choiceOf[literal ^ 1] : -1;
    if (dropped < 0) return;
    const variable = this.network.variableOf[dropped];
    this.live[dropped >> 5] &= ~(1 << dropped);
    this.sizes[variable]--;
    this.queue.wake(variable);
  }

  prune(choice: number, note = -1): boolean {
    if (this.failed || !this.isLive(choice)) return !this.failed;
    const { literalOf } = this.encoding;
    const { first, variableOf } = this.network;
    const { primitive } = this.running as Posted;
    const variable = variableOf[choice];
    if (this.sizes[variable] > 1) {
      this.sources[literalOf[choice] >> 1] = primitive;
      this.assign(literalOf[choice] ^ 1, PRIMITIVE, note);
      return true;
    }
    const reason = this.refutation(primitive, choice, note, this.length);
    if (this.values[literalOf[choice]] > 0) reason.push(literalOf[choice] ^ 1);
    else
      for (let other = first[variable]; other < first[variable + 1]; other++)
        if (other !== choice) reason.push(literalOf[other]);
    return this.fail(reason);
  }

  reject(note = -1): false {
    return !this.failed && this.fail(this.refutation((this.running as Posted).primitive, -1, note, this.length));
  }

  protected fail(conflict: number[]): false {
    this.failed = true;
    this.conflict = conflict;
    return false;
  }

  openLevel(): void {
    this.marks[2 * this.level] = this.length;
    this.marks[2 * this.level++ + 1] = this.memory.mark;
  }

  /** Where a level above 0 starts on the trail. */
  startOf(level: number): number {
    return this.marks[2 * level - 2];
  }

  /** Undoes every level above this one. */
  backtrack(level: number): void {
    if (level >= this.level) return;
    const { values, trail, tallies, live, sizes } = this;
    const { choiceOf, groupStarts, groupsOf } = this.encoding;
    const { variableOf } = this.network;
    const start = this.marks[2 * level];
    for (let at = this.length - 1; at >= start; at--) {
      const literal = trail[at];
      values[literal] = 0;
      values[literal ^ 1] = 0;
      this.phases[literal >> 1] = literal;
      this.activity.insert(literal >> 1);
      if (literal >= choiceOf.length) continue;
      if (at < this.head)
        for (let each = groupStarts[literal]; each < groupStarts[literal + 1]; each++) tallies[groupsOf[each]]--;
      const dropped = choiceOf[literal ^ 1];
      if (dropped < 0) continue;
      live[dropped >> 5] |= 1 << dropped;
      sizes[variableOf[dropped]]++;
    }
    this.memory.undo(this.marks[2 * level + 1]);
    this.queue.clear();
    this.length = start;
    this.head = start;
    this.level = level;
    this.failed = false;
  }

  /** Whether a proposition's reason costs no more than reading it. */
  isCheap(proposition: number): boolean {
    return this.kinds[proposition] === PRIMITIVE
      ? Array.isArray(this.sources[proposition])
      : this.kinds[proposition] !== DECISION;
  }

  /** Appends the reason of a proposition that was not a decision to `out`, from `end` on; and gives the new end. */
  readReason(proposition: number, out: number[], from: number): number {
    const datum = this.data[proposition];
    const kind = this.kinds[proposition];
    let end = from;
    if (kind === BINARY) out[end++] = datum;
    else if (kind === CLAUSE) {
      const { words } = this.clauses;
      for (let at = datum + HEADER, last = at + words[datum]; at < last; at++)
        if (words[at] >> 1 !== proposition) out[end++] = words[at];
    } else if (kind === GROUP) end = this.readGroup(datum, this.times[proposition], out, end);
    else {
      let source = this.sources[proposition] as Primitive | number[];
      if (!Array.isArray(source)) {
        const time = this.times[proposition];
        source = this.refutation(source, this.encoding.choiceOf[this.trail[time] ^ 1], datum, time);
        this.sources[proposition] = source;
      }
      for (const literal of source) out[end++] = literal;
    }
    return end;
  }

  /** Appends the opposites of a group's members that held before a time. */
  protected readGroup(group: number, time: number, out: number[], from: number): number {
    const { members, starts } = this.encoding;
    let end = from;
    for (let at = starts[group]; at < starts[group + 1]; at++) {
      if (this.values[members[at]] > 0 && this.times[members[at] >> 1] < time) out[end++] = members[at] ^ 1;
    }
    return end;
  }

  /** Why, at a time, a primitive had no solution with a choice; or none at all, if that is -1. */
  private refutation(primitive: Primitive, choice: number, note: number, time: number): number[] {
    const { live, times, levels, scratch } = this;
    const { literalOf, choiceOf } = this.encoding;
    const { first, variableOf } = this.network;
    const from = choice < 0 ? 0 : first[variableOf[choice]];
    const end = choice < 0 ? 0 : first[variableOf[choice] + 1];
    const isLive: View = (other) =>
      other >= from && other < end
        ? other === choice
        : (live[other >> 5] & (1 << other)) !== 0 || times[literalOf[other] >> 1] >= time;
    const focus: Focus = {
      note,
      costOf: (other) => (other >= from && other < end ? 0 : levels[literalOf[other] >> 1]),
    };
    scratch.length = 0;
    if (!primitive.refute(isLive, scratch, focus)) throw new Error("a primitive could not explain what it pruned");
    this.budget.tick(16 + scratch.length);
    const reason: number[] = [];
    for (const absent of scratch) {
      const proposition = literalOf[absent] >> 1;
      if ((absent >= from && absent < end) || levels[proposition] === 0) continue;
      // One choice that was made says more briefly why the others of its variable are gone.
      const maker = this.kinds[proposition] === BINARY ? choiceOf[this.data[proposition] ^ 1] : -1;
      const literal =
        maker >= 0 && variableOf[maker] === variableOf[absent] ? this.data[proposition] : literalOf[absent];
      if (literal !== reason[reason.length - 1]) reason.push(literal);
    }
    return reason;
  }
}
