// What crosses between the page and the worker. Comlink carries each call and its outcome.
import { type ErrorCode, type Progress, PuzzleKitError, SearchStoppedError } from "@puzzle-kit/core";

/**
 * Functions that a worker offers. Each takes one request, and a function that tells the page of its progress. Requests,
 * reports and results are copied, so they must be plain data.
 */
export type Methods = Readonly<Record<string, (request: never, report: (progress: unknown) => void) => unknown>>;

/** One of a model's constraints, without its functions, which cannot leave the worker. */
export interface ConstraintInfo {
  /** Its place in the model's `constraints`. */
  readonly index: number;
  /** Its name, if it has one. */
  readonly name: string | undefined;
  /** The variables that it is about. */
  readonly variables: readonly number[];
}

/**
 * What the worker says unasked. These go one way, past Comlink: a Comlink callback would expose an object of the page
 * to the worker, and its messages, on a channel of their own, could arrive after the outcome.
 */
export type Notice = { readonly notice: "ready" } | { readonly notice: "progress"; readonly progress: unknown };

/** A copied error would keep its message but lose its class and fields. */
interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly line?: number | undefined;
  readonly reason?: SearchStoppedError["reason"] | undefined;
  readonly progress?: Progress | undefined;
  readonly stack?: string | undefined;
}

export type Outcome = { readonly value: unknown; readonly failure?: undefined } | { readonly failure: Failure };

/** The one function that a worker exposes. */
export type Dispatch = (method: string, request: unknown, reports: boolean) => Promise<Outcome>;

export function toFailure(error: unknown): Failure {
  if (!(error instanceof Error)) return { code: "PLUGIN", message: String(error) };
  const { name, code, message, line, reason, progress, stack } = error as SearchStoppedError;
  // By name too, since a plugin may bring its own copy of core.
  const isOurs = error instanceof PuzzleKitError || name === "PuzzleKitError" || name === "SearchStoppedError";
  return isOurs
    ? { code, message, line, reason, progress, stack }
    : { code: "PLUGIN", message: `${name}: ${message}`, stack };
}

export function fromFailure({ code, message, line, reason, progress, stack }: Failure): PuzzleKitError {
  const error = reason && progress ? new SearchStoppedError(reason, progress) : new PuzzleKitError(code, "", { line });
  return Object.assign(error, { message }, stack && { stack });
}
