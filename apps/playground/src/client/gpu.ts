import { addTo, SpotChecks, type Unchecked } from "@puzzle-kit/core/internal";
import type { CountQuery } from "../protocol/count.js";
import { type CountProgress, type CountResult, timeLeft } from "./count.js";
import type { WorkerClient } from "./worker-client.js";

export async function hasGpu(): Promise<boolean> {
  return Boolean(await navigator.gpu?.requestAdapter().catch(() => null));
}

/** Counts on the GPU from one worker, while another counts some of the units again. */
export async function countOnGpu(
  [driver, checker = driver]: readonly Pick<WorkerClient, "ask">[],
  query: CountQuery,
  onProgress: (progress: CountProgress) => void,
): Promise<CountResult> {
  const { method, units, shares } = await driver.ask("plan", query);
  const whole = shares.reduce((sum, share) => sum + share, 0) || 1;
  const fractions = new Float64Array(units.length);
  const counted = new Set<number>();
  const sums: bigint[] = [];
  let fraction = 0;
  let failure: { readonly error: unknown } | undefined;

  async function recount(unit: unknown): Promise<readonly bigint[]> {
    for (;;) {
      const reply = await checker.ask("run", { query, units: [unit] });
      if (reply.done > 0) return reply.sums;
    }
  }

  let { adapter, reports } = await driver.ask("gpu", { query, units });
  // The first answer waited for a shader to compile, which says nothing of the pace.
  const began = performance.now();
  const checks = new SpotChecks(adapter, recount, (error) => {
    failure = { error };
  });
  for (; reports && !failure; { reports } = await driver.ask("gpu", { query })) {
    const finished: Unchecked[] = [];
    for (const { index, fraction: reached, sums: own } of reports) {
      fraction = Math.min(1, fraction + ((reached - fractions[index]) * shares[index]) / whole);
      fractions[index] = reached;
      if (!own || counted.has(index)) continue;
      counted.add(index);
      finished.push({ unit: units[index], share: shares[index], sums: own, accept: () => addTo(sums, own) });
    }
    checks.add(finished);
    const secondsLeft = timeLeft(began, fraction);
    onProgress({ method, fraction, done: counted.size, units: units.length, on: adapter, secondsLeft });
  }
  await checks.finished();
  if (failure) throw failure.error;
  if (counted.size < units.length) throw new Error("The GPU kernel left some units out.");
  return { ...(await driver.ask("finish", { query, sums })), method, units: units.length, on: adapter };
}
