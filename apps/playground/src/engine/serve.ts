import type { Puzzle, PuzzleKitError } from "@puzzle-kit/core";
import { clip } from "../protocol/limits.js";
import type { Fault } from "../protocol/replies.js";
import type { Method } from "../protocol/requests.js";
import { handlersFor } from "./handlers.js";

/** What only the sandbox has: the editor's code, its lines and its console. */
export interface Editor {
  lineOf(error: unknown): number | undefined;
  takeOutput(): string[];
}

/** Answers each request with one message, in order. */
export function serve(
  port: Pick<MessagePort, "postMessage" | "onmessage">,
  puzzles: Promise<readonly Puzzle[]>,
  editor?: Editor,
): void {
  const ready = puzzles.then(handlersFor);
  // A failure to load is reported as the answer to each request.
  ready.catch(() => {});
  port.onmessage = async ({ data }: MessageEvent<{ method: Method; request: never }>) => {
    try {
      const value = (await ready)[data.method](data.request);
      port.postMessage({ value, output: editor?.takeOutput() ?? [] });
    } catch (error) {
      const fault: Fault = { message: clip(messageOf(error)), codeLine: editor?.lineOf(error) };
      port.postMessage({ fault, output: editor?.takeOutput() ?? [] });
    }
  };
}

function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { line, name, message } = error as PuzzleKitError;
  if (line !== undefined) return `Line ${line} of the input: ${message}`;
  return "code" in error ? message.charAt(0).toUpperCase() + message.slice(1) : `${name}: ${message}`;
}
