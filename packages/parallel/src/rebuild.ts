// What the far end of a thread or a process needs: its own copy of a count, and a way to send an error back.
import type { ErrorCode } from "@puzzle-kit/core";
import { difference } from "./identity.js";
import { blame, loadPlugin } from "./plugin.js";
import { recent } from "./recent.js";
import type { CountIdentity } from "./runner.js";
import { Task } from "./task.js";

/** An error loses its `code` on the way, so it is sent as data. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly cause: Error | undefined;
}

const tasks = recent<Task>(8);

/** Throws unless the plugin at `url` gives the very count that `identity` names. */
export async function rebuild(url: string, identity: CountIdentity, maxMemoryMb?: number): Promise<Task> {
  const plugin = await loadPlugin(url);
  return tasks(JSON.stringify([url, identity, maxMemoryMb]), () => {
    const rebuilt = new Task(plugin, identity.instance, identity.options, { maxMemoryMb });
    const reason = difference(identity, identity.probe === undefined ? rebuilt.identity : rebuilt.probedIdentity());
    if (reason === undefined) return rebuilt;
    throw new Error(`rebuilding the count gave a different one: ${reason}`);
  });
}

export function toFailure(pluginName: string, error: unknown): Failure {
  const { code, message, cause } = blame(pluginName, error);
  // The original may hold things that cannot be cloned; its stack is what a reader needs.
  const copy = cause instanceof Error ? Object.assign(new Error(cause.message), { stack: cause.stack }) : undefined;
  return { code, message, cause: copy };
}
