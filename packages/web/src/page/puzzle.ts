import { type OptionSpecs, type Progress, type Puzzle, SearchStoppedError, type Solution } from "@puzzle-kit/core";
import type { Methods } from "../wire.js";
import type { Position } from "../worker/cursors.js";
import type { News, operationsOf } from "../worker/operations.js";
import { handleOn } from "./methods.js";
import { copied, Queue, stopped } from "./queue.js";
import type { CallOptions, ConnectOptions, PuzzleWorker, WorkerLike } from "./types.js";

type Operation = keyof ReturnType<typeof operationsOf>;

interface Options extends CallOptions {
  readonly onImprove?: ((solution: Solution, value: number) => void) | undefined;
}

/**
 * A handle on a worker that calls {@link servePuzzle}. `start` is called for the first call, and again whenever a
 * worker has had to be ended. The type arguments are the plugin's type, and that of any further methods.
 *
 * A call rejects with the `PuzzleKitError` that the worker threw. Any other error of the plugin's has the code
 * `PLUGIN`, and a worker that fails to load or crashes gives `IO`.
 *
 * @throws `PuzzleKitError` `INVALID_INPUT` if `start` is not a function.
 * @example
 * ```ts deno
 * import { connectPuzzle } from "@puzzle-kit/web";
 * import type futoshiki from "./futoshiki.js";
 *
 * const puzzle = connectPuzzle<typeof futoshiki>(
 *   () => new Worker(new URL("./game/worker.js", import.meta.url), { type: "module" }),
 * );
 * const { value: today } = await puzzle.generate(5, { seed: "2027-01-01", difficulty: "easy" }).next();
 * console.log(await puzzle.count(today.instance, { signal: AbortSignal.timeout(60_000) })); // 1n
 * puzzle.close();
 * ```
 */
export function connectPuzzle<
  P extends Pick<Puzzle, "model" | "options"> = Puzzle,
  M extends Methods = Record<never, never>,
>(
  start: () => WorkerLike,
  options?: ConnectOptions | undefined,
): PuzzleWorker<Parameters<P["model"]>[0], NonNullable<P["options"]>, M> {
  const queue = new Queue(start, options);
  let iterators = 0;

  const send = <Result>(name: Operation, request: unknown, options?: CallOptions<unknown>): Promise<Result> =>
    queue.call(`puzzle-kit/${name}`, request, options) as Promise<Result>;

  async function search<Result>(name: Operation, request: object, all?: Options): Promise<Result> {
    const { signal, onProgress, onImprove, ...options } = all ?? {};
    let reached: Progress | undefined;
    function hear(news: News): void {
      if ("best" in news) onImprove?.(news.best.solution, news.best.value);
      else {
        reached = news.progress;
        onProgress?.(reached);
      }
    }
    try {
      return await send(
        name,
        { options, reports: onProgress !== undefined, ...request },
        { signal, onProgress: (news) => hear(news as News) },
      );
    } catch (error) {
      // An ended worker cannot say how far it had come.
      const isUninformed = error instanceof SearchStoppedError && error.progress.nodes === 0;
      throw isUninformed && reached ? new SearchStoppedError(error.reason, reached) : error;
    }
  }

  function iterate<Item>(name: Operation, request: object, all?: Options): AsyncGenerator<Item, never> {
    const { signal, onProgress, ...options } = all ?? {};
    const fixed = copied({ ...request, options });
    const { closings } = queue;
    const id = iterators++;
    async function* steps(): AsyncGenerator<Item> {
      try {
        for (let position: Position = { id, taken: 0, last: undefined }; ; ) {
          if (queue.closings !== closings) throw stopped();
          const step = await search<IteratorResult<Item>>(name, { ...fixed, position }, { signal, onProgress });
          if (step.done) return;
          position = { id, taken: position.taken + 1, last: copied(step.value) };
          yield step.value;
        }
      } finally {
        // It only frees memory, which a worker that fails has lost anyway.
        if (queue.hasWorker) send("release", id).catch(() => {});
      }
    }
    return steps() as AsyncGenerator<Item, never>;
  }

  const handle: PuzzleWorker<unknown, OptionSpecs, M> = {
    ...handleOn<M>(queue),
    // Options written flat, as `parseInstances` takes them, must not be dropped without a word.
    parse: (text, { signal, options, ...flat } = {}) =>
      send("parse", { text, options: { ...flat, ...options } }, { signal }),
    view: (instance, values) => send("view", { instance, values }),
    violations: (instance, values) => send("violations", { instance, values }),
    isSolution: (instance, values) => send("isSolution", { instance, values }),
    count: (instance, options) => search("count", { instance }, options),
    checkUniqueness: (instance, options) => search("checkUniqueness", { instance }, options),
    grade: (instance, options) => search("grade", { instance }, options),
    findContradiction: (instance, options) => search("findContradiction", { instance }, options),
    solutions: (instance, options) => iterate("solutions", { instance }, options),
    hints: (instance, options) => iterate("hints", { instance }, options),
    generate: (size, options) => iterate("generate", { size }, options as Options),
    async optimize(instance, options) {
      let best: { solution: Solution; value: number } | undefined;
      function onImprove(solution: Solution, value: number): void {
        best = { solution: [...solution], value };
        options?.onImprove?.(solution, value);
      }
      try {
        return await search("optimize", { instance }, { ...options, onImprove });
      } catch (error) {
        if (!(error instanceof SearchStoppedError)) throw error;
        return { status: "stopped", solution: best?.solution, value: best?.value };
      }
    },
  };
  return handle as never;
}
