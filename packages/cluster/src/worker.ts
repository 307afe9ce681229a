import { setTimeout } from "node:timers/promises";
import { startThreads } from "@puzzle-kit/parallel";
import { startGpuPool } from "@puzzle-kit/parallel/internal";
import { checkWorkerOptions } from "./arguments.js";
import type { ClusterOptions } from "./cluster.js";
import { briefly, type Connection, connect, unlessAborted } from "./connection.js";
import { redisFailure } from "./faults.js";
import { COUNTS_KEY, keysOf } from "./protocol.js";
import { Subscription } from "./subscription.js";

const POLL_MS = 200;

/** What {@link serveCounts} takes. */
export interface WorkerOptions extends ClusterOptions {
  /** The only code that the worker runs: each puzzle's name, with the URL or path of its module. */
  readonly plugins: Readonly<Record<string, string | URL>>;
  /** How many threads run units. The default is one for each core. */
  readonly threads?: number | undefined;
  /** Runs units on this machine's GPU in place of threads, as a count's `gpu` does. It refuses what no kernel takes. */
  readonly gpu?: boolean | undefined;
  /** Megabytes for the engine's tables, on each thread. The counting side's own cap does not reach a worker. */
  readonly maxMemoryMb?: number | undefined;
  /** Ends the worker. The units that it was running go back to the queue. */
  readonly signal?: AbortSignal | undefined;
}

/**
 * Works on every count that appears on a Redis server, and resolves once `signal` has fired. It refuses a count
 * unless one of `plugins` rebuilds the very same one: model, counter, and the plugin's file and imports.
 *
 * @throws `INVALID_INPUT` for a malformed URL or option; `IO`, within seconds, if Redis cannot be
 * reached or refuses the password. A lost connection, or a server that takes no writes for now, is waited for. With
 * `gpu`: `UNSUPPORTED` if there is none, and `IO` if it is lost or miscounts.
 * @example
 * ```ts no-run
 * import { serveCounts } from "@puzzle-kit/cluster";
 *
 * await serveCounts("redis://:secret@localhost:6379", {
 *   plugins: { nqueens: import.meta.resolve("@puzzle-kit/nqueens") },
 *   onMessage: console.error,
 * });
 * ```
 */
export async function serveCounts(url: string, options: WorkerOptions): Promise<void> {
  checkWorkerOptions(options);
  const { plugins, onMessage: report = () => {}, signal: given = new AbortController().signal } = options;
  const gpu = options.gpu ? await startGpuPool() : undefined;
  const pool = gpu ?? (await startThreads(options.threads, { maxMemoryMb: options.maxMemoryMb }));
  const signal = gpu ? AbortSignal.any([given, gpu.failed]) : given;
  const subscriptions = new Map<string, Subscription>();
  let connection: Connection | undefined;

  async function poll(connection: Connection): Promise<void> {
    const { redis } = connection;
    const ids = new Set(await redis.smembers(COUNTS_KEY));
    for (const id of ids) {
      const identity = await redis.get(keysOf(id).identity);
      if (signal.aborted) return;
      if (identity === null) {
        ids.delete(id);
        await redis.srem(COUNTS_KEY, id);
        continue;
      }
      const subscription =
        subscriptions.get(id) ?? new Subscription({ connection, pool, plugins, report }, id, identity);
      subscriptions.set(id, subscription);
      await subscription.heartbeat();
    }
    for (const [id, subscription] of subscriptions) {
      if (ids.has(id)) continue;
      subscriptions.delete(id);
      void subscription.leave();
    }
  }

  async function serve(connection: Connection): Promise<void> {
    for (;;) {
      await connection.persist(() => poll(connection), signal);
      await setTimeout(POLL_MS, undefined, { signal });
    }
  }

  try {
    connection = await connect(url, report);
    const threads = `${pool.threads} thread${pool.threads === 1 ? "" : "s"}`;
    report(
      `ready on ${connection.address} with ${gpu ? `the GPU ${gpu.adapter}` : threads}, for ${Object.keys(plugins).join(", ")}`,
    );
    await unlessAborted(unlessAborted(serve(connection), signal), connection.ended);
  } catch (error) {
    if (given.aborted) return;
    if (gpu?.failed.aborted) throw gpu.failed.reason;
    if (!connection) throw error;
    throw redisFailure(`Redis at ${connection.address} failed`, error, "put that right, and start the worker again");
  } finally {
    await briefly(Promise.all([...subscriptions.values()].map((subscription) => subscription.leave())));
    connection?.close();
    await pool.close();
  }
}
