import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { CountIdentity, ThreadPool } from "@puzzle-kit/parallel";
import { Worker } from "bullmq";
import { type Connection, RETRY_MS } from "./connection.js";
import { digestOf, type JobData, keysOf, PREFIX, RESULT_SECONDS, readIdentity, send, writeResult } from "./protocol.js";

/** A dead worker's job is back in the queue once its lock has lapsed and two checks have passed: ten seconds. */
const LOCK_MS = 6000;
const STALLED_CHECK_MS = 2000;
const PRESENCE_SECONDS = 3;

interface Context {
  readonly connection: Connection;
  readonly pool: ThreadPool;
  readonly plugins: Readonly<Record<string, string | URL>>;
  readonly report: (message: string) => void;
}

/** One worker's part in one count: it checks the count once, then either takes its jobs or says why not. */
export class Subscription {
  readonly #context: Context;
  readonly #id: string;
  readonly #keys: ReturnType<typeof keysOf>;
  readonly #leaving = new AbortController();
  /** By digest: how far each long unit that is running here has come. */
  readonly #running = new Map<string, number>();
  #worker: Worker<JobData> | undefined;
  #refusal: string | undefined;

  constructor(context: Context, id: string, identity: string) {
    this.#context = context;
    this.#id = id;
    this.#keys = keysOf(id);
    setMaxListeners(0, this.#leaving.signal);
    this.#join(identity).catch((error: Error) => this.#refuse(error));
  }

  #refuse({ message }: Error): void {
    if (this.#leaving.signal.aborted || this.#refusal !== undefined) return;
    this.#refusal = message;
    this.#context.report(`refused a count: ${message}`);
    this.#worker?.close().catch(() => {});
  }

  async #join(text: string): Promise<void> {
    const { connection, pool, plugins, report } = this.#context;
    const identity = readIdentity(text);
    const { name } = identity.plugin;
    if (!Object.hasOwn(plugins, name)) throw new Error(`the worker was not given the plugin "${name}" (--plugin)`);
    await pool.run(plugins[name], identity, [], this.#leaving.signal);
    await connection.persist(() => this.#startWorker(plugins[name], identity), this.#leaving.signal);
    report(`working on a count of ${name}`);
  }

  async #startWorker(plugin: string | URL, identity: CountIdentity): Promise<void> {
    const { connection, pool, report } = this.#context;
    const worker = new Worker<JobData>(this.#id, ({ data }) => this.#process(plugin, identity, data), {
      connection: connection.redis,
      prefix: PREFIX,
      concurrency: pool.threads,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      // A stall is a machine's fault and not the unit's, and a long unit may meet many.
      maxStalledCount: 1000,
      runRetryDelay: RETRY_MS,
      autorun: false,
    });
    this.#worker = worker;
    // The other errors are jobs that finished after another worker took them.
    worker.on("error", (error) => connection.note(error) && this.#rest(worker).catch(() => {}));
    worker.on("failed", (_, error) => report(`a job failed: ${error.message}`));
    await worker.waitUntilReady().catch((error: unknown) => {
      // A worker that fails to connect once never tries again.
      worker.close(true).catch(() => {});
      throw error;
    });
    worker.run().catch((error: unknown) => connection.note(error));
  }

  /** BullMQ would ask a server that refuses it again at once, thousands of times a second. */
  async #rest(worker: Worker<JobData>): Promise<void> {
    if (worker.isPaused() || !worker.isRunning()) return;
    await worker.pause(true);
    await setTimeout(RETRY_MS, undefined, { signal: this.#leaving.signal });
    await worker.resume();
  }

  /** Stores results for as many units as one turn on a thread reaches. The dispatcher sends the others again. */
  async #process(plugin: string | URL, identity: CountIdentity, { units }: JobData): Promise<void> {
    const { connection, pool } = this.#context;
    const { redis } = connection;
    const { signal } = this.#leaving;
    const key = this.#keys.results;
    // Redis may have lost the job, and kept its place in the queue.
    if (!units) return;
    const reported: string[] = [];
    try {
      const known = await connection.persist(() => redis.hmget(key, ...units.map(digestOf)), signal);
      const open = units.filter((_, place) => known[place] === null);
      const results = await pool.run(plugin, identity, open, signal, (done) => {
        for (let place = 0; place < Math.min(done, open.length); place++) {
          reported[place] ??= digestOf(open[place]);
          this.#running.set(reported[place], Math.min(done - place, 1));
        }
      });
      if (results.length === 0) return;
      const fields = results.flatMap((result, place) => [digestOf(open[place]), writeResult(result)]);
      const store = (): Promise<unknown> => send(redis, (all) => all.hset(key, ...fields).expire(key, RESULT_SECONDS));
      await connection.persist(store, signal);
    } catch (error) {
      // A GPU learns only from the units that they were planned for a method that it lacks. Other workers can run them.
      if ("adapter" in pool && Object(error).code === "UNSUPPORTED") this.#refuse(error as Error);
      else if (!signal.aborted && !connection.ended.aborted) throw error;
    } finally {
      for (const digest of reported) this.#running.delete(digest);
    }
  }

  /** Lets the counting command know that this worker is there and how far it has come, or why it will not help. */
  async heartbeat(): Promise<void> {
    const { running, served, refusals } = this.#keys;
    await send(this.#context.connection.redis, (commands) => {
      if (this.#refusal === undefined) commands.set(served, "", "EX", PRESENCE_SECONDS);
      else commands.sadd(refusals, this.#refusal).expire(refusals, PRESENCE_SECONDS);
      if (this.#running.size > 0) commands.hset(running, this.#running).expire(running, PRESENCE_SECONDS);
    });
  }

  async leave(): Promise<void> {
    const closing = this.#worker?.close();
    this.#leaving.abort();
    await closing?.catch(() => {});
  }
}
