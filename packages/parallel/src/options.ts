import { availableParallelism } from "node:os";
import type { Counter, CountingOptions, Counts } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { CountIdentity, Runner } from "./runner.js";

/** What to count, how, and for how long. Both counts and estimates take these. */
export interface MethodOptions {
  /** Counts the classes too. */
  readonly classes?: boolean | undefined;
  /**
   * `"auto"`, the default, uses the plugin's own counter where it has one, and otherwise lets the engine choose.
   * `"search"`, `"frontier"` and `"merge"` force that method of the engine.
   */
  readonly method?: CountingOptions["method"];
  /** Megabytes for the engine's tables, on each thread. It may change between the runs of a checkpoint. */
  readonly maxMemoryMb?: number | undefined;
  /** `false` uses the engine, and no symmetry. Never changes an answer. */
  readonly useSymmetry?: boolean | undefined;
  /**
   * Lets only proved symmetries skip work. The engine stands in for a plugin's counter that may rest on others, a
   * checkpoint that was planned with one is refused, and `classes` throws `UNSUPPORTED` unless all are proved.
   */
  readonly provedOnly?: boolean | undefined;
  /**
   * How many threads work, the caller's included: 1 to 1,024. By default all cores do, but only once a count has
   * proved long. A number above 1 starts its threads at once.
   */
  readonly threads?: number | undefined;
  /**
   * Runs the units on this machine's GPU in place of threads, and checks some of them on the CPU. On Node it needs the
   * optional package `webgpu`. Without that, an adapter or a kernel for the model, the count throws `UNSUPPORTED`.
   */
  readonly gpu?: boolean | undefined;
  /** Wall time from the call, planning included. */
  readonly timeoutMs?: number | undefined;
  /** Stops the work. It cannot fire while units are being planned, which is synchronous; `timeoutMs` can. */
  readonly signal?: AbortSignal | undefined;
  /**
   * Wraps the stretches of synchronous work that may be long, such as planning. A host that can break into one, as
   * `node:vm` can on Ctrl-C, rejects with its reason. The default just calls `work`.
   */
  readonly interruptible?: (<Result>(work: () => Result) => Promise<Result>) | undefined;
}

/** What {@link countInParallel} and {@link countEach} take. */
export interface CountOptions extends MethodOptions {
  /** A file to resume from, if it exists, and to keep up to date. */
  readonly checkpoint?: string | undefined;
  /** Runs the units in place of this machine's threads. `connectCluster` in the cluster package gives one. */
  readonly runner?: Runner | undefined;
  /** Called about ten times a second while units run. */
  readonly onProgress?: ((progress: CountProgress) => void) | undefined;
  /** Hears of trouble that the count outlives, such as a failed write. The default is `process.emitWarning`. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** How far the count of one instance has come. */
export interface CountProgress {
  /** An estimate of the part that is done, earlier runs included, from 0 to 1. It never falls. */
  readonly fraction: number;
  /** The part of `fraction` that lies in units which have not ended, and which a stop would lose. */
  readonly unsettled?: number | undefined;
  /** Units that have not been added yet. */
  readonly unitsLeft: number;
  /** The expected time to the end; `undefined` until there is a rate to go by. */
  readonly remainingMs: number | undefined;
}

/** A count, and how it was obtained. */
export interface CountResult extends Counts {
  /** `"search/1"`, `"frontier/1"` or `"merge/1"` from the engine, or the id of the plugin's own counter. */
  readonly method: string;
  /** The fingerprint of the model and its givens. */
  readonly fingerprint: string;
  /** The symmetry that the count rests on; `undefined` where a plugin's own counter does not say. */
  readonly symmetry: ReturnType<NonNullable<Counter["symmetry"]>> | undefined;
  /** With `gpu`: the name of the adapter. */
  readonly adapter?: string | undefined;
}

/** How a count was planned. */
export type Basis = Pick<CountResult, "method" | "symmetry">;

/** How long a count is expected to take. */
export interface Estimate {
  /** The expected wall time on `threads` threads. */
  readonly expectedMs: number;
  /** The threads that can work at once: those asked for, up to this machine's cores and the count's units. */
  readonly threads: number;
  /** The count's units. */
  readonly units: number;
  /** How many were timed to their end. If there are units, and this and `partial` are 0, `expectedMs` is a lower bound. */
  readonly sampled: number;
  /** How far one more unit had come when the time was up, from 0 to 1. It is 0 where its counter cannot tell. */
  readonly partial?: number | undefined;
  /** The method that was timed, as a result names it. */
  readonly method?: string | undefined;
  /** With `gpu`: the name of the adapter that was timed. `threads` is then 1. */
  readonly adapter?: string | undefined;
}

const MAX_THREADS = 1024;

export function threadCount(threads: number | undefined): number {
  if (threads === undefined) return Math.min(availableParallelism(), MAX_THREADS);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return threads;
  const found = typeof threads === "number" ? threads : `a value of type ${typeof threads}`;
  throw invalidInput(`threads must be a whole number from 1 to ${MAX_THREADS}, not ${found}`);
}

export function settingsOf({ classes, method, useSymmetry }: MethodOptions): CountIdentity["options"] {
  const isForced = method === "frontier" || method === "merge";
  return {
    classes: Boolean(classes),
    method: isForced ? "search" : (method ?? "auto"),
    useSymmetry: useSymmetry !== false,
    ...(isForced && { forced: method }),
  };
}

/** The `method` that was asked for. */
export function methodOf({ method, forced }: CountIdentity["options"]): NonNullable<MethodOptions["method"]> {
  return forced ?? method;
}
