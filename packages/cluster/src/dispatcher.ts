import { setTimeout } from "node:timers/promises";
import { PuzzleKitError } from "@puzzle-kit/core";
import type { CountIdentity, Ledger } from "@puzzle-kit/parallel";
import { Queue } from "bullmq";
import { briefly, type Connection, unlessAborted } from "./connection.js";
import { redisFailure } from "./faults.js";
import { COUNTS_KEY, digestOf, type JobData, keysOf, PREFIX, readResult, send, writeIdentity } from "./protocol.js";

const POLL_MS = 50;
const ANNOUNCE_MS = 1000;
/** Long enough to run a killed command again before the workers drop the units that they are in the middle of. */
const IDENTITY_SECONDS = 60;
const LONELY_MS = 2000;
/** A job's trip, with its wait in the queue, that keeps BullMQ's cost small beside the work. */
const TRIP_MS = 500;
const MAX_BATCH = 1024;
const MAX_JOBS = 16_384;

interface Outstanding {
  readonly id: string;
  readonly indices: readonly number[];
  readonly sentAt: number;
}

/** Keeps one count's queue a little ahead of its workers, and carries their results to the ledger. */
export class Dispatcher {
  readonly #connection: Connection;
  readonly #identity: string;
  readonly #ledger: Ledger;
  readonly #report: (message: string) => void;
  readonly #id: string;
  readonly #keys: ReturnType<typeof keysOf>;
  readonly #digests: readonly string[];
  readonly #refusals = new Set<string>();
  #queue: Queue<JobData>;
  #announcedAt = Number.NEGATIVE_INFINITY;
  #outstanding: Outstanding[] = [];
  #batchSize = 1;
  #servedAt = performance.now();
  #isLonely = false;
  #hasLostJobs = false;

  constructor(connection: Connection, identity: CountIdentity, ledger: Ledger, report: (message: string) => void) {
    this.#connection = connection;
    this.#identity = writeIdentity(identity, ledger.units);
    this.#ledger = ledger;
    this.#report = report;
    this.#id = digestOf(identity);
    this.#keys = keysOf(this.#id);
    this.#digests = ledger.units.map(digestOf);
    this.#queue = this.#openQueue();
  }

