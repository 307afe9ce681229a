import type { Methods } from "../wire.js";
import { Queue } from "./queue.js";
import type { CallOptions, ConnectOptions, WorkerLike } from "./types.js";

/** A page's handle on a worker. Its calls run one at a time, in the order in which they were made. */
export interface MethodWorker<M extends Methods> {
  /** Calls one of the worker's own methods. `onProgress` gets whatever the method reports. */
  call<Name extends keyof M & string>(
    name: Name,
    request: Parameters<M[Name]>[0],
    options?: CallOptions<unknown> | undefined,
  ): Promise<Awaited<ReturnType<M[Name]>>>;
  /** Ends the worker, and cancels every call and iterator. A later call starts a new worker. */
  close(): void;
}

/**
 * A handle on a worker that calls {@link serveMethods}. `start` is called for the first call, and again whenever a
 * worker has had to be ended. Calls stop and fail as those of {@link connectPuzzle} do.
 *
 * @throws `PuzzleKitError` `INVALID_INPUT` if `start` is not a function.
 * @example
 * ```ts deno
 * import { connectMethods } from "@puzzle-kit/web";
 *
 * const worker = connectMethods<{ double(n: number): number }>(
 *   () => new Worker(new URL("./missing.js", import.meta.url), { type: "module" }),
 * );
 * console.log(await worker.call("double", 21).catch((error) => error.code)); // IO
 * ```
 */
export function connectMethods<M extends Methods>(
  start: () => WorkerLike,
  options?: ConnectOptions | undefined,
): MethodWorker<M> {
  return handleOn(new Queue(start, options));
}

export function handleOn<M extends Methods>(queue: Queue): MethodWorker<M> {
  return {
    call: (name, request, options) => queue.call(name, request, options) as never,
    close: () => queue.close(),
  };
}
