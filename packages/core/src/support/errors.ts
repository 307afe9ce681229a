import type { Progress } from "./progress.js";

/**
 * What went wrong, for programs to act on. Later releases may add codes.
 *
 * - `INVALID_MODEL`: a variable, constraint, symmetry or plugin is malformed.
 * - `INVALID_INPUT`: text, givens or options are wrong, or past a limit.
 * - `FALSE_SYMMETRY`: a declared symmetry maps a solution to something that is not one.
 * - `UNSUPPORTED`: the question is sound, but out of this engine's or this plugin's reach.
 * - `STOPPED`: a search was stopped; see {@link SearchStoppedError}.
 * - `PLUGIN`: a plugin threw, or broke its contract.
 * - `IO`: a file or a connection failed.
 */
export type ErrorCode =
  "INVALID_MODEL" | "INVALID_INPUT" | "FALSE_SYMMETRY" | "UNSUPPORTED" | "STOPPED" | "PLUGIN" | "IO";

/**
 * The error that puzzle-kit and its plugins throw. Tell errors apart by `code` rather than by `instanceof`, since
 * two copies of core can be loaded.
 *
 * @example
 * ```ts
 * import { PuzzleKitError } from "@puzzle-kit/core";
 *
 * const error = new PuzzleKitError("INVALID_INPUT", "a row needs 9 cells, but this one has 8", { line: 14 });
 * console.log(error.code, error.line); // INVALID_INPUT 14
 * ```
 */
export class PuzzleKitError extends Error {
  /** The kind of fault. */
  readonly code: ErrorCode;
  /** The line of the input text at fault, counted from 1. */
  declare readonly line?: number;

  constructor(
    code: ErrorCode,
    message: string,
    options?: { readonly line?: number | undefined; readonly cause?: unknown } | undefined,
  ) {
    super(message, options?.cause === undefined ? undefined : { cause: options.cause });
    this.name = "PuzzleKitError";
    this.code = code;
    if (options?.line !== undefined) this.line = options.line;
  }
}

const STOP_MESSAGES = {
  timeout: "the search ran out of time",
  maxNodes: "the search reached its node limit",
  cancelled: "the search was cancelled",
};

/** Thrown by a search that was stopped, so that a partial result is never taken for an answer. Its code is `STOPPED`. */
export class SearchStoppedError extends PuzzleKitError {
  /** Which limit stopped the search. */
  readonly reason: "timeout" | "maxNodes" | "cancelled";
  /** How far the search had come. */
  readonly progress: Progress;

  constructor(reason: SearchStoppedError["reason"], progress: Progress) {
    super("STOPPED", STOP_MESSAGES[reason]);
    this.name = "SearchStoppedError";
    this.reason = reason;
    this.progress = progress;
  }
}

/** Whether `error` comes from any copy of core, and has this code. */
export function hasCode(error: unknown, code: ErrorCode): error is PuzzleKitError {
  return error instanceof Error && (error as PuzzleKitError).code === code;
}

export function invalidModel(message: string): PuzzleKitError {
  return new PuzzleKitError("INVALID_MODEL", message);
}

export function invalidInput(message: string, line?: number): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", message, { line });
}

/** A short form of any value, for a message. */
export function show(value: unknown): string {
  const text = Array.isArray(value)
    ? `[${value.slice(0, 41).map(show)}]`
    : typeof value === "string"
      ? JSON.stringify(value.slice(0, 121))
      : typeof value === "object" && value !== null
        ? ({ Set: "a Set", Map: "a Map", Promise: "a promise" }[value.constructor?.name] ?? "an object")
        : typeof value === "function"
          ? "a function"
          : `${String(value)}${typeof value === "bigint" ? "n" : ""}`;
  return text.length > 120 || (Array.isArray(value) && value.length > 40) ? `${text.slice(0, 117)}…` : text;
}
