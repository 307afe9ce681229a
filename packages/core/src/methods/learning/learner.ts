import type { Network } from "../../engine/network.js";
import type { Budget } from "../../support/budget.js";
import { LIMITS } from "../../support/limits.js";
import { Analysis } from "./analysis.js";
import { CLAUSE, DECISION } from "./assignment.js";
import { Propagation } from "./propagation.js";
import { TUNING } from "./tuning.js";

/**
 * Conflict-driven clause learning, with the primitives as lazy propagators. All that it learns follows from the rules,
 * the root that it starts from and the clauses that it is given; so it serves any number of questions that differ in
 * their assumptions. It lives for one call of the public API, and leaves nothing in the network.
 */
export class Learner extends Propagation {
  conflicts = 0;
  /** The lengths of all the clauses that it has learnt, added up. */
  learntLength = 0;
  /** After "none": assumptions that cannot all hold. */
  core: number[] = [];
  private readonly analysis: Analysis;
  /** Literals that always hold, but were learnt at a level that backtracking may undo. */
  private readonly facts: number[] = [];
  private restarts = 0;
  private restartAt = TUNING.restartUnit;
  private reduceAt = TUNING.firstReduction;

  constructor(network: Network, budget: Budget, root: Int32Array, extra = 0) {
    super(network, budget, root, extra, TUNING.smallestOccasional);
    this.analysis = new Analysis(this);
  }

  /** Searches for so many conflicts, under literals that are assumed. To change those, backtrack to level 0 first. */
  solve(assumptions: readonly number[], conflicts: number): "found" | "none" | "paused" {
    const { values, budget } = this;
    const limit = this.conflicts + conflicts;
    for (;;) {
      if (this.facts.length > 0 && !this.failed) this.restoreFacts();
      if (!this.propagate()) {
        this.core = [];
        if (!this.learn()) return "none";
        continue;
      }
      if (this.conflicts >= this.restartAt || this.clauses.learntWords > LIMITS.learnt) {
        this.restart(assumptions.length);
        continue;
      }
      if (this.conflicts >= limit) return "paused";
      const literal = this.level < assumptions.length ? assumptions[this.level] : this.pick();
      if (literal < 0) return "found";
      if (values[literal] < 0) {
        this.core = [literal, ...this.analysis.decisionsBehind(literal)];
        return "none";
      }
      this.openLevel();
      if (values[literal] === 0) this.assign(literal, DECISION, 0);
      budget.countNode();
    }
  }

  /** After "found": each of the model's own variables' choice. */
  chosen(): Int32Array {
    const { first, variableCount } = this.network.choices;
    return new Int32Array(variableCount).map((_choice, variable) => {
      let choice = first[variable];
      while (!this.isLive(choice)) choice++;
      return choice;
    });
  }

  /** Tries a choice first, until a search has settled it. */
  prefer(choice: number): void {
    this.phases[this.encoding.literalOf[choice] >> 1] = this.encoding.literalOf[choice];
  }

  /** Rules out a solution for good, whatever its hidden values. */
  forbid(chosen: Int32Array): void {
    this.backtrack(0);
    this.addClause(this.network.choices.visible(chosen).map((choice) => this.encoding.literalOf[choice] ^ 1));
  }

  private restoreFacts(): void {
    for (const fact of this.facts) {
      if (this.values[fact] < 0) return void this.fail([fact]);
      if (this.values[fact] > 0) continue;
      this.assign(fact, DECISION, 0);
      this.levels[fact >> 1] = 0;
    }
    if (this.level === 0) this.facts.length = 0;
  }

  private pick(): number {
    let proposition = this.activity.pop();
    while (proposition >= 0 && this.values[2 * proposition] !== 0) proposition = this.activity.pop();
    return proposition < 0 ? -1 : this.phases[proposition];
  }

  /** False if the conflict rests on no decision. */
  private learn(): boolean {
    const { analysis } = this;
    // A primitive that sat out some levels may fail for reasons that are older than this one.
    let level = 0;
    for (const literal of this.conflict) level = Math.max(level, this.levels[literal >> 1]);
    this.backtrack(level);
    if (level === 0) return this.fail([]);
    analysis.analyse(++this.conflicts);
    const { clause, length } = analysis;
    TUNING.onLearnt?.(this, clause.slice(0, length));
    // A long jump would undo, only to redo, work on other parts of a large board. A step back is then enough.
    const isFar = this.startOf(level) - this.startOf(analysis.level + 1) > TUNING.longestJump;
    this.backtrack(isFar ? level - 1 : analysis.level);
    if (length > 1) this.assign(clause[0], CLAUSE, this.clauses.add(clause, length, analysis.glue, this.conflicts));
    else this.facts.push(clause[0]);
    this.learntLength += length;
    this.activity.decay();
    this.budget.tick(8 + length);
    return true;
  }

  private restart(assumed: number): void {
    this.restartAt = this.conflicts + TUNING.restartUnit * luby(++this.restarts);
    if (this.clauses.learnt < this.reduceAt && this.clauses.learntWords <= LIMITS.learnt) {
      // Decisions that would be made again at once are kept.
      const next = this.pick() >> 1;
      let level = assumed;
      while (level < this.level && (next < 0 || this.activity.precedes(this.trail[this.startOf(level + 1)] >> 1, next)))
        level++;
      if (next >= 0) this.activity.insert(next);
      return void this.backtrack(level);
    }
    this.backtrack(0);
    this.clauses.reduce(LIMITS.learnt / 2, (literal) => this.values[literal] > 0);
    this.reduceAt =
      this.clauses.learnt + TUNING.firstReduction + Math.floor(Math.sqrt(this.conflicts) * TUNING.reductionGrowth);
  }
}

/** 1, 1, 2, 1, 1, 2, 4, … */
function luby(place: number): number {
  const power = 1 << (31 - Math.clz32(place + 1));
  return place + 1 === power ? power >> 1 : luby(place + 1 - power);
}