  #openQueue(): Queue<JobData> {
    const queue = new Queue<JobData>(this.#id, {
      connection: this.#connection.redis,
      prefix: PREFIX,
      defaultJobOptions: { attempts: 3, backoff: 500, removeOnComplete: true },
    });
    // The connection reports its own losses, and a command that fails rejects.
    return queue.on("error", () => {});
  }

  async run(signal: AbortSignal): Promise<void> {
    const { address, ended } = this.#connection;
    try {
      await unlessAborted(unlessAborted(this.#dispatch(signal), signal), ended);
    } catch (error) {
      if (signal.aborted || (error as Error).name === "PuzzleKitError") throw error;
      const advice = "put that right, and run the count again to resume from the results that were kept";
      throw redisFailure(`Redis at ${address} failed`, error, advice);
    } finally {
      await briefly(this.#withdraw());
    }
  }

  async #dispatch(signal: AbortSignal): Promise<void> {
    await this.#connection.persist(() => this.#recover(), signal);
    while (this.#ledger.unitsLeft > 0) {
      await this.#connection.persist(() => this.#step(signal), signal);
      if (this.#ledger.unitsLeft > 0) await setTimeout(POLL_MS);
    }
  }

  /** It may fail at any command and be run again: a job that never reached Redis is collected as one that was lost. */
  async #step(signal: AbortSignal): Promise<void> {
    if (performance.now() - this.#announcedAt >= ANNOUNCE_MS) {
      await this.#announce();
      await this.#dropStrays();
      this.#announcedAt = performance.now();
    }
    const returned = await this.#collect();
    const running = await this.#queue.getActiveCount();
    if (!signal.aborted) await this.#refill(Math.min(2 * (running + returned) + 4, MAX_JOBS));
  }

  /** Takes up what an earlier run of this count left. */
  async #recover(): Promise<void> {
    await this.#queue.waitUntilReady().catch((error: unknown) => {
      // A queue that fails to connect once never tries again.
      this.#queue.close().catch(() => {});
      this.#queue = this.#openQueue();
      throw error;
    });
    await this.#queue.clean(0, 0, "failed");
    const results = await this.#connection.redis.hgetall(this.#keys.results);
    for (const [index, digest] of this.#digests.entries()) {
      if (digest in results) this.#ledger.settle(index, readResult(results[digest]));
    }
    this.#ledger.resetPace();
  }

  /** Said again and again, since Redis may have restarted, and a twin of this count may have withdrawn it. */
  async #announce(): Promise<void> {
    const keys = this.#keys;
    const [, , isServed, refusals, running] = await send(this.#connection.redis, (commands) =>
      commands
        .set(keys.identity, this.#identity, "EX", IDENTITY_SECONDS)
        .sadd(COUNTS_KEY, this.#id)
        .exists(keys.served)
        .smembers(keys.refusals)
        .hgetall(keys.running),
    );
    for (const index of this.#outstanding.flatMap(({ indices }) => indices)) {
      const fraction = (running as Record<string, string>)[this.#digests[index]];
      if (fraction) this.#ledger.advance?.(index, Number(fraction));
    }
    // Removing a queue pauses it first, and the remover may have been killed in between.
    if (await this.#queue.isPaused()) await this.#queue.resume();
    for (const refusal of refusals as string[]) {
      if (!this.#refusals.has(refusal)) this.#report(`a worker refuses this count: ${refusal}`);
      this.#refusals.add(refusal);
    }
    this.#noteWorkers(isServed === 1);
    const [failed] = await this.#queue.getFailed(0, 0);
    if (!failed) return;
    const reason = failed.failedReason ?? "";
    throw new PuzzleKitError(reason.startsWith("the plugin") ? "PLUGIN" : "IO", `a worker gave up: ${reason}`);
  }

  #noteWorkers(isServed: boolean): void {
    if (isServed) this.#servedAt = performance.now();
    const isLonely = performance.now() - this.#servedAt >= LONELY_MS;
    if (isLonely || this.#isLonely) this.#ledger.resetPace();
    if (isLonely === this.#isLonely) return;
    this.#isLonely = isLonely;
    this.#report(
      isLonely
        ? `no worker is taking this count on ${this.#connection.address}; waiting for one ("puzzle-kit worker --redis URL")`
        : "a worker has joined",
    );
  }

  /**
   * Settles the jobs that have left the queue, and says how many did. A job may have run all of its units, run out of
   * time after some, or been lost with Redis's memory; whatever has no result goes back to the ledger.
   */
  async #collect(): Promise<number> {
    const { redis } = this.#connection;
    const jobs = this.#outstanding;
    const exists = await send(redis, (commands) => jobs.map(({ id }) => commands.exists(this.#queue.toKey(id))));
    const gone = jobs.filter((_, place) => exists[place] === 0);
    const replies = await send(redis, (commands) =>
      gone.map(({ indices }) => commands.hmget(this.#keys.results, ...indices.map((index) => this.#digests[index]))),
    );
    // Not before the last command, which may fail.
    this.#outstanding = jobs.filter((_, place) => exists[place] !== 0);
    for (const [place, { indices, sentAt }] of gone.entries()) {
      const results = replies[place] as (string | null)[];
      for (const [at, text] of results.entries()) if (text !== null) this.#ledger.settle(indices[at], readResult(text));
      const done = results.filter((text) => text !== null).length;
      const growth = done < indices.length ? 1 : Math.min(4, TRIP_MS / (performance.now() - sentAt));
      this.#batchSize = Math.max(1, Math.min(Math.round(done * growth), MAX_BATCH));
    }
    this.#ledger.giveBack(gone.flatMap(({ indices }) => indices));
    return gone.length;
  }

  /** A job that is on none of the queue's lists, as when Redis has evicted one, would be waited for for ever. */
  async #dropStrays(): Promise<void> {
    const listed = new Set(await this.#queue.getRanges(["wait", "active", "delayed", "failed"], 0, -1));
    const strays = this.#outstanding.filter(({ id }) => !listed.has(id));
    // Most have just finished, and are gone already.
    const exists = await send(this.#connection.redis, (all) =>
      strays.map(({ id }) => all.exists(this.#queue.toKey(id))),
    );
    const lost = strays.filter((_, place) => exists[place] === 1);
    await Promise.all(lost.map(({ id }) => this.#queue.remove(id)));
    if (lost.length === 0 || this.#hasLostJobs) return;
    this.#hasLostJobs = true;
    this.#report(
      `Redis at ${this.#connection.address} lost part of the queue, so its units are queued again; set maxmemory-policy to noeviction`,
    );
  }

  async #refill(jobs: number): Promise<void> {
    const added: Outstanding[] = [];
    while (this.#outstanding.length + added.length < jobs) {
      const indices = this.#ledger.take(this.#batchSize, jobs);
      if (indices.length === 0) break;
      // BullMQ ignores a job whose id it already has, so one that an earlier run left is waited for, not repeated.
      added.push({ id: `unit-${this.#digests[indices[0]]}`, indices, sentAt: performance.now() });
    }
    if (added.length === 0) return;
    this.#outstanding = this.#outstanding.concat(added);
    await this.#queue.addBulk(
      added.map(({ id, indices }) => ({
        name: "units",
        data: { units: indices.map((index) => this.#ledger.units[index]) },
        opts: { jobId: id },
      })),
    );
  }

  /** Frees the workers. The results of an unfinished count stay, for the next run. */
  async #withdraw(): Promise<void> {
    const { identity, results, running, served, refusals } = this.#keys;
    const spent = this.#ledger.unitsLeft === 0 ? [results] : [];
    await send(this.#connection.redis, (commands) =>
      commands.srem(COUNTS_KEY, this.#id).del(identity, running, served, refusals, ...spent),
    );
    await this.#queue.obliterate({ force: true });
    await this.#queue.close();
  }
}
