import type { ChoiceIndex } from "../model/choices.js";
import { blame, nameConstraint } from "../model/rule.js";
import type { Domains } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import type { Propagator } from "./network.js";
import type { State } from "./state.js";

/** Ends a user's propagator that reads on after a failure: a loop that empties a domain would never finish. */
const FAILED = {};

/** Runs the propagators whose variables have changed, and is the view of the state that they get. */
export class PropagatorQueue implements Domains {
  private readonly choices: ChoiceIndex;
  /** A ring of propagators, none of them in it twice. */
  private readonly ring: Int32Array;
  private readonly isWaiting: Uint8Array;
  private head = 0;
  private length = 0;
  private running: Propagator | undefined;

  constructor(private readonly state: State) {
    this.choices = state.network.choices;
    this.ring = new Int32Array(state.network.propagators.length);
    this.isWaiting = new Uint8Array(this.ring.length);
  }

  wakeAll(): void {
    for (let index = 0; index < this.ring.length; index++) this.add(index);
  }

  wake(choice: number): void {
    const watchers = this.state.network.watchers[this.choices.variableOf[choice]];
    if (watchers) for (const index of watchers) this.add(index);
  }

  clear(): void {
    while (this.length > 0) this.shift();
  }

  runNext(): boolean {
    if (this.length === 0) return false;
    this.running = this.state.network.propagators[this.shift()];
    this.state.cause = this.running.constraint;
    try {
      this.running.run(this);
    } catch (error) {
      if (error !== FAILED) throw blame(error, this.running.constraint);
    }
    this.state.budget.tick(8);
    return true;
  }

  private add(index: number): void {
    if (this.isWaiting[index]) return;
    this.isWaiting[index] = 1;
    this.ring[(this.head + this.length++) % this.ring.length] = index;
  }

  private shift(): number {
    const index = this.ring[this.head];
    this.head = (this.head + 1) % this.ring.length;
    this.length--;
    this.isWaiting[index] = 0;
    return index;
  }

  /** A propagator is not woken for a variable that it does not list, so reading one would be a silent bug. */
  private guard(variable: number): void {
    if (!this.running?.scope) return;
    if (this.state.failed) throw FAILED;
    if (this.running.scope.has(variable)) return;
    const { constraint } = this.running;
    const name = nameConstraint(constraint, constraint.index);
    throw invalidModel(`the propagate of ${name} uses variable ${show(variable)}, which is not among its variables`);
  }

  size(variable: number): number {
    this.guard(variable);
    return this.state.size(variable);
  }

  min(variable: number): number {
    this.guard(variable);
    const { live } = this.state;
    const from = this.choices.first[variable];
    let word = from >> 5;
    let bits = live[word] & (-1 << from);
    while (bits === 0) bits = live[++word];
    return this.choices.values[variable][(word << 5) + 31 - Math.clz32(bits & -bits) - from];
  }

  max(variable: number): number {
    this.guard(variable);
    const { live } = this.state;
    const last = this.choices.first[variable + 1] - 1;
    let word = last >> 5;
    let bits = live[word] & (-1 >>> (31 - (last & 31)));
    while (bits === 0) bits = live[--word];
    return this.choices.values[variable][(word << 5) + 31 - Math.clz32(bits) - this.choices.first[variable]];
  }

  /** Writes the remaining values to the start of `out`. */
  copyValues(variable: number, out: number[]): void {
    const values = this.choices.values[variable];
    const first = this.choices.first[variable];
    for (let index = 0, length = 0; index < values.length; index++) {
      if (this.state.isLive(first + index)) out[length++] = values[index];
    }
  }

  has(variable: number, value: number): boolean {
    this.guard(variable);
    const choice = this.choices.find(variable, value);
    return choice >= 0 && this.state.isLive(choice);
  }

  // No domain is ever left empty, so `min` and `max` stay meaningful for the rest of a failing propagator's run.
  remove(variable: number, value: number): void {
    if (!this.has(variable, value)) return;
    if (this.state.size(variable) === 1) this.fail();
    else this.state.drop(this.choices.find(variable, value));
  }

  fail(): void {
    this.state.fail(-1);
  }
}
