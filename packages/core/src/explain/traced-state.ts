import type { Network } from "../engine/network.js";
import { State } from "../engine/state.js";
import type { Budget } from "../support/budget.js";
import { Phrases } from "./phrases.js";
import type { TraceStep } from "./types.js";

/** A state that records what happens to it. The ordinary state has no such code, and so pays nothing for it. */
export class TracedState extends State {
  readonly steps: TraceStep[] = [];
  /** The reason for removals that no choice and no constraint causes. */
  motive = "";
  private readonly phrases: Phrases;
  private taking = -1;

  constructor(network: Network, budget: Budget) {
    super(network, budget);
    this.usesTable = false;
    this.phrases = new Phrases(network);
  }

  override take(choice: number): boolean {
    this.taking = choice;
    const holds = super.take(choice);
    this.taking = -1;
    this.cause = holds ? undefined : this.cause;
    return holds;
  }

  override runPropagator(): boolean {
    const ran = super.runPropagator();
    this.cause = this.failed ? this.cause : undefined;
    return ran;
  }

  override pop(depth?: number): void {
    super.pop(depth);
    this.cause = undefined;
  }

  override fail(key: number): false {
    if (this.failed) return false;
    super.fail(key);
    const constraint = key < 0 ? this.cause : this.keys.list[key].constraint;
    this.steps.push({
      type: "fail",
      reason: `this would ${this.phrases.failure(this)}`,
      constraint: constraint?.source,
    });
    return false;
  }

  protected override remove(choice: number): boolean {
    const { cause, taking, phrases } = this;
    const rule = cause && phrases.constraint(cause);
    let reason = rule ? `ruled out by ${rule}` : this.motive;
    if (taking >= 0) reason = `ruled out by ${phrases.choice(taking)}${rule ? ` (${rule})` : ""}`;
    this.steps.push({ type: "remove", choice: this.network.choices.pair(choice), reason, constraint: cause?.source });
    return super.remove(choice);
  }

  protected override force(choice: number): void {
    const key = this.forcingKey;
    this.note(choice, this.phrases.single(key, this.candidates(key)), key);
    this.take(choice);
  }

  /** Records a choice that is about to be made without opening a branch. */
  note(choice: number, reason: string, key = -1): void {
    const { constraint } = this.keys.list[key] ?? {};
    this.steps.push({
      type: "force",
      choice: this.network.choices.pair(choice),
      reason,
      constraint: constraint?.source,
    });
  }
}
