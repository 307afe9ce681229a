import type { Counter } from "./counter.js";

type Runs = Pick<Counter, "run">;

/** Runs a unit to its end. If `isLate` cuts it short, there is no result. */
export function runUnit(counter: Runs, unit: unknown): readonly bigint[];
export function runUnit(counter: Runs, unit: unknown, isLate: () => boolean): readonly bigint[] | undefined;
export function runUnit(counter: Runs, unit: unknown, isLate?: () => boolean): readonly bigint[] | undefined {
  const steps = counter.run(unit);
  let step = steps.next();
  while (!step.done && !isLate?.()) step = steps.next();
  return step.done ? step.value : undefined;
}

/** Adds a unit's result to the running sums, elementwise. */
export function addTo(sums: bigint[], result: readonly bigint[]): void {
  for (let i = 0; i < result.length; i++) sums[i] = (sums[i] ?? 0n) + result[i];
}
