import { setMaxListeners } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { PuzzleKitError } from "@puzzle-kit/core";
import { Redis, type RedisOptions } from "ioredis";
import { isDenial, isDropped, passingRefusal, redisFailure } from "./faults.js";

const CONNECT_MS = 4000;
export const RETRY_MS = 500;
/** A refusal is over once commands have gone through for this long. Reads do so even while writes fail. */
const CALM_MS = 1500;

type Address = Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls">;

/** No message repeats the URL, nor any part of one that might be a password cut in two by a `/`, `?` or `#`. */
function parseUrl(text: string): Address {
  try {
    const url = new URL(text);
    const isRedis = /^rediss?:$/.test(url.protocol) && url.hostname !== "";
    if (isRedis && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash)) {
      const host = url.hostname.replace(/^\[|\]$/g, "");
      return {
        host,
        port: Number(url.port || 6379),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
        // Node sends no SNI unless it is given a name, and an address may not be one.
        ...(url.protocol === "rediss:" && { tls: isIP(host) ? {} : { servername: host } }),
      };
    }
  } catch {}
  throw new PuzzleKitError(
    "INVALID_INPUT",
    "a Redis URL looks like redis://:PASSWORD@HOST:6379/0, with any of / ? # % in the password percent-encoded",
  );
}

/** Fails within seconds if the server cannot be reached now. Once it has been, commands wait out any outage. */
export async function connect(url: string, report: (message: string) => void): Promise<Connection> {
  const connection = new Connection(parseUrl(url), report);
  const { redis, address } = connection;
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it did not answer")), CONNECT_MS);
      redis.on("error", reject).once("ready", () => {
        redis.ping().then(resolve, (error: unknown) => (passingRefusal(error) ? resolve : reject)(error));
      });
    });
  } catch (error) {
    redis.disconnect();
    throw redisFailure(`cannot connect to Redis at ${address}`, error);
  } finally {
    clearTimeout(timer);
  }
  connection.watch();
  return connection;
}

/** A client that tells passing faults, which it reports and waits out, from lasting ones. */
export class Connection {
  readonly redis: Redis;
  /** The host and port: the part of the URL that is safe to print. */
  readonly address: string;
  readonly #report: (message: string) => void;
  readonly #ended = new AbortController();
  #isLost = false;
  #refusal: { readonly meaning: string; readonly at: number } | undefined;

  constructor(options: Address, report: (message: string) => void) {
    this.address = `${options.host}:${options.port}`;
    this.#report = report;
    setMaxListeners(0, this.ended);
    this.redis = new Redis({
      ...options,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MS,
      // After a failover, the same name leads to the new primary.
      reconnectOnError: (error) => /\bREADONLY\b/.test(error.message) && this.note(error),
    });
  }

  /** Fires, with the cause, once Redis has shut this client out or `close` has been called. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  watch(): void {
    this.redis.on("error", (error) => this.note(error));
    this.redis.on("reconnecting", () => {
      if (this.#isLost || this.#refusal || this.ended.aborted) return;
      this.#isLost = true;
      this.#report(`lost the connection to Redis at ${this.address}; trying again until it is back`);
    });
    this.redis.on("ready", () => {
      if (this.#isLost) this.#report(`Redis at ${this.address} is back`);
      this.#isLost = false;
    });
  }

  /** Takes an error from any client of this server, and says whether it is likely to pass. */
  note(error: unknown): boolean {
    if (isDenial(error)) this.#ended.abort(error);
    const meaning = passingRefusal(error);
    if (meaning === undefined) return isDropped(error);
    if (meaning !== this.#refusal?.meaning)
      this.#report(`Redis at ${this.address} ${meaning}; waiting for that to pass`);
    this.#refusal = { meaning, at: performance.now() };
    return true;
  }

  /** Tries `work` until it gets through, so any part of it must be safe to repeat. */
  async persist<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    for (;;) {
      signal.throwIfAborted();
      this.ended.throwIfAborted();
      try {
        const result = await work();
        if (this.#refusal && performance.now() - this.#refusal.at >= CALM_MS) {
          this.#refusal = undefined;
          this.#report(`Redis at ${this.address} is working again`);
        }
        return result;
      } catch (error) {
        if (signal.aborted || this.ended.aborted || !this.note(error)) throw error;
      }
      await sleep(RETRY_MS);
    }
  }

  close(): void {
    this.#ended.abort(new Error("the connection has been closed"));
    this.redis.disconnect();
  }
}

/** A command waits for as long as Redis is away, so whoever must be able to stop waits through this. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Tidying up on the way out is worth a moment, and no more. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await unlessAborted(work, AbortSignal.timeout(1500)).catch(() => {});
}
