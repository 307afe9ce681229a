import { PuzzleKitError } from "@puzzle-kit/core";
import { expose } from "comlink";
import { type Dispatch, type Methods, type Notice, toFailure } from "../wire.js";

/**
 * Answers {@link connectMethods} with functions of your own, for a worker that serves no one plugin. `port` is for a
 * worker that the page reaches through a `MessageChannel`, such as one in a sandboxed frame.
 *
 * @throws `PuzzleKitError` `UNSUPPORTED` if it is called outside a worker, with no `port`.
 * @example
 * ```ts
 * import { countNQueens } from "@puzzle-kit/nqueens";
 * import { connectMethods, serveMethods } from "@puzzle-kit/web";
 *
 * const { port1, port2 } = new MessageChannel();
 * const methods = { queens: (size: number) => countNQueens(size) };
 * serveMethods(methods, port2);
 *
 * const worker = connectMethods<typeof methods>(() => Object.assign(port1, { terminate: () => port1.close() }));
 * console.log(await worker.call("queens", 8)); // 92n
 * worker.close();
 * ```
 */
export function serveMethods(methods: Methods, port?: MessagePort | undefined): void {
  // In a page, the global scope takes messages from other sites.
  if (!port && !("WorkerGlobalScope" in globalThis)) {
    throw new PuzzleKitError("UNSUPPORTED", "only a worker can serve: in a page, import its file's types alone");
  }
  const endpoint = port ?? (globalThis as unknown as MessagePort);
  const notify = (notice: Notice): void => endpoint.postMessage(notice);

  const dispatch: Dispatch = async (method, request, reports) => {
    // A late report would be taken for the next call's.
    let isListening = reports;
    try {
      if (!Object.hasOwn(methods, method)) {
        throw new PuzzleKitError("UNSUPPORTED", `the worker has no method called ${JSON.stringify(method)}`);
      }
      const report = (progress: unknown): void => {
        if (isListening) notify({ notice: "progress", progress });
      };
      return { value: await methods[method](request as never, report) };
    } catch (error) {
      return { failure: toFailure(error) };
    } finally {
      isListening = false;
    }
  };
  expose(dispatch, endpoint);
  notify({ notice: "ready" });
}
