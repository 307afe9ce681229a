import { setMaxListeners } from "node:events";
import type { CountIdentity, ThreadPool } from "@puzzle-kit/parallel";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { digestOf, type JobData, keysOf, PREFIX, RESULT_SECONDS, send, writeResult } from "./protocol.js";

/** A dead worker's job is back in the queue once its lock has lapsed and two checks have passed: ten seconds. */
const LOCK_MS = 6000;
const STALLED_CHECK_MS = 2000;
const PRESENCE_SECONDS = 3;

interface Workplace {
  readonly redis: Redis;
  readonly pool: ThreadPool;
  readonly plugins: Readonly<Record<string, string | URL>>;
  readonly report: (message: string) => void;
}

/** One worker's part in one count: it checks the count once, then either takes its jobs or says why not. */
export class Attendance {
  readonly #workplace: Workplace;
  readonly #id: string;
  readonly #keys: ReturnType<typeof keysOf>;
  readonly #leaving = new AbortController();
  #worker: Worker<JobData> | undefined;
  #refusal: string | undefined;

  constructor(workplace: Workplace, id: string, identity: string) {
    this.#workplace = workplace;
    this.#id = id;
    this.#keys = keysOf(id);
    setMaxListeners(0, this.#leaving.signal);
    this.#join(identity).catch((error: Error) => {
      if (this.#leaving.signal.aborted) return;
      this.#refusal = error.message;
      workplace.report(`refused a count: ${error.message}`);
    });
  }

  async #join(text: string): Promise<void> {
    const { redis, pool, plugins, report } = this.#workplace;
    const identity: CountIdentity = JSON.parse(text);
    const { name } = identity.plugin;
    if (!Object.hasOwn(plugins, name)) throw new Error(`the worker was not given the plugin "${name}" (--plugin)`);
    await pool.run(plugins[name], identity, [], this.#leaving.signal);
    this.#leaving.signal.throwIfAborted();
    this.#worker = new Worker<JobData>(this.#id, ({ data }) => this.#process(plugins[name], identity, data), {
      connection: redis,
      prefix: PREFIX,
      concurrency: pool.threads,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      // A stall is a machine's fault and not the unit's, and a long unit may meet many.
      maxStalledCount: 1000,
    });
    // These are lost connections, which are reported elsewhere, and jobs that finished after another worker took them.
    this.#worker.on("error", () => {});
    this.#worker.on("failed", (_, error) => report(`a job failed: ${error.message}`));
    report(`working on a count of ${name}`);
  }

  /** Stores results for as many units as one turn on a thread reaches. The dispatcher sends the others again. */
  async #process(plugin: string | URL, identity: CountIdentity, { units }: JobData): Promise<void> {
    const { redis, pool } = this.#workplace;
    const { signal } = this.#leaving;
    const known = await redis.hmget(this.#keys.results, ...units.map(digestOf));
    const open = units.filter((_, place) => known[place] === null);
    const results = await pool.run(plugin, identity, open, signal).catch((error: unknown) => {
      if (signal.aborted) return [];
      throw error;
    });
    if (results.length === 0) return;
    const fields = results.flatMap((result, place) => [digestOf(open[place]), writeResult(result)]);
    await send(redis, (commands) =>
      commands.hset(this.#keys.results, ...fields).expire(this.#keys.results, RESULT_SECONDS),
    );
  }

  /** Lets the counting command know that this worker is there, or why it will not help. */
  async signIn(): Promise<void> {
    const { served, refusals } = this.#keys;
    await send(this.#workplace.redis, (commands) => {
      if (this.#refusal === undefined) commands.set(served, "", "EX", PRESENCE_SECONDS);
      else commands.sadd(refusals, this.#refusal).expire(refusals, PRESENCE_SECONDS);
    });
  }

  async leave(): Promise<void> {
    const closing = this.#worker?.close();
    this.#leaving.abort();
    await closing?.catch(() => {});
  }
}
