import { addTo } from "@puzzle-kit/core/internal";
import type { CountQuery } from "../protocol/count.js";
import type { Reply } from "../protocol/methods.js";
import { counted } from "../state/format.js";
import type { WorkerClient } from "./worker-client.js";

export interface CountProgress {
  readonly method: string;
  readonly fraction: number;
  readonly done: number;
  readonly units: number;
  /** How many workers, or which GPU. */
  readonly on: string;
  /** Unknown until enough is done to tell. */
  readonly secondsLeft: number | undefined;
}

export type CountResult = Reply<"finish"> & {
  readonly method: string;
  readonly units: number;
  readonly on: string;
};

/** Steps of the golden ratio spread evenly over a plan, so the units done first are a fair sample for the time left. */
const scattered = (index: number) => (index * 0.6180339887498949) % 1;

/** In seconds, once there is enough to go by. */
export function timeLeft(began: number, fraction: number): number | undefined {
  const seconds = (performance.now() - began) / 1000;
  return fraction > 0 && seconds > 0.5 ? (seconds * (1 - fraction)) / fraction : undefined;
}

/** Counts on several workers. Each takes batches that grow or shrink to what it can do between two reports. */
export async function countOn(
  clients: readonly Pick<WorkerClient, "ask">[],
  query: CountQuery,
  onProgress: (progress: CountProgress) => void,
): Promise<CountResult> {
  const { method, units, shares } = await clients[0].ask("plan", query);
  const waiting = [...units.keys()].sort((a, b) => scattered(a) - scattered(b));
  const whole = shares.reduce((sum, share) => sum + share, 0);
  const workers = Math.max(1, Math.min(clients.length, units.length));
  const on = counted(workers, "worker");
  const began = performance.now();
  const sums: bigint[] = [];
  let share = 0;
  let done = 0;
  let fraction = 0;

  function report(): void {
    fraction = Math.min(1, Math.max(fraction, (whole > 0 ? share / whole : done / units.length) || 0));
    onProgress({ method, fraction, done, units: units.length, on, secondsLeft: timeLeft(began, fraction) });
  }

  async function work(client: Pick<WorkerClient, "ask">): Promise<void> {
    // The unit that the worker is part way through, if any, and what that has added to `share`.
    let held: number[] = [];
    let heldShare = 0;
    for (let size = 1; held.length + waiting.length > 0; ) {
      const more = Math.min(size, Math.ceil(waiting.length / workers));
      const batch = [...held, ...waiting.splice(waiting.length - more)];
      const reply = await client.ask("run", { query, units: batch.map((index) => units[index]) });
      held = reply.part === undefined ? [] : batch.slice(reply.done, reply.done + 1);
      for (const index of batch.slice(reply.done + held.length)) waiting.push(index);
      share -= heldShare;
      heldShare = (reply.part ?? 0) * (shares[held[0]] ?? 0);
      share += heldShare;
      for (const index of batch.slice(0, reply.done)) share += shares[index];
      addTo(sums, reply.sums);
      done += reply.done;
      size = reply.done < batch.length ? Math.max(reply.done, 1 - held.length) : 4 * batch.length;
      report();
    }
  }

  report();
  await Promise.all(clients.slice(0, workers).map(work));
  return { ...(await clients[0].ask("finish", { query, sums })), method, units: units.length, on };
}
