import { setImmediate } from "node:timers/promises";
import { SpotChecks } from "@puzzle-kit/core/internal";
import { SLICE_MS } from "../stopper.js";
import type { Task } from "../task.js";
import { TimeSlicer } from "../time-slicer.js";

/** Checks a GPU's results on this thread, in slices, until `signal` fires. */
export function checksFor(
  task: Task,
  adapter: string,
  signal: AbortSignal,
  fail: (error: unknown) => void,
): SpotChecks {
  async function recount(unit: unknown): Promise<readonly bigint[]> {
    const waiting = [0];
    const slicer = new TimeSlicer(task, () => waiting.pop(), [unit]);
    try {
      for (;;) {
        await setImmediate();
        signal.throwIfAborted();
        const [finished] = slicer.work(SLICE_MS);
        if (finished) return finished.result;
      }
    } finally {
      slicer.abandon();
    }
  }
  return new SpotChecks(adapter, recount, fail);
}
