import { PuzzleKitError } from "@puzzle-kit/core";
import { checkOptions } from "./arguments.js";
import { type MethodOptions, threadCount } from "./options.js";
import { blame, moduleUrl } from "./plugin.js";
import type { CountIdentity } from "./runner.js";
import type { Batch, Reply } from "./thread.js";

const PROGRESS_MS = 100;

/** Threads that run units: what a {@link Runner}'s far end is built on. */
export interface ThreadPool {
  /** How many threads it has. */
  readonly threads: number;
  /**
   * Runs units in order on one thread, for about a quarter of a second or until the first ends, and gives the results
   * of those that it reached. Rejects if the plugin fails, or if its counter is not the one in `identity`; with no
   * units it checks only that. `signal` ends the thread, and another takes its place. `onProgress` hears, ten times a
   * second, how far it has come: 2.5 is half way through the third unit.
   */
  run(
    plugin: string | URL,
    identity: CountIdentity,
    units: readonly unknown[],
    signal?: AbortSignal | undefined,
    onProgress?: ((done: number) => void) | undefined,
  ): Promise<(readonly bigint[])[]>;
  /** Ends the threads, whatever they are doing. */
  close(): Promise<void>;
}

/**
 * Starts a pool of threads, by default one for each core. Only a new kind of {@link Runner} needs this:
 * {@link countInParallel} starts its own.
 *
 * @throws `INVALID_INPUT` unless `threads` is a whole number from 1 to 1,024, and `maxMemoryMb` is above 0.
 * @example
 * ```ts
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 * import { countInParallel, type Runner, startThreads } from "@puzzle-kit/parallel";
 *
 * const plugin = import.meta.resolve("@puzzle-kit/nqueens");
 * const pool = await startThreads(1);
 * const runner: Runner = {
 *   async run(identity, ledger, signal) {
 *     for (const [index, unit] of ledger.units.entries()) {
 *       const [result] = await pool.run(plugin, identity, [unit], signal);
 *       ledger.settle(index, result);
 *     }
 *   },
 * };
 * const [instance] = parseInstances(nqueens, "8");
 * const { total } = await countInParallel(plugin, instance, { runner });
 * await pool.close();
 * console.log(total); // 92n
 * ```
 */
export async function startThreads(
  threads?: number | undefined,
  options: Pick<MethodOptions, "maxMemoryMb"> | undefined = {},
): Promise<ThreadPool> {
  checkOptions(options, "startThreads");
  const { maxMemoryMb } = options;
  const size = threadCount(threads);
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Batch, Reply>({
    filename: new URL("./thread-start.cjs", import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
    atomics: "disabled",
  });
  // A thread that dies while idle loses no work, and is replaced. One that dies at work rejects its batch.
  pool.on("error", () => {});
  return {
    threads: size,
    async run(plugin, identity, units, signal, onProgress) {
      if (typeof identity?.plugin?.name !== "string" || !Array.isArray(units)) {
        throw new PuzzleKitError(
          "INVALID_INPUT",
          "write pool.run(plugin, identity, [unit]), with the runner's identity",
        );
      }
      const gauge = onProgress && new Float32Array(new SharedArrayBuffer(4));
      const batch = { plugin: moduleUrl(plugin), identity, units, maxMemoryMb, gauge };
      const ticker = gauge && setInterval(() => onProgress(gauge[0]), PROGRESS_MS);
      const reply = await pool
        .run(batch, { signal: signal ?? null })
        .catch((error: unknown) => {
          throw signal?.aborted ? signal.reason : blame(identity.plugin.name, error);
        })
        .finally(() => clearInterval(ticker));
      if ("results" in reply) return reply.results;
      throw new PuzzleKitError(reply.code, reply.message, { cause: reply.cause });
    },
    close: () => pool.destroy(),
  };
}
