import type { Task } from "./task.js";

export interface Finished {
  readonly index: number;
  readonly result: readonly bigint[];
}

/** Runs units one after another on this thread, a slice of time at a call. A unit may span many slices. */
export class TimeSlicer {
  readonly #task: Task;
  readonly #nextIndex: () => number | undefined;
  readonly #units: readonly unknown[];
  #current: { readonly index: number; readonly steps: ReturnType<Task["run"]> } | undefined;

  constructor(task: Task, nextIndex: () => number | undefined, units: readonly unknown[]) {
    this.#task = task;
    this.#nextIndex = nextIndex;
    this.#units = units;
  }

  get isIdle(): boolean {
    return this.#current === undefined;
  }

  /** The unit in hand, and how far it has come. */
  progress(): { readonly index: number; readonly fraction: number } | undefined {
    return this.#current && { index: this.#current.index, fraction: this.#task.progress() };
  }

  work(sliceMs: number): Finished[] {
    const end = performance.now() + sliceMs;
    const finished: Finished[] = [];
    do {
      if (!this.#current) {
        const index = this.#nextIndex();
        if (index === undefined) break;
        this.#current = { index, steps: this.#task.run(this.#units[index]) };
      }
      const step = this.#current.steps.next();
      if (!step.done) continue;
      finished.push({ index: this.#current.index, result: step.value });
      this.#current = undefined;
    } while (performance.now() < end);
    return finished;
  }

  /** Lets an unfinished unit free what it holds. */
  abandon(): void {
    try {
      this.#current?.steps.return([]);
    } catch {
      // A generator that was interrupted in mid-step refuses, and the reason for stopping matters more.
    }
  }
}
