import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import { UnitLedger } from "../ledger.js";
import type { Estimate } from "../options.js";
import type { Stopper } from "../stopper.js";
import type { Task } from "../task.js";
import { checksFor } from "./checks.js";
import type { GpuHost } from "./host.js";
import { startGpu } from "./start.js";

/** How long an estimate runs the count, once its first shader is compiled. */
const SAMPLE_MS = 3000;

/** Runs units on this machine's GPU, which it opens at once so that it starts while the count is planned. */
export class GpuRunner {
  readonly #stopper: Stopper;
  readonly #host: Promise<GpuHost>;

  /** The GPU is given up when the stopper fires. */
  constructor(stopper: Stopper) {
    this.#stopper = stopper;
    this.#host = startGpu(stopper.signal);
    this.#host.catch(() => {});
  }

  /** The adapter's name. Throws if there is none. */
  async ready(): Promise<string> {
    return (await this.#stopper.wait(this.#host)).adapter;
  }

  /** If the GPU fails, the units that it had finished are still checked and settled. */
  async run(task: Task, ledger: UnitLedger): Promise<void> {
    const stopper = this.#stopper;
    const checks = checksFor(task, await this.ready(), stopper.signal, stopper.fail);
    const shares = task.shares(ledger.units);
    try {
      await this.#stream(task, ledger, stopper.signal, (finished) =>
        checks.add(
          finished.map(({ index, sums = [] }) => ({
            unit: ledger.units[index],
            share: shares[index],
            sums,
            accept: () => ledger.settle(index, sums),
          })),
        ),
      );
    } finally {
      await stopper.wait(checks.finished());
    }
    if (ledger.unitsLeft > 0) throw new PuzzleKitError("PLUGIN", `the GPU kernel left ${ledger.unitsLeft} units out`);
  }

  /** Runs the start of the count, and goes by its pace. */
  async estimate(task: Task, units: unknown[]): Promise<Omit<Estimate, "method">> {
    const start = performance.now();
    const adapter = await this.ready();
    const ledger = new UnitLedger({ sums: [], fraction: 0, units }, task.shares(units));
    const enough = new AbortController();
    let [firstAt, remainingMs] = [Infinity, 0];
    await this.#stream(task, ledger, enough.signal, (finished) => {
      for (const { index } of finished) ledger.settle(index, []);
      firstAt = Math.min(firstAt, performance.now());
      const left = ledger.progress().remainingMs;
      remainingMs = left ?? 0;
      if (left !== undefined && performance.now() - firstAt >= SAMPLE_MS) enough.abort();
    });
    const expectedMs = performance.now() - start + remainingMs;
    const sampled = units.length - ledger.unitsLeft;
    const partial = sampled === 0 ? Math.min(ledger.reached * units.length, 1) : 0;
    return { expectedMs, threads: 1, units: units.length, sampled, partial, adapter };
  }

  async #stream(
    task: Task,
    ledger: UnitLedger,
    signal: AbortSignal,
    onStep: (finished: GpuReport[]) => void,
  ): Promise<void> {
    const { units } = ledger;
    task.assertPortable(units);
    const batch = { plugin: task.plugin.url, identity: task.probedIdentity(this.#stopper), units };
    let isFirst = true;
    const step = (reports: readonly GpuReport[]): void => {
      for (const { index, fraction } of reports) ledger.advance(index, fraction);
      // Until now it was compiling.
      if (isFirst) ledger.resetPace();
      isFirst = false;
      onStep(reports.filter(({ sums }) => sums));
    };
    await this.#stopper.wait((await this.#host).run(batch, step, signal));
  }
}
