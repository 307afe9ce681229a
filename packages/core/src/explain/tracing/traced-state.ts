import type { Cause, Network, Posted } from "../../engine/network.js";
import { State } from "../../engine/state.js";
import type { Decisions } from "../../model/givens.js";
import type { Rule } from "../../model/rule.js";
import type { Budget } from "../../support/budget.js";
import { Phrases } from "../phrases.js";
import type { TraceStep } from "../types.js";
import type { Failure, TreeEvent } from "./events.js";
import { type Clues, failureOf } from "./failure.js";
import type { TreeBuilder } from "./tree.js";

/** A state that records what happens to it. The ordinary state has no such code, and so pays nothing for it. */
export class TracedState extends State {
  readonly entries: (TraceStep | TreeEvent)[] = [];
  readonly phrases: Phrases;
  /** Told of each step before it is recorded. */
  tree: TreeBuilder | undefined = undefined;
  /** The reason for removals that no choice and no constraint causes. */
  motive = "";
  private taking = -1;
  private clashed = -1;
  private changed = -1;
  private isMuted = false;
  private isFailureDue = false;

  constructor(network: Network, budget: Budget) {
    super(network, budget);
    this.usesTable = false;
    this.phrases = new Phrases(network);
  }

  /** For a look ahead, which is no part of the search. */
  unrecorded<Result>(look: () => Result): Result {
    this.isMuted = true;
    const result = look();
    this.isMuted = false;
    return result;
  }

  /** What some decisions would run into, if anything. `subject` names them. */
  probe(decisions: Decisions, subject: string): Failure | undefined {
    const holds = this.unrecorded(() => this.enter(decisions));
    const failure = holds ? undefined : failureOf(this, this.phrases, this.clues(), subject);
    this.pop();
    return failure;
  }

  override take(choice: number): boolean {
    this.taking = choice;
    this.noteChange(choice);
    const holds = super.take(choice);
    this.taking = -1;
    return holds;
  }

  override pop(depth?: number): void {
    super.pop(depth);
    this.clashed = -1;
  }

  override fail(key: number, cause?: Cause): false {
    if (this.failed) return false;
    super.fail(key, cause);
    this.isFailureDue = !this.isMuted;
    // A primitive is asked for its reason, which must wait until its propagator has returned.
    if (!(cause as Posted | undefined)?.primitive) this.recordFailure();
    return false;
  }

  override propagate(): boolean {
    const holds = super.propagate();
    this.recordFailure();
    return holds;
  }

  private noteChange(choice: number): void {
    if (this.network.isVisible(this.network.variableOf[choice])) this.changed = choice;
  }

  private clues(): Clues {
    return { clashed: this.clashed, changed: this.changed };
  }

  private recordFailure(): void {
    if (!this.isFailureDue) return;
    this.isFailureDue = false;
    const { phrases } = this;
    this.tree?.noteFailure(failureOf(this, phrases, this.clues(), "this"));
    const constraint = phrases.culprit(this)?.source;
    this.entries.push({ type: "fail", reason: `this would ${phrases.failure(this)}`, constraint });
  }

  protected override clash(choice: number, cause: Cause | undefined): false {
    this.clashed = choice;
    return super.clash(choice, cause);
  }

  protected override remove(choice: number, cause: Cause | undefined): boolean {
    const { taking, phrases } = this;
    const { choices } = this.network;
    this.noteChange(choice);
    if (this.isMuted || choice >= choices.count) return super.remove(choice, cause);
    const rule = this.ruleOf(cause);
    const name = rule && phrases.constraint(rule);
    let reason = name ? `ruled out by ${name}` : this.motive;
    if (taking >= 0 && taking < choices.count)
      reason = `ruled out by ${phrases.choice(taking)}${name ? ` (${name})` : ""}`;
    this.tree?.noteRemoval(choice, reason);
    this.entries.push({ type: "remove", choice: choices.pair(choice), reason, constraint: rule?.source });
    return super.remove(choice, cause);
  }

  protected override force(choice: number): void {
    const key = this.forcingKey;
    if (!this.isMuted && choice < this.network.choices.count) {
      this.note(choice, this.phrases.single(this, key, this.candidates(key)), this.ruleOf(this.keys.list[key]));
    }
    super.force(choice);
  }

  /** Records a choice that is about to be made without a guess. */
  note(choice: number, reason: string, rule?: Rule): void {
    this.tree?.noteForced(choice, reason);
    this.entries.push({ type: "force", choice: this.network.choices.pair(choice), reason, constraint: rule?.source });
  }
}
