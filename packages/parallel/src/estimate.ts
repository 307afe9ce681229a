import type { Instance } from "@puzzle-kit/core";
import { checkInstance, checkOptions } from "./arguments.js";
import { type Estimate, type MethodOptions, settingsOf, threadCount } from "./options.js";
import { loadPlugin } from "./plugin.js";
import { Stopper } from "./stopper.js";
import { Task } from "./task.js";
import { TimeSlicer } from "./time-slicer.js";

/** No unit is started after the first time, and one that is still running at the second is judged by its progress. */
const SAMPLE_MS = 3000;
const PATIENCE_MS = 10_000;
const SAMPLE_SLICE_MS = 40;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

interface Timing {
  readonly ms: number;
  readonly share: number;
  /** 1 if the unit ended, and otherwise how far it came, or 0 if its counter cannot tell. */
  readonly part: number;
  readonly finished: boolean;
}

/**
 * Times a sample of a count's units on this thread, for three to ten seconds, and says how long the whole count
 * would take on this machine. A count that is shorter than the sample is timed in full. With `gpu` it runs the
 * start of the count there, for three seconds after its first shader is compiled.
 *
 * @throws `STOPPED` on a timeout or an abort; `INVALID_INPUT` for a bad option; `PLUGIN` if the plugin throws; and
 * what core's `count` throws.
 * @example
 * ```ts
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 * import { estimateCount } from "@puzzle-kit/parallel";
 *
 * const [instance] = parseInstances(nqueens, "10");
 * const { expectedMs } = await estimateCount(import.meta.resolve("@puzzle-kit/nqueens"), instance);
 * console.log(expectedMs < 60_000); // true
 * ```
 */
export async function estimateCount(
  plugin: string | URL,
  instance: Instance,
  options: MethodOptions | undefined = {},
): Promise<Estimate> {
  checkOptions(options, "estimateCount");
  checkInstance(instance);
  const cores = Math.min(threadCount(options.threads), threadCount(undefined));
  const stopper = new Stopper(options);
  try {
    const gpu = options.gpu ? new (await import("./gpu/runner.js")).GpuRunner(stopper) : undefined;
    const loaded = await loadPlugin(plugin);
    const start = performance.now();
    const { provedOnly, maxMemoryMb } = options;
    const planning = { provedOnly, maxMemoryMb, gpu: options.gpu, shouldStop: stopper.shouldStop };
    const task = await stopper.interruptible(() => new Task(loaded, instance, settingsOf(options), planning));
    if (gpu) await stopper.interruptible(() => task.gpuKernel());
    const units = await stopper.interruptible(() => task.units(stopper));
    const planningMs = performance.now() - start;
    if (gpu) {
      const estimate = await gpu.estimate(task, units);
      return { ...estimate, expectedMs: planningMs + estimate.expectedMs, method: task.method() };
    }
    const shares = task.shares(units);
    const timings = await sample(task, units, shares, stopper);
    const sampled = timings.filter(({ finished }) => finished).length;
    const partial = timings.find(({ finished }) => !finished)?.part ?? 0;
    const threads = Math.min(cores, units.length || 1);
    const expectedMs = planningMs + extrapolate(timings, shares, threads);
    return { expectedMs, threads, units: units.length, sampled, partial, method: task.method() };
  } catch (error) {
    throw stopper.cause(error);
  } finally {
    stopper.fail(undefined);
  }
}

/** Draws units in proportion to their shares. Multiples of the golden ratio spread the draws evenly over the list. */
async function sample(task: Task, units: unknown[], shares: number[], stopper: Stopper): Promise<Timing[]> {
  const ranks = shares.map((share, index) => (((index + 1) * GOLDEN_RATIO) % 1) / (share || Number.MIN_VALUE));
  const order = [...units.keys()].sort((a, b) => ranks[a] - ranks[b] || 0);
  const timings: Timing[] = [];
  let workedMs = 0;
  let unitMs = 0;
  let begun = 0;
  // The slicer gets a unit only once the one before has been timed.
  const slicer = new TimeSlicer(task, () => (begun === timings.length ? order[begun++] : undefined), units);
  const isOver = (): boolean =>
    timings.length === units.length || workedMs >= (slicer.isIdle ? SAMPLE_MS : PATIENCE_MS);
  const slice = (): void => {
    for (const end = workedMs + SAMPLE_SLICE_MS; workedMs < end && !isOver(); ) {
      const start = performance.now();
      const [finished] = slicer.work(SAMPLE_SLICE_MS);
      const ms = performance.now() - start;
      workedMs += ms;
      unitMs += ms;
      if (!finished) continue;
      timings.push({ ms: unitMs, share: shares[finished.index], part: 1, finished: true });
      unitMs = 0;
    }
  };
  try {
    while (!isOver()) {
      await stopper.interruptible(slice);
      await stopper.pause();
    }
    const inHand = slicer.progress();
    if (inHand) timings.push({ ms: unitMs, share: shares[inHand.index], part: inHand.fraction, finished: false });
    return timings;
  } finally {
    slicer.abandon();
  }
}

function extrapolate(timings: readonly Timing[], shares: readonly number[], threads: number): number {
  let [timedMs, timedShare, longestMs, rateSum, rates] = [0, 0, 0, 0, 0];
  for (const { ms: spentMs, share, part } of timings) {
    const ms = spentMs / (part || 1);
    timedMs += ms;
    timedShare += share;
    longestMs = Math.max(longestMs, ms);
    if (share === 0) continue;
    rateSum += ms / share;
    rates++;
  }
  const restMs = timings.length === shares.length ? 0 : (Math.max(0, 1 - timedShare) * rateSum) / rates;
  // One unit cannot be shared between threads.
  return Math.max((timedMs + restMs) / threads, longestMs);
}
