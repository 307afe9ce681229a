import { basename } from "node:path";
import type { ErrorCode, PuzzleKitError, SearchStoppedError } from "@puzzle-kit/core";
import type { Plugin } from "../plugin/load.js";

export const EXIT = { answered: 0, failed: 1, usage: 2, wrong: 3, timedOut: 124, interrupted: 130 } as const;

const CODES = /^(INVALID_MODEL|INVALID_INPUT|FALSE_SYMMETRY|UNSUPPORTED|STOPPED|PLUGIN|IO)$/;

/** Thrown when the reader of stdout has gone, which is how `| head` says that it has enough. */
export class ClosedPipe extends Error {}

/** The code of an error from any copy of core. */
export function errorCode(error: unknown): ErrorCode | undefined {
  const code = (error as PuzzleKitError | undefined)?.code;
  return typeof code === "string" && CODES.test(code) ? code : undefined;
}

/** "no space left on device", without the code and the system call that Node puts around it. */
export function describeSystemError(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

/** What was thrown, on one line. In place of a stack trace, it gives the innermost line of the module at `url`. */
export function describeException(error: unknown, url: string | undefined): string {
  const text = error instanceof Error && error.name === "Error" ? error.message : String(error);
  return `${text.split("\n")[0]}${placeIn(error, url)}`;
}

function placeIn(error: unknown, url: string | undefined): string {
  if (!(error instanceof Error) || url === undefined) return "";
  const line = error.stack
    ?.split(url)
    .map((after) => /^(?:#[\w-]+)?:(\d+)/.exec(after)?.[1])
    .find(Boolean);
  return line ? ` (${decodeURIComponent(basename(url))}:${line})` : "";
}

/** How a run that threw ends: its exit status, and the line for stderr if there is one. */
export function explainFailure(error: unknown, plugin: Plugin | undefined): { status: number; message?: string } {
  if (error instanceof ClosedPipe) return { status: EXIT.answered };
  const code = errorCode(error);
  if (code === undefined) {
    // Core and the commands throw only coded errors, so this came from a hook or from a closure in the model.
    const culprit = plugin ? `the plugin "${plugin.puzzle.name}" failed: ` : "";
    return { status: EXIT.failed, message: culprit + describeException(error, plugin?.url) };
  }
  const { message, reason, cause } = error as SearchStoppedError;
  if (code === "STOPPED" && reason === "cancelled") return { status: EXIT.interrupted };
  if (code === "STOPPED" && reason === "timeout") {
    return { status: EXIT.timedOut, message: "timed out before the answer was complete" };
  }
  if (code === "INVALID_INPUT") return { status: EXIT.usage, message };
  const blamesPlugin = code === "PLUGIN" || code === "INVALID_MODEL" || code === "FALSE_SYMMETRY";
  if (!blamesPlugin || !plugin) return { status: EXIT.failed, message };
  const name = `"${plugin.puzzle.name}"`;
  const culprit = message.includes(name) ? "" : `the plugin ${name} failed: `;
  return { status: EXIT.failed, message: culprit + message + placeIn(cause ?? error, plugin.url) };
}
