import { setImmediate } from "node:timers/promises";
import type { GpuReport } from "@puzzle-kit/core";
import type { SpotChecks } from "@puzzle-kit/core/internal";
import { moduleUrl } from "../plugin.js";
import type { ThreadPool } from "../pool.js";
import { rebuild } from "../rebuild.js";
import type { Task } from "../task.js";
import { checksFor } from "./checks.js";
import type { GpuBatch } from "./host.js";
import { startGpu } from "./start.js";

/** Calls that may be waiting at once. A GPU ends hundreds of units while the CPU checks one. */
const CALLS = 256;

/** A GPU in the place of a pool of threads. */
export interface GpuPool extends ThreadPool {
  readonly adapter: string;
  /** Fires if the GPU is lost or miscounts. Calls then give the results that were checked, and no error. */
  readonly failed: AbortSignal;
}

interface Call extends GpuBatch {
  readonly task: Task;
  readonly onProgress: ((done: number) => void) | undefined;
  /** By unit: how far it has come, and its result once that is accepted. */
  readonly fractions: number[];
  readonly results: (readonly bigint[] | undefined)[];
  end(error?: unknown): void;
}

/** Calls for one count that arrive while the GPU is busy are run as one batch. */
export async function startGpuPool(): Promise<GpuPool> {
  const [closing, failing] = [new AbortController(), new AbortController()];
  const host = await startGpu(closing.signal).catch((error: unknown) => {
    closing.abort();
    throw error;
  });
  const checksByTask = new WeakMap<Task, SpotChecks>();
  const open = new Set<Call>();
  let waiting: Call[] = [];
  let isWorking = false;
  let isBroken = false;

  async function fail(error: unknown): Promise<void> {
    isBroken = true;
    for (const call of open) call.end();
    // Their callers get a turn in which to store what they were given.
    await setImmediate();
    failing.abort(error);
  }

  async function runTogether(calls: readonly Call[]): Promise<void> {
    const [{ task, plugin, identity }] = calls;
    const checks = checksByTask.get(task) ?? checksFor(task, host.adapter, closing.signal, fail);
    checksByTask.set(task, checks);
    const places = calls.flatMap((call) => call.units.map((unit, place) => ({ call, unit, place })));
    const units = places.map(({ unit }) => unit);
    const shares = task.shares(units);
    const unwanted = new AbortController();
    const step = (reports: readonly GpuReport[]): void => {
      for (const { index, fraction } of reports) places[index].call.fractions[places[index].place] = fraction;
      for (const { fractions, onProgress } of calls.filter((call) => open.has(call))) {
        const first = fractions.findIndex((fraction) => fraction < 1);
        onProgress?.(first < 0 ? fractions.length : first + fractions[first]);
      }
      checks.add(
        reports.flatMap(({ index, sums }) => {
          const { call, unit, place } = places[index];
          const accept = (): void => {
            call.results[place] = sums;
            if (!call.results.includes(undefined)) call.end();
          };
          return sums ? [{ unit, share: shares[index], sums, accept }] : [];
        }),
      );
      if (!calls.some((call) => open.has(call))) unwanted.abort();
    };
    try {
      await host.run({ plugin, identity, units }, step, unwanted.signal);
    } catch (error) {
      await checks.finished();
      if (Object(error).code === "IO") return fail(error);
      for (const call of calls) call.end(error);
    }
  }

  async function work(): Promise<void> {
    isWorking = true;
    for (await setImmediate(); waiting.length > 0 && !isBroken; ) {
      const [{ task }] = waiting;
      const calls = waiting.filter((call) => call.task === task && open.has(call));
      waiting = waiting.filter((call) => call.task !== task);
      if (calls.length > 0) await runTogether(calls);
    }
    isWorking = false;
  }

  return {
    adapter: host.adapter,
    threads: CALLS,
    failed: failing.signal,
    async run(module, identity, units, signal, onProgress) {
      const plugin = moduleUrl(module);
      const task = await rebuild(plugin, identity);
      task.gpuKernel();
      signal?.throwIfAborted();
      if (units.length === 0 || isBroken) return [];
      return new Promise((resolve, reject) => {
        const results: Call["results"] = units.map(() => undefined);
        const abort = (): void => call.end(signal?.reason);
        const end = (error?: unknown): void => {
          open.delete(call);
          signal?.removeEventListener("abort", abort);
          if (error) reject(error);
          else resolve(results.slice(0, [...results, undefined].indexOf(undefined)) as bigint[][]);
        };
        const call: Call = { plugin, identity, units, task, onProgress, fractions: units.map(() => 0), results, end };
        signal?.addEventListener("abort", abort);
        open.add(call);
        waiting.push(call);
        if (!isWorking) work().catch(fail);
      });
    },
    close: async () => closing.abort(),
  };
}
