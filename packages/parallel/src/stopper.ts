import { setImmediate } from "node:timers/promises";
import { SearchStoppedError } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { MethodOptions } from "./options.js";

/** The longest that this thread works before it lets timers, signals and other threads' results in. */
export const SLICE_MS = 2;
/** How often a wait looks at the deadline and the caller's signal. */
const WATCH_MS = 50;

/** Joins a deadline, the caller's signal and the first failure of any thread into one reason to stop. */
export class Stopper {
  /** How far the count in hand has come, for the error to say. */
  fraction: () => number = () => 0;
  /** The host may cut `work` short at any instruction, so it must not touch the sums. */
  readonly interruptible: NonNullable<MethodOptions["interruptible"]>;
  readonly #controller = new AbortController();
  readonly #outer: AbortSignal | undefined;
  readonly #deadline: number;
  #sliceStart = performance.now();

  constructor({ timeoutMs = Number.POSITIVE_INFINITY, signal, interruptible }: MethodOptions) {
    if (!(timeoutMs >= 0)) throw invalidInput(`timeoutMs must be 0 or more, not ${timeoutMs}`);
    this.#deadline = performance.now() + timeoutMs;
    this.#outer = signal;
    this.interruptible = interruptible ?? (async (work) => work());
  }

  /** Fires on a failure, or once `shouldStop` has noticed the deadline or the caller's signal. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly fail = (error: unknown): void => this.#controller.abort(error);

  readonly shouldStop = (): boolean => {
    if (this.signal.aborted) return true;
    const late = performance.now() >= this.#deadline || this.#outer?.reason?.name === "TimeoutError";
    if (!late && !this.#outer?.aborted) return false;
    this.fail(new SearchStoppedError(late ? "timeout" : "cancelled", { nodes: 0, fraction: this.fraction() }));
    return true;
  };

  check(): void {
    if (this.shouldStop()) throw this.signal.reason;
  }

  /** The error to report for `error`: once stopped, whatever the work throws is only a consequence. */
  cause(error: unknown): unknown {
    return this.signal.aborted ? this.signal.reason : error;
  }

  get sliceIsOver(): boolean {
    return performance.now() - this.#sliceStart >= SLICE_MS;
  }

  /** Gives the event loop a turn. */
  async pause(): Promise<void> {
    await setImmediate();
    this.#sliceStart = performance.now();
    this.check();
  }

  /** Waits for `event`, or throws on being stopped. */
  async wait<Result>(event: Promise<Result>): Promise<Result> {
    let wake = (): void => {};
    const stopped = new Promise<void>((resolve) => {
      wake = resolve;
    });
    const ticker = setInterval(this.shouldStop, WATCH_MS);
    this.signal.addEventListener("abort", wake);
    if (this.shouldStop()) wake();
    event.then(wake, wake);
    await stopped;
    clearInterval(ticker);
    this.signal.removeEventListener("abort", wake);
    this.signal.throwIfAborted();
    return event;
  }
}
