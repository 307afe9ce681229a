import type { Budget } from "../support/budget.js";
import type { CompiledKey } from "./keys.js";
import type { Cause, Network, Posted } from "./network.js";
import { State } from "./state.js";

/**
 * A state that can say why. A literal is a choice that is taken, or the complement of one that is dropped; a reason
 * is a list of earlier literals. Only causes and times are recorded, and a reason is worked out when it is asked for.
 */
export class ExplainedState extends State {
  /** By choice: when it was last taken or dropped, and by what. A pair rule's partner is the choice being taken. */
  private readonly times: Float64Array;
  private readonly causes: (Cause | undefined)[];
  private readonly partners: Int32Array;
  private clock = 0;
  /** The choice whose direct consequences are being drawn, or -1. */
  private taking = -1;
  private forcedBy: Cause | undefined;
  /** A taken choice that the failure would have dropped, or -1. */
  private clashed = -1;

  constructor(network: Network, budget: Budget) {
    super(network, budget);
    this.usesTable = false;
    this.times = new Float64Array(network.choiceCount);
    this.causes = new Array(network.choiceCount).fill(undefined);
    this.partners = new Int32Array(network.choiceCount);
  }

  override take(choice: number): boolean {
    if (!this.failed && this.isOpen(choice)) this.record(choice, this.forcedBy);
    this.forcedBy = undefined;
    this.taking = choice;
    const holds = super.take(choice);
    this.taking = -1;
    return holds;
  }

  override pop(depth?: number): void {
    super.pop(depth);
    this.clashed = -1;
  }

  protected override force(choice: number): void {
    this.forcedBy = this.keys.list[this.forcingKey];
    this.take(choice);
  }

  protected override remove(choice: number, cause: Cause | undefined): boolean {
    this.record(choice, cause);
    return super.remove(choice, cause);
  }

  protected override clash(choice: number, cause: Cause | undefined): false {
    this.clashed = choice;
    this.partners[choice] = this.taking;
    return super.clash(choice, cause);
  }

  private record(choice: number, cause: Cause | undefined): void {
    this.times[choice] = ++this.clock;
    this.causes[choice] = cause;
    this.partners[choice] = this.taking;
  }

  /** Why a choice that is taken or dropped is so; undefined if the caller decided it. */
  explain(choice: number): { readonly cause: Cause; readonly reason: number[] } | undefined {
    const cause = this.causes[choice];
    if (!cause) return undefined;
    const time = this.times[choice];
    const reason = this.isLive(choice) ? this.lost(cause as CompiledKey, time) : this.against(choice, cause, time);
    return { cause, reason };
  }

  /** Literals that cannot all hold; undefined if the caller's own decision was impossible. */
  explainFailure(): { readonly cause: Cause; readonly reason: number[] } | undefined {
    const key = this.keys.list[this.failedKey];
    if (key) {
      const isShort = this.slack[this.failedKey] < 0;
      return { cause: key, reason: isShort ? this.lost(key, Infinity) : this.claimants(key, Infinity) };
    }
    const cause = this.failedBy;
    if (!cause) return undefined;
    const reason = this.against(this.clashed, cause, Infinity);
    return { cause, reason: this.clashed < 0 ? reason : [...reason, this.clashed] };
  }

  /** Why a cause ruled out a choice, or everything if that is -1, at a time. */
  private against(choice: number, cause: Cause, time: number): number[] {
    if (cause === this.network.lowered.dead.get(choice) || cause === this.network.lowered.impossible) return [];
    if ("members" in cause) return this.claimants(cause as CompiledKey, time);
    if (!("primitive" in cause)) return [this.partners[choice]];
    const { variableOf } = this.network;
    const variable = choice < 0 ? -1 : variableOf[choice];
    const absent: number[] = [];
    (cause as Posted).primitive.refute(
      (other) => (variableOf[other] === variable ? other === choice : this.isLive(other) || this.times[other] >= time),
      absent,
    );
    return [...new Set(absent)].filter((other) => variableOf[other] !== variable).map((other) => ~other);
  }

  private lost({ members, start, end }: CompiledKey, time: number): number[] {
    const gone = members.subarray(start, end).filter((choice) => !this.isLive(choice) && this.times[choice] < time);
    return Array.from(new Set(gone), (choice) => ~choice);
  }

  private claimants({ members, start, end }: CompiledKey, time: number): number[] {
    const isTaken = (choice: number): boolean => this.isLive(choice) && !this.isOpen(choice);
    const made = (choice: number): boolean => isTaken(choice) && this.taken[this.network.variableOf[choice]] === choice;
    return [...new Set(members.subarray(start, end).filter((choice) => made(choice) && this.times[choice] < time))];
  }
}
