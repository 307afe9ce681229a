import { SearchStoppedError } from "@puzzle-kit/core";

/** The longest delay that a timer can hold. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function timedOut(): SearchStoppedError {
  return new SearchStoppedError("timeout", { nodes: 0, fraction: 0 });
}

/** The end of `--timeout`: one for the whole run, from reading the input to the last result. */
export class Deadline {
  readonly #end: number | undefined;

  constructor(seconds: number | undefined) {
    this.#end = seconds === undefined ? undefined : performance.now() + seconds * 1000;
  }

  /** The time left, as a search's `timeoutMs`; `undefined` where there is no limit. */
  remainingMs(): number | undefined {
    return this.#end === undefined ? undefined : Math.max(0, this.#end - performance.now());
  }

  /** Throws `STOPPED` once the time is up. */
  check(): void {
    if (this.remainingMs() === 0) throw timedOut();
  }

  /** Waits for `work`, but throws `STOPPED` once the time is up. */
  race<T>(work: Promise<T>): Promise<T> {
    const remainingMs = this.remainingMs();
    if (remainingMs === undefined || remainingMs > LONGEST_TIMER_MS) return work;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(timedOut()), remainingMs);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
