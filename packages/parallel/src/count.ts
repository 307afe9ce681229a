import { type Instance, PuzzleKitError } from "@puzzle-kit/core";
import { checkInstance, checkInstances, checkOptions } from "./arguments.js";
import type { Checkpoint } from "./checkpoint/checkpoint.js";
import type { GpuRunner } from "./gpu/runner.js";
import { type Remainder, UnitLedger } from "./ledger.js";
import { LocalRunner } from "./local.js";
import { type Basis, type CountOptions, type CountResult, settingsOf } from "./options.js";
import { blaming, loadPlugin, type Plugin } from "./plugin.js";
import type { CountIdentity } from "./runner.js";
import { Stopper } from "./stopper.js";
import { Task } from "./task.js";

const TICK_MS = 100;

/**
 * Counts one instance on every core. Threads load the plugin themselves, so it is given as the URL or path of the
 * module whose default export it is.
 *
 * @throws `STOPPED` on a timeout or an abort, once the checkpoint is written; `INVALID_INPUT` for a bad option or a
 * checkpoint that is damaged, in use or for another count; `IO` if the checkpoint cannot be created, or the GPU is lost
 * or miscounts; `UNSUPPORTED` if `gpu` cannot be had; `PLUGIN` if the plugin throws; and what core's `count` throws.
 * @example
 * ```ts
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 * import { countInParallel } from "@puzzle-kit/parallel";
 *
 * const [instance] = parseInstances(nqueens, "12");
 * const plugin = import.meta.resolve("@puzzle-kit/nqueens");
 * const result = await countInParallel(plugin, instance, { classes: true, signal: AbortSignal.timeout(60_000) });
 * console.log(result.total, result.classes); // 14200n 1787n
 * ```
 */
export async function countInParallel(
  plugin: string | URL,
  instance: Instance,
  options: CountOptions | undefined = {},
): Promise<CountResult> {
  checkOptions(options, "countInParallel");
  const results: CountResult[] = [];
  for await (const result of countEach(plugin, [instance], options)) results.push(result);
  return results[0];
}

/**
 * Counts instances one after another, as {@link countInParallel} does, and yields each result. They share their
 * threads, their compiled models, one timeout and one checkpoint. An instance is read only once the last is answered.
 *
 * @throws What {@link countInParallel} throws, and what reading `instances` throws.
 * @example
 * ```ts
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 * import { countEach } from "@puzzle-kit/parallel";
 *
 * const plugin = import.meta.resolve("@puzzle-kit/nqueens");
 * const totals = [];
 * for await (const { total } of countEach(plugin, parseInstances(nqueens, "4..8"))) totals.push(total);
 * console.log(totals.join()); // 2,10,4,40,92
 * ```
 */
export async function* countEach(
  plugin: string | URL,
  instances: Iterable<Instance>,
  options: CountOptions | undefined = {},
): AsyncGenerator<CountResult, void, void> {
  checkOptions(options, "countEach");
  checkInstances(instances);
  const {
    runner,
    provedOnly,
    maxMemoryMb,
    onProgress,
    onWarning = (message) => process.emitWarning(message),
  } = options;
  const settings = settingsOf(options);
  const stopper = new Stopper(options);
  const local = new LocalRunner(options, stopper);
  let checkpoint: Checkpoint | undefined;
  let gpu: GpuRunner | undefined;
  let ledger: UnitLedger | undefined;
  stopper.fraction = () => ledger?.reached ?? 0;
  const ticker = setInterval(() => {
    try {
      if (!stopper.shouldStop() && ledger) onProgress?.(ledger.progress());
    } catch (error) {
      stopper.fail(error);
    }
  }, TICK_MS).unref();

  let previousSpec: string | undefined;

  /** A count that is resumed is never planned again: today's planner might cut it differently. */
  function plan(loaded: Plugin, instance: Instance): Plan {
    const planning = { provedOnly, maxMemoryMb, gpu: options.gpu, shouldStop: stopper.shouldStop };
    const task = new Task(loaded, instance, settings, planning);
    if (gpu) task.gpuKernel();
    const identity = checkpoint || runner ? task.probedIdentity(stopper) : task.identity;
    const stored = checkpoint?.recall(identity, provedOnly);
    const remainder = stored ?? { sums: [], fraction: 0, units: task.units(stopper) };
    const basis = stored
      ? { method: stored.method ?? identity.counter, symmetry: stored.symmetry }
      : { method: task.method(), symmetry: task.symmetry() };
    return { task, identity, remainder, basis, shares: task.shares(remainder.units) };
  }

  async function countOne(loaded: Plugin, instance: Instance): Promise<CountResult> {
    checkInstance(instance);
    const spec = blaming(loaded, () => JSON.stringify([instance.spec]));
    const isNewModel = spec !== previousSpec;
    previousSpec = spec;
    const prepare = (): Plan => plan(loaded, instance);
    // A file of instances on one model cannot afford the host's guard for each.
    const { task, identity, remainder, basis, shares } = isNewModel ? await stopper.interruptible(prepare) : prepare();
    if (checkpoint || runner) task.assertPortable(remainder.units);
    const where = gpu && { adapter: await gpu.ready() };
    ledger = new UnitLedger(remainder, shares);
    await checkpoint?.follow(identity, basis, ledger);
    if (ledger.unitsLeft > 0) {
      await (runner
        ? runner.run(identity, ledger, stopper.signal)
        : (gpu?.run(task, ledger) ?? local.run(task, ledger, { isNewModel, checkpoint })));
    }
    const { sums, unitsLeft } = ledger;
    if (unitsLeft > 0) throw new PuzzleKitError("IO", `the runner ended with ${unitsLeft} units left`);
    ledger = undefined;
    return { ...task.finish(sums), ...basis, fingerprint: identity.fingerprint, ...where };
  }

  try {
    if (options.gpu) gpu = new (await import("./gpu/runner.js")).GpuRunner(stopper);
    const loaded = await loadPlugin(plugin);
    if (options.checkpoint !== undefined) {
      const { openCheckpoint } = await import("./checkpoint/checkpoint.js");
      checkpoint = await openCheckpoint(options.checkpoint, onWarning);
    }
    if (options.threads !== undefined && !runner) await local.startEarly();
    stopper.check();
    for (const instance of instances) {
      if (stopper.sliceIsOver) await stopper.pause();
      yield await countOne(loaded, instance);
    }
  } catch (error) {
    throw stopper.cause(error);
  } finally {
    clearInterval(ticker);
    stopper.fail(undefined);
    await Promise.all([checkpoint?.close(), local.close()]);
  }
}

interface Plan {
  readonly task: Task;
  readonly identity: CountIdentity;
  readonly remainder: Remainder;
  readonly basis: Basis;
  readonly shares: readonly number[];
}
