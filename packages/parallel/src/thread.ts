// The entry point of each pool thread.

import { runUnit } from "@puzzle-kit/core/internal";
import { type Failure, rebuild, toFailure } from "./rebuild.js";
import type { CountIdentity } from "./runner.js";

export interface Batch {
  readonly plugin: string;
  readonly identity: CountIdentity;
  readonly units: readonly unknown[];
  readonly maxMemoryMb: number | undefined;
  /** One shared word, in which the thread keeps how many units it has got through, fractions included. */
  readonly gauge: Float32Array | undefined;
}

export type Reply = { readonly results: (readonly bigint[])[] } | Failure;

/** No unit is started after this long, so a batch that proves slow gives the rest of its units back. */
const BATCH_MS = 250;

export default async function runBatch(batch: Batch): Promise<Reply> {
  const { plugin: url, identity, units, maxMemoryMb, gauge } = batch;
  try {
    const task = await rebuild(url, identity, maxMemoryMb);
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
    return toFailure(identity.plugin.name, error);
  }
}
