import { blame } from "../model/rule.js";
import type { Network, Posted } from "./network.js";
import type { Propagator, Store } from "./primitive.js";

/** A search that runs propagators. */
export interface Host extends Store {
  readonly network: Network;
  running: unknown;
}

const END = -1;
const IDLE = -2;

/**
 * Runs the propagators whose variables have changed, cheapest first. A watch is one place of one propagator. Three
 * kinds of linked list hold what waits, so that nothing is allocated and nothing waits twice:
 *
 *     variables that have changed          firstDirty, nextDirty
 *     by cost, propagators in their order  heads, tails, nextWaiting
 *     by propagator, its woken watches     firstWoken, nextWoken
 */
export class PropagatorQueue {
  private readonly propagators: (Propagator | undefined)[] = [];
  private firstDirty = END;
  private readonly nextDirty: Int32Array;
  private readonly heads = Int32Array.of(END, END, END);
  private readonly tails = new Int32Array(3);
  private readonly nextWaiting: Int32Array;
  private readonly firstWoken: Int32Array;
  private readonly nextWoken: Int32Array;
  private readonly changed: Int32Array;

  constructor(private readonly state: Host) {
    const { posted, variableCount, watches } = state.network;
    this.nextDirty = new Int32Array(variableCount).fill(IDLE);
    this.nextWaiting = new Int32Array(posted.length);
    this.firstWoken = new Int32Array(posted.length).fill(END);
    this.nextWoken = new Int32Array(watches.owner.length).fill(IDLE);
    this.changed = new Int32Array(watches.widest);
  }

  /** Gets each propagator that is wanted, and has it look at all of its variables. */
  start(begin: (posted: Posted) => Propagator | undefined): void {
    const { state } = this;
    for (const posted of state.network.posted) {
      state.budget.tick(8);
      this.propagators.push(begin(posted));
    }
    for (let variable = 0; variable < this.nextDirty.length; variable++) this.wake(variable);
  }

  wake(variable: number): void {
    if (this.nextDirty[variable] !== IDLE) return;
    this.nextDirty[variable] = this.firstDirty;
    this.firstDirty = variable;
  }

  clear(): void {
    while (this.firstDirty !== END) this.takeDirty();
    for (let next = this.takeWaiting(); next !== END; next = this.takeWaiting()) this.takeWoken(next);
  }

  /** Runs one waiting propagator. False if none was waiting. */
  runNext(): boolean {
    const { state } = this;
    this.notify(END);
    const next = this.takeWaiting();
    if (next === END) return false;
    const posted = state.network.posted[next];
    const count = this.takeWoken(next);
    state.running = posted;
    try {
      (this.propagators[next] as Propagator)(this.changed, count);
    } catch (error) {
      throw blame(error, posted.constraint);
    }
    if (state.network.watches.isIdempotent[next] && !state.failed) this.notify(next);
    state.budget.tick(2 + count);
    return true;
  }

  /** Passes the changed variables on to their watchers, but for one propagator. */
  private notify(except: number): void {
    const { start, owner } = this.state.network.watches;
    const { firstWoken, nextWoken } = this;
    while (this.firstDirty !== END) {
      const variable = this.takeDirty();
      for (let watch = start[variable], end = start[variable + 1]; watch < end; watch++) {
        const watcher = owner[watch];
        if (nextWoken[watch] !== IDLE || watcher === except || !this.propagators[watcher]) continue;
        if (firstWoken[watcher] === END) this.enqueue(watcher);
        nextWoken[watch] = firstWoken[watcher];
        firstWoken[watcher] = watch;
      }
    }
  }

  private enqueue(watcher: number): void {
    const cost = this.state.network.watches.costs[watcher];
    if (this.heads[cost] === END) this.heads[cost] = watcher;
    else this.nextWaiting[this.tails[cost]] = watcher;
    this.tails[cost] = watcher;
    this.nextWaiting[watcher] = END;
  }

  private takeDirty(): number {
    const variable = this.firstDirty;
    this.firstDirty = this.nextDirty[variable];
    this.nextDirty[variable] = IDLE;
    return variable;
  }

  private takeWaiting(): number {
    for (let cost = 0; cost < 3; cost++) {
      const next = this.heads[cost];
      if (next === END) continue;
      this.heads[cost] = this.nextWaiting[next];
      return next;
    }
    return END;
  }

  /** Moves a propagator's woken places into `changed`, and says how many there are. */
  private takeWoken(watcher: number): number {
    const { place } = this.state.network.watches;
    let count = 0;
    for (let watch = this.firstWoken[watcher]; watch !== END; ) {
      this.changed[count++] = place[watch];
      const next = this.nextWoken[watch];
      this.nextWoken[watch] = IDLE;
      watch = next;
    }
    this.firstWoken[watcher] = END;
    return count;
  }
}
