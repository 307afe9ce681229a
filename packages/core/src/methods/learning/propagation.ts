import type { Network, Posted } from "../../engine/network.js";
import type { Primitive, Propagator } from "../../engine/primitive.js";
import type { Linear } from "../../engine/primitives/linear.js";
import type { Budget } from "../../support/budget.js";
import { Assignment, BINARY, CLAUSE, DECISION, GROUP } from "./assignment.js";
import { HEADER } from "./clauses.js";

/** A primitive that can be run at any time, and not only from the queue. */
interface Direct extends Pick<Posted, "primitive"> {
  run(): unknown;
}

const LONGEST_REST = 1024;
const MOST_RIVALS = 4_194_304;
const NOTHING = /* @__PURE__ */ new Int32Array(0);

/** Draws all that follows from an assignment: by its groups, rules on pairs and clauses, and then by the primitives. */
export class Propagation extends Assignment {
  private bound: Direct | undefined = undefined;
  /** The primitives that may sit calls out. */
  private readonly occasional: Direct[] = [];
  /** By choice that has been made: the literals that its rules on pairs forbid. */
  private readonly rivals = new Map<number, number[]>();
  private rivalCount = 0;
  /** For `addClause`: the literals that it keeps; and by literal, the latest of its calls that met it. */
  private readonly open: number[] = [];
  private readonly listedIn = new Int32Array(this.values.length);
  private listings = 0;

  /** Starts from the live choices of a propagated state. */
  constructor(network: Network, budget: Budget, root: Int32Array, extra: number, smallestOccasional: number) {
    super(network, budget, extra);
    const { literalOf, clauses } = this.encoding;
    for (let choice = 0; choice < network.choiceCount; choice++) {
      if ((root[choice >> 5] & (1 << choice)) === 0) this.assign(literalOf[choice] ^ 1, DECISION, 0);
    }
    for (let at = 0; at < clauses.length; at += clauses[at] + 1) this.addClause(clauses, at + 1, at + 1 + clauses[at]);
    this.queue.start(({ primitive }) => {
      const run = primitive.start(this);
      return primitive.isStateless && primitive.variables.length >= smallestOccasional
        ? this.rationed(primitive, run)
        : run;
    });
  }

  /** Reading a whole graph is worth its time only while it finds something, so each fruitless call earns a longer rest. */
  private rationed(primitive: Primitive, propagator: Propagator): Propagator {
    const direct = { primitive, run: () => propagator(NOTHING, 0) };
    this.occasional.push(direct);
    let rest = 0;
    let wait = 0;
    return () => {
      if (wait-- > 0) return;
      rest = this.changes(direct) ? rest >> 2 : Math.min(LONGEST_REST, rest + 1 + (rest >> 1));
      wait = rest;
    };
  }

  /** Adds a clause for good, at level 0. */
  addClause(literals: ArrayLike<number>, from = 0, end = literals.length): void {
    const { values, open, listedIn } = this;
    let length = 0;
    this.budget.tick();
    this.listings++;
    for (let at = from; at < end; at++) {
      const literal = literals[at];
      if (values[literal] > 0 || listedIn[literal ^ 1] === this.listings) return;
      if (values[literal] < 0 || listedIn[literal] === this.listings) continue;
      listedIn[literal] = this.listings;
      open[length++] = literal;
    }
    if (length === 0) this.fail([]);
    else if (length === 1) this.assign(open[0], DECISION, 0);
    else this.clauses.add(open, length, 0, 0);
  }

  /** At level 0, adds a bound that may tighten. Backtrack to level 0 whenever it has. */
  setBound(primitive: Linear): void {
    this.bound = { primitive, run: primitive.startWhole(this) };
  }

  /** False on a conflict. Once every proposition is decided, no primitive is left out. */
  propagate(): boolean {
    while (!this.failed) {
      if (this.head < this.length) this.propagateLiterals();
      else if (!this.queue.runNext() && !(this.bound && this.changes(this.bound))) {
        return this.length < this.trail.length || !this.occasional.some((each) => this.changes(each));
      }
    }
    return false;
  }

