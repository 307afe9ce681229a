import { PuzzleKitError, SearchStoppedError } from "@puzzle-kit/core";
import { fromFailure } from "../wire.js";
import { failed, Link, outOfTurn } from "./link.js";
import type { CallOptions, ConnectOptions, WorkerLike } from "./types.js";

const START_TIMEOUT_MS = 30_000;

interface Call {
  readonly method: string;
  readonly request: unknown;
  readonly onProgress: CallOptions<unknown>["onProgress"];
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/**
 * A search never returns to its event loop, so the only way to stop it is to end its worker. Calls therefore wait here
 * and are sent one at a time: ending a worker loses only the call that it is running, and the rest go to a new one.
 */
export class Queue {
  /** How often it has been closed. */
  closings = 0;
  private readonly waiting = new Set<Call>();
  private running: Call | undefined;
  private link: Link | undefined;

  constructor(
    private readonly start: () => WorkerLike,
    private readonly options: ConnectOptions = {},
  ) {
    if (typeof start === "function") return;
    throw new PuzzleKitError("INVALID_INPUT", "a stopped worker is replaced, so pass a function: () => new Worker(…)");
  }

  get hasWorker(): boolean {
    return this.link !== undefined;
  }

  call(method: string, request: unknown, { signal, onProgress }: CallOptions<unknown> = {}): Promise<unknown> {
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw stopped(signal);
      const call = { method, request: copied(request), onProgress, resolve, reject };
      signal?.addEventListener("abort", () => this.cancel(call, stopped(signal)), { signal: settled.signal });
      this.waiting.add(call);
      this.advance();
    }).finally(() => settled.abort());
  }

  close(): void {
    this.closings++;
    this.failAll(stopped());
  }

  private advance(): void {
    const [call] = this.waiting;
    if (!call || this.running) return;
    this.link ??= this.open();
    if (!this.link?.isReady) return;
    this.waiting.delete(call);
    this.running = call;
    this.link
      .dispatch(call.method, call.request, call.onProgress !== undefined)
      .then(
        (outcome) => (outcome.failure ? call.reject(fromFailure(outcome.failure)) : call.resolve(outcome.value)),
        () => call.reject(new PuzzleKitError("PLUGIN", `the result of ${call.method} is not plain data`)),
      )
      .catch(call.reject)
      .then(() => {
        if (this.running !== call) return;
        this.running = undefined;
        this.advance();
      });
  }

  private open(): Link | undefined {
    try {
      return new Link(this.start(), this.options.startTimeoutMs ?? START_TIMEOUT_MS, {
        ready: () => this.advance(),
        progress: (progress) => this.report(progress),
        broken: (error) => (this.running ? this.cancel(this.running, error) : this.failAll(error)),
      });
    } catch (error) {
      this.failAll(failed(`the worker failed to load: ${error}`, error));
      return undefined;
    }
  }

  /** As in core, a callback that throws ends its search with that error. */
  private report(progress: unknown): void {
    const call = this.running as Call;
    try {
      if (!call.onProgress) throw outOfTurn();
      call.onProgress(progress);
    } catch (error) {
      this.cancel(call, error);
    }
  }

  private cancel(call: Call, error: unknown): void {
    call.reject(error);
    this.waiting.delete(call);
    if (this.running !== call) return;
    this.endWorker();
    // Not at once: the same signal may be about to cancel the calls behind it.
    queueMicrotask(() => this.advance());
  }

  private failAll(error: PuzzleKitError): void {
    for (const call of [this.running, ...this.waiting]) call?.reject(error);
    this.waiting.clear();
    this.endWorker();
  }

  private endWorker(): void {
    this.link?.end();
    this.link = undefined;
    this.running = undefined;
  }
}

export function stopped(signal?: AbortSignal): SearchStoppedError {
  const reason = signal?.reason?.name === "TimeoutError" ? "timeout" : "cancelled";
  return new SearchStoppedError(reason, { nodes: 0, fraction: 0 });
}

/** A request may wait for its turn, and must not see what the page changes meanwhile. */
export function copied<Request>(request: Request): Request {
  try {
    return structuredClone(request);
  } catch (cause) {
    const message =
      "only plain data can go to a worker: no function, and no proxy such as a framework's reactive state";
    throw new PuzzleKitError("INVALID_INPUT", message, { cause });
  }
}
