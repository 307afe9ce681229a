import type {
  checkUniqueness,
  Difficulty,
  Drawing,
  findContradiction,
  GenerateProgress,
  Givens,
  Hint,
  Instance,
  OptionSpecs,
  OptionValues,
  optimize,
  PartialAssignment,
  Progress,
  SearchOptions,
  Solution,
  SolutionsOptions,
} from "@puzzle-kit/core";
import type { ConstraintInfo, Methods } from "../wire.js";
import type { MethodWorker } from "./methods.js";

/** A `Worker`, or something that stands for one: it sends `message` and `error` events. */
export interface WorkerLike extends EventTarget {
  /** Sends the worker a message. */
  postMessage(message: unknown): void;
  /** Ends the worker, whatever it is doing. */
  terminate(): void;
}

/** How a worker is started. */
export interface ConnectOptions {
  /** How long a worker may take to load and begin serving, before its calls fail. 30,000 by default. */
  readonly startTimeoutMs?: number | undefined;
}

/** What every call that may take long accepts. */
export interface CallOptions<Report = Progress> {
  /** Stops the call at once, with a `SearchStoppedError`. Other calls and iterators go on. */
  readonly signal?: AbortSignal | undefined;
  /** Told how far the call has come. If it throws, the call ends with that error. */
  readonly onProgress?: ((progress: Report) => void) | undefined;
}

/** Core's `SearchOptions`, with a signal in place of `shouldStop`. The givens are the instance's. */
export interface WorkerSearchOptions extends CallOptions, Omit<SearchOptions, "givens" | "shouldStop" | "onProgress"> {
  /** A player's placements and crossings-out. `hints` checks them, and the other searches take them as further clues. */
  readonly marks?: Givens | undefined;
}

/**
 * A plugin in a worker. Each method is core's function of that name, with an instance in place of a model. An iterator
 * searches only when it is asked for its next item.
 */
export interface PuzzleWorker<Spec, O extends OptionSpecs, M extends Methods = Record<never, never>>
  extends MethodWorker<M> {
  /** Every instance in a text. */
  parse(
    text: string,
    options?:
      | {
          readonly options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined;
          readonly signal?: AbortSignal | undefined;
        }
      | undefined,
  ): Promise<Instance<Spec>[]>;
  /** The plugin's view of `values`, or else of the clues, with its drawing if it has one. */
  view(
    instance: Instance<Spec>,
    values?: PartialAssignment | undefined,
  ): Promise<{
    readonly rows: readonly string[];
    readonly line?: string | undefined;
    readonly drawing?: Drawing | undefined;
  }>;
  /** The constraints that `values` already break. */
  violations(instance: Instance<Spec>, values: PartialAssignment): Promise<ConstraintInfo[]>;
  /** Whether `values` are complete, keep the clues and break no rule. */
  isSolution(instance: Instance<Spec>, values: PartialAssignment): Promise<boolean>;
  /** The solutions, one at a time. */
  solutions(
    instance: Instance<Spec>,
    options?: (WorkerSearchOptions & Pick<SolutionsOptions, "limit" | "upToSymmetry" | "order">) | undefined,
  ): AsyncGenerator<Solution, undefined>;
  /** The number of solutions. */
  count(instance: Instance<Spec>, options?: WorkerSearchOptions | undefined): Promise<bigint>;
  /** Whether there is no solution, one or several. */
  checkUniqueness(
    instance: Instance<Spec>,
    options?: WorkerSearchOptions | undefined,
  ): Promise<ReturnType<typeof checkUniqueness>>;
  /** The way to a solution from the `marks`, mistakes first. Take the first for a hint. */
  hints(
    instance: Instance<Spec>,
    options?: WorkerSearchOptions | undefined,
  ): AsyncGenerator<Omit<Hint, "constraints"> & { readonly constraints: ConstraintInfo[] }, undefined>;
  /** The hardest step that the hints need. */
  grade(instance: Instance<Spec>, options?: WorkerSearchOptions | undefined): Promise<Difficulty>;
  /** Why there is no solution, or `undefined` if there is one. */
  findContradiction(
    instance: Instance<Spec>,
    options?: WorkerSearchOptions | undefined,
  ): Promise<
    | (Omit<NonNullable<ReturnType<typeof findContradiction>>, "constraints"> & {
        readonly constraints: ConstraintInfo[];
      })
    | undefined
  >;
  /** The best solution by the model's objective. If it is stopped, it gives the best so far. */
  optimize(
    instance: Instance<Spec>,
    options?:
      | (WorkerSearchOptions & { readonly onImprove?: ((solution: Solution, value: number) => void) | undefined })
      | undefined,
  ): Promise<ReturnType<typeof optimize>>;
  /** An endless run of new puzzles, the same for one seed. */
  generate(
    size: number,
    options?:
      | (CallOptions<GenerateProgress> & {
          readonly seed?: number | string | undefined;
          readonly difficulty?: Difficulty | undefined;
          readonly options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined;
          readonly timeoutMs?: number | undefined;
          readonly maxNodes?: number | undefined;
        })
      | undefined,
  ): AsyncGenerator<
    {
      readonly instance: Instance<Spec>;
      readonly text: string;
      readonly solution: Solution;
      readonly difficulty: Difficulty;
    },
    never
  >;
}