  private changes(direct: Direct): boolean {
    const { length } = this;
    this.running = direct;
    direct.run();
    return this.failed || this.length > length;
  }

  private propagateLiterals(): void {
    const { trail, values, tallies } = this;
    const { groupStarts, groupsOf, starts, members, quotas, choiceOf } = this.encoding;
    const from = this.head;
    while (this.head < this.length && !this.failed) {
      const literal = trail[this.head++];
      const isEncoded = literal < choiceOf.length;
      for (
        let each = isEncoded ? groupStarts[literal] : 0, last = isEncoded ? groupStarts[literal + 1] : 0;
        each < last;
        each++
      ) {
        const group = groupsOf[each];
        const quota = quotas[group];
        if (++tallies[group] < quota || this.failed) continue;
        if (quota > 0) {
          this.close(group);
          continue;
        }
        for (let at = starts[group], end = starts[group + 1]; at < end; at++) {
          const other = members[at];
          if (values[other] === 0) this.assign(other ^ 1, BINARY, literal ^ 1);
          else if (values[other] > 0 && other !== literal) this.fail([other ^ 1, literal ^ 1]);
        }
      }
      if (isEncoded && choiceOf[literal] >= 0 && this.network.hasPairRules) this.exclude(literal, choiceOf[literal]);
      if (!this.failed) this.visitWatches(literal ^ 1);
    }
    this.budget.tick(1 + ((this.head - from) >> 3));
  }

  /** A group has as many members as it may, or more. */
  private close(group: number): void {
    const { members, starts, quotas } = this.encoding;
    if (this.tallies[group] > quotas[group]) {
      const conflict: number[] = [];
      this.readGroup(group, this.head, conflict, 0);
      return void this.fail(conflict);
    }
    for (let at = starts[group]; at < starts[group + 1]; at++) {
      if (this.values[members[at]] === 0) this.assign(members[at] ^ 1, GROUP, group);
    }
  }

  private exclude(literal: number, choice: number): void {
    const { network, values } = this;
    if (!network.pairRules[network.variableOf[choice]]) return;
    let rivals = this.rivals.get(choice);
    if (!rivals) {
      const found: number[] = [];
      network.eachIncompatible(choice, undefined, (other) => found.push(this.encoding.literalOf[other]));
      this.budget.tick(64);
      this.rivalCount += found.length;
      if (this.rivalCount < MOST_RIVALS) this.rivals.set(choice, found);
      rivals = found;
    }
    for (const rival of rivals) {
      if (values[rival] === 0) this.assign(rival ^ 1, BINARY, literal ^ 1);
      else if (values[rival] > 0) return void this.fail([rival ^ 1, literal ^ 1]);
    }
  }

  /** The hot loop: each clause that watches a false literal finds another to watch, or forces its other one. */
  private visitWatches(falsified: number): void {
    const { values, clauses } = this;
    const list = clauses.watches[falsified];
    if (list === undefined) return;
    const { words } = clauses;
    let kept = 0;
    for (let at = 0; at < list.length; at += 2) {
      const clause = list[at];
      let other = list[at + 1];
      if (values[other] <= 0 && !this.failed) {
        const first = clause + HEADER;
        other = words[first] ^ words[first + 1] ^ falsified;
        if (values[other] <= 0) {
          const end = first + words[clause];
          let next = first + 2;
          while (next < end && values[words[next]] < 0) next++;
          if (next < end) {
            words[first] = other;
            words[first + 1] = words[next];
            words[next] = falsified;
            clauses.watch(words[first + 1], clause, other);
            continue;
          }
          if (values[other] === 0) this.assign(other, CLAUSE, clause);
          else this.failOn(first, end);
        }
      }
      list[kept++] = clause;
      list[kept++] = other;
    }
    while (list.length > kept) list.pop();
  }

  private failOn(first: number, end: number): void {
    const { conflict } = this;
    conflict.length = 0;
    for (let at = first; at < end; at++) conflict.push(this.clauses.words[at]);
    this.failed = true;
  }
}
