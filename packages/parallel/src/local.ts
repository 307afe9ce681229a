import type { Checkpoint } from "./checkpoint/checkpoint.js";
import type { UnitLedger } from "./ledger.js";
import { type MethodOptions, threadCount } from "./options.js";
import { startThreads, type ThreadPool } from "./pool.js";
import type { CountIdentity } from "./runner.js";
import { SLICE_MS, type Stopper } from "./stopper.js";
import type { Task } from "./task.js";
import { type Finished, TimeSlicer } from "./time-slicer.js";

/** A count is long, and worth starting threads for, once it has run for a while and has this much to go. */
const LONG_MS = 400;
const WARM_UP_MS = 100;
/** Threads that are already up still have to rebuild the counter, which a very short count cannot repay. */
const REBUILD_MS = 10;
const GUARDED_SLICE_MS = 40;
/** A slice this long means a counter that seldom yields. */
const OVERRUN_MS = 100;
const MAX_BATCH = 4096;

interface Circumstances {
  readonly isNewModel: boolean;
  readonly checkpoint: Checkpoint | undefined;
}

/** Runs units on this thread and on a pool of the others, so no core waits while threads start. */
export class LocalRunner {
  readonly #threads: number;
  readonly #maxMemoryMb: number | undefined;
  readonly #stopper: Stopper;
  #pool: Promise<ThreadPool> | undefined;
  #poolSize = 0;
  /** Threads that were asked for get the first units, however short the count. */
  #poolGoesFirst = false;

  constructor({ threads, maxMemoryMb }: MethodOptions, stopper: Stopper) {
    this.#maxMemoryMb = maxMemoryMb;
    this.#threads = threadCount(threads);
    this.#stopper = stopper;
  }

  /** Starts the threads now, so that they load while this one plans. */
  async startEarly(): Promise<void> {
    this.#poolGoesFirst = this.#threads > 1;
    if (this.#poolGoesFirst) await this.#startPool(this.#threads - 1);
  }

  /** A count of a few long units gets a few threads, and a later one with more units a larger pool in their place. */
  #startPool(size: number): Promise<ThreadPool> {
    if (this.#pool && size <= this.#poolSize) return this.#pool;
    this.#poolSize = size;
    this.#pool = this.close().then(() => startThreads(size, { maxMemoryMb: this.#maxMemoryMb }));
    return this.#pool;
  }

  /**
   * A slice that the host can interrupt costs it more, and may end the process unsaved. So it is for the first run
   * of a model, for a counter that seldom yields, and for a count with neither threads to feed nor a checkpoint.
   */
  async run(task: Task, ledger: UnitLedger, { isNewModel, checkpoint }: Circumstances): Promise<void> {
    const stopper = this.#stopper;
    const start = performance.now();
    const slicer = new TimeSlicer(task, () => ledger.take(1, 1)[0], ledger.units);
    // Handing over the only unit would just add a rebuild.
    let hasHelp = this.#poolGoesFirst && ledger.unitsLeft > 1;
    if (hasHelp) this.#recruit(task, ledger, true);
    this.#poolGoesFirst = false;
    try {
      for (let guarded = isNewModel, sliceMs = SLICE_MS; ; ) {
        const work = (): Finished[] => slicer.work(sliceMs);
        const sliceStart = performance.now();
        const finished = guarded ? await stopper.interruptible(work) : work();
        const overran = performance.now() - sliceStart >= OVERRUN_MS;
        for (const { index, result } of finished) ledger.settle(index, result);
        const inHand = slicer.progress();
        if (inHand) ledger.advance(inHand.index, inHand.fraction);
        if (slicer.isIdle && ledger.unitsLeft > 0 && ledger.waiting === 0) await stopper.wait(ledger.changed());
        if (ledger.unitsLeft === 0) return;
        if (!hasHelp && this.#needsHelp(ledger, performance.now() - start)) {
          this.#recruit(task, ledger, false);
          hasHelp = true;
        }
        const isUndisturbed = !hasHelp && !checkpoint;
        guarded = isUndisturbed || overran;
        sliceMs = isUndisturbed ? GUARDED_SLICE_MS : SLICE_MS;
        await stopper.pause();
        // A write takes several turns of the event loop, which such slices would spread over many seconds.
        if (overran) await checkpoint?.saving;
      }
    } finally {
      slicer.abandon();
    }
  }

  #needsHelp(ledger: UnitLedger, elapsedMs: number): boolean {
    if (this.#threads === 1 || ledger.waiting === 0) return false;
    if (this.#pool) return elapsedMs >= REBUILD_MS;
    if (elapsedMs < WARM_UP_MS) return false;
    return elapsedMs >= LONG_MS || (ledger.progress().remainingMs ?? LONG_MS) >= LONG_MS;
  }

  #recruit(task: Task, ledger: UnitLedger, reserve: boolean): void {
    task.assertPortable(ledger.units);
    const identity = task.probedIdentity(this.#stopper);
    const helpers = Math.min(this.#threads - 1, ledger.waiting);
    const pool = this.#startPool(helpers);
    for (let helper = 0; helper < helpers; helper++) {
      // Without a reserved unit the first batch is empty, so no unit waits on a thread that is still loading.
      this.#feed(pool, task.plugin.url, identity, ledger, reserve ? ledger.take(1, 1) : []).catch((error: unknown) => {
        if (ledger.unitsLeft > 0) this.#stopper.fail(error);
      });
    }
  }

  /** Keeps one pool thread busy. Batches grow until they fill the thread's time, then follow what it gets through. */
  async #feed(
    starting: Promise<ThreadPool>,
    plugin: string,
    identity: CountIdentity,
    ledger: UnitLedger,
    first: number[],
  ): Promise<void> {
    const pool = await starting;
    for (let batch = first; ledger.unitsLeft > 0 && !this.#stopper.signal.aborted; ) {
      const units = batch.map((index) => ledger.units[index]);
      const results = await pool.run(plugin, identity, units, undefined, (done) => ledger.advanceBatch(batch, done));
      for (const [place, result] of results.entries()) ledger.settle(batch[place], result);
      ledger.giveBack(batch);
      const size = results.length < batch.length ? results.length : Math.min(8 * batch.length, MAX_BATCH);
      batch = ledger.take(Math.max(size, 1), this.#threads);
      while (batch.length === 0 && ledger.unitsLeft > 0) {
        await ledger.changed();
        batch = ledger.take(1, this.#threads);
      }
    }
  }

  async close(): Promise<void> {
    await this.#pool?.then(
      (pool) => pool.close(),
      () => {},
    );
  }
}
