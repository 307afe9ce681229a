import type { Cause, Network } from "../engine/network.js";
import { State } from "../engine/state.js";
import type { Rule } from "../model/rule.js";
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
    return holds;
  }

  override fail(key: number, cause?: Cause): false {
    if (this.failed) return false;
    super.fail(key, cause);
    const constraint = this.phrases.culprit(this)?.source;
    this.steps.push({ type: "fail", reason: `this would ${this.phrases.failure(this)}`, constraint });
    return false;
  }

  protected override remove(choice: number, cause: Cause | undefined): boolean {
    const { taking, phrases } = this;
    const { choices } = this.network;
    if (choice >= choices.count) return super.remove(choice, cause);
    const rule = this.ruleOf(cause);
    const name = rule && phrases.constraint(rule);
    let reason = name ? `ruled out by ${name}` : this.motive;
    if (taking >= 0 && taking < choices.count)
      reason = `ruled out by ${phrases.choice(taking)}${name ? ` (${name})` : ""}`;
    this.steps.push({ type: "remove", choice: choices.pair(choice), reason, constraint: rule?.source });
    return super.remove(choice, cause);
  }

  protected override force(choice: number): void {
    const key = this.forcingKey;
    if (choice < this.network.choices.count) {
      this.note(choice, this.phrases.single(this, key, this.candidates(key)), this.ruleOf(this.keys.list[key]));
    }
    super.force(choice);
  }

  /** Records a choice that is about to be made without opening a branch. */
  note(choice: number, reason: string, rule?: Rule): void {
    this.steps.push({ type: "force", choice: this.network.choices.pair(choice), reason, constraint: rule?.source });
  }
}
