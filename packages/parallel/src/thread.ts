// The entry point of each pool thread.

import type { ErrorCode } from "@puzzle-kit/core";
import { runUnit } from "@puzzle-kit/core/internal";
import { difference } from "./identity.js";
import { blame, loadPlugin } from "./plugin.js";
import { recent } from "./recent.js";
import type { CountIdentity } from "./runner.js";
import { Task } from "./task.js";

export interface Batch {
  readonly plugin: string;
  readonly identity: CountIdentity;
  readonly units: readonly unknown[];
  readonly maxMemoryMb: number | undefined;
  /** One shared word, in which the thread keeps how many units it has got through, fractions included. */
  readonly gauge: Float32Array | undefined;
}

/** An error crosses threads without its `code`, so it is sent as data. */
export type Reply =
  | { readonly results: (readonly bigint[])[] }
  | { readonly code: ErrorCode; readonly message: string; readonly cause: Error | undefined };

/** No unit is started after this long, so a batch that proves slow gives the rest of its units back. */
const BATCH_MS = 250;

const tasks = recent<Task>(8);

export default async function runBatch(batch: Batch): Promise<Reply> {
  const { plugin: url, identity, units, maxMemoryMb, gauge } = batch;
  try {
    const plugin = await loadPlugin(url);
    const task = tasks(url + JSON.stringify(identity), () => {
      const rebuilt = new Task(plugin, identity.instance, identity.options, { maxMemoryMb });
      const reason = difference(identity, identity.probe === undefined ? rebuilt.identity : rebuilt.probedIdentity());
      if (reason === undefined) return rebuilt;
      throw new Error(`rebuilding the count gave a different one: ${reason}`);
    });
    const end = performance.now() + BATCH_MS;
    const results: (readonly bigint[])[] = [];
    const goOn = (): boolean => {
      if (gauge) gauge[0] = results.length + task.progress();
      return false;
    };
    for (const unit of units) {
      results.push(runUnit(task, unit, goOn) as readonly bigint[]);
      if (performance.now() >= end) break;
    }
    return { results };
  } catch (error) {
    const { code, message, cause } = blame(identity.plugin.name, error);
    // The original may hold things that cannot be cloned; its stack is what a reader needs.
    const copy = cause instanceof Error ? Object.assign(new Error(cause.message), { stack: cause.stack }) : undefined;
    return { code, message, cause: copy };
  }
}
