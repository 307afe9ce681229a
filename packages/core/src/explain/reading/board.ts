import type { Network } from "../../engine/network.js";
import type { View } from "../../engine/primitive.js";
import { State } from "../../engine/state.js";
import type { Budget } from "../../support/budget.js";
import { Heap } from "../../support/heap.js";
import { Oracle } from "./oracle.js";
import type { Reading } from "./reading.js";

/** The candidates of a reading's network. It removes only what is evident, and it notes which parts that touches. */
export class PlayerState extends State {
  readonly changed: number[] = [];

  constructor(network: Network, budget: Budget) {
    super(network, budget);
    this.usesTable = this.fitsTable();
    this.open();
  }
}

/** What a player knows, and what any one rule makes of it. A source of steps is a key, or the complement of a part. */
export class Board {
  /** The source behind the choice that was last found to be forced. */
  forcedBy = 0;
  /** After `holds` has said no: the part that has no solution, or -1 if the state itself has failed. */
  broken = -1;
  /** How many of the parts are heeded. Rules that act only together are hard to see, and so give no single. */
  heeded: number;
  readonly isLive: View = (choice) => this.state.isLive(choice);
  private readonly oracles: (Oracle | undefined)[];
  private readonly changed: number[];
  /** The parts that may force a choice, in order. */
  private readonly waiting = new Heap();
  private readonly isWaiting: Uint8Array;
  /** By part: whether it is known to exclude nothing, outside trials. */
  private readonly isSwept: Uint8Array;

  constructor(
    readonly reading: Reading,
    readonly state: State,
  ) {
    const { length } = reading.parts;
    this.heeded = reading.plainParts;
    this.oracles = new Array(length).fill(undefined);
    this.changed = state instanceof PlayerState ? state.changed : [];
    this.isWaiting = new Uint8Array(length);
    this.isSwept = new Uint8Array(length);
  }

  oracle(part: number): Oracle {
    const { network, parts } = this.reading;
    this.oracles[part] ??= new Oracle(parts[part], network, this.state.budget);
    return this.oracles[part];
  }

  /** Whether a choice is its variable's one value that no rule counts. It excludes nothing, so it is no step of a trial. */
  isIdle(choice: number): boolean {
    const { keys, network } = this.state;
    const variable = network.variableOf[choice];
    return keys.isIdle(choice) && keys.ofVariable[variable] < keys.visibleEnd && keys.idleCount(variable) === 1;
  }

  /** Whether it is idle, and nobody would call it a move: the model says so, or its variable has no other value. */
  isBlank(choice: number): boolean {
    const { model, choices, variableOf } = this.state.network;
    if (!this.isIdle(choice)) return false;
    return (
      choices.values[variableOf[choice]].length === 1 || Boolean(model.wording?.isBlank?.(...choices.pair(choice)))
    );
  }

  /** Whether a choice is never spoken of: its variable is hidden, or no rule reads it. */
  isUnseen(choice: number): boolean {
    const { network } = this.state;
    const variable = network.variableOf[choice];
    return !network.isVisible(variable) || !this.reading.ruleOn[variable];
  }

  /** Takes note of changes that keep a solution, before the search for singles. */
  settle(): void {
    this.heeded = this.reading.plainParts;
    if (this.oracles.length > 0) for (const part of this.takeChanged()) this.isSwept[part] = 0;
  }

  /** Takes note of changes in a trial. False if they leave a variable, a key or a part without a solution. */
  holds(): boolean {
    this.broken = -1;
    if (this.state.failed || this.oracles.length === 0) return !this.state.failed;
    this.broken =
      this.takeChanged().find((part) => part < this.heeded && !this.oracle(part).allows(this.state.live)) ?? -1;
    return this.broken < 0;
  }

  private takeChanged(): number[] {
    while (this.state.runPropagator());
    const parts = this.changed.splice(0).sort((a, b) => a - b);
    for (const part of parts) {
      if (!this.isWaiting[part]) this.waiting.push(part);
      this.isWaiting[part] = 1;
    }
    return parts;
  }

  /** Ends a trial, which began with `state.push` when nothing was forced. */
  undo(): void {
    this.state.pop();
    while (this.waiting.size > 0) this.dismiss();
  }

  private dismiss(): void {
    this.isWaiting[this.waiting.peek()] = 0;
    this.waiting.pop();
  }

  /** A choice that a key or else a part forces, or -1. The caller takes it. */
  nextForced(): number {
    const choice = this.state.nextForced();
    this.forcedBy = this.state.forcingKey;
    return choice < 0 ? this.nextNeeded() : choice;
  }

  /** The same, of the parts alone. */
  nextNeeded(): number {
    for (; this.waiting.size > 0; this.dismiss()) {
      this.forcedBy = ~this.waiting.peek();
      const choice = ~this.forcedBy < this.heeded ? this.oracle(~this.forcedBy).needed(this.state) : -1;
      if (choice >= 0) return choice;
    }
    return -1;
  }

  /** A choice that a part excludes as things stand, and that part. */
  nextExcluded(): [choice: number, part: number] | undefined {
    for (let part = 0; part < this.heeded; part++) {
      if (this.isSwept[part]) continue;
      const choice = this.oracle(part).excluded(this.state);
      if (choice >= 0) return [choice, part];
      this.isSwept[part] = 1;
    }
    return undefined;
  }
}
