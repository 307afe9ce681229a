import { PuzzleKitError } from "@puzzle-kit/core";
import { Redis, type RedisOptions } from "ioredis";

const CONNECT_MS = 4000;
const RECONNECT_MS = 500;

export interface Connection {
  readonly redis: Redis;
  /** The host and port: the part of the URL that is safe to print. */
  readonly address: string;
}

/** No message repeats the URL, nor any part of one that might be a password cut in two by a `/`, `?` or `#`. */
function parseUrl(text: string): Pick<RedisOptions, "host" | "port" | "db" | "username" | "password" | "tls"> {
  try {
    const url = new URL(text);
    const isRedis = /^rediss?:$/.test(url.protocol) && url.hostname !== "";
    if (isRedis && /^(\/\d*)?$/.test(url.pathname + url.search + url.hash)) {
      return {
        host: url.hostname.replace(/^\[|\]$/g, ""),
        port: Number(url.port || 6379),
        db: Number(url.pathname.slice(1)),
        username: decodeURIComponent(url.username),
        password: decodeURIComponent(url.password),
        ...(url.protocol === "rediss:" && { tls: {} }),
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
  const options = parseUrl(url);
  const address = `${options.host}:${options.port}`;
  const redis = new Redis({ ...options, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("it did not answer")), CONNECT_MS);
      redis.on("error", reject).once("ready", () => redis.ping().then(resolve, reject));
    });
  } catch (error) {
    redis.disconnect();
    throw redisFailure(`cannot connect to Redis at ${address}`, error);
  } finally {
    clearTimeout(timer);
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) report(`lost the connection to Redis at ${address}; trying again until it is back`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) report(`Redis at ${address} is back`);
    isLost = false;
  });
  return { redis, address };
}

/** The client's own error is not kept as the cause: it holds the command's arguments, and so the password. */
export function redisFailure(what: string, error: unknown): PuzzleKitError {
  const { code, message } = error as NodeJS.ErrnoException;
  const reason = /^(WRONGPASS|NOAUTH)/.test(message)
    ? "the password is wrong or missing"
    : code === "ECONNREFUSED"
      ? "the connection was refused; is redis-server running there?"
      : // Redis quotes the arguments of a command that it does not know.
        message.replace(/,? with args .*/s, "") || code;
  return new PuzzleKitError("IO", `${what}: ${reason}`);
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
