import { type Counter, type Counts, count, countClasses } from "@puzzle-kit/core";
import { addTo, runUnit } from "@puzzle-kit/core/internal";
import { bounded, type Example, show } from "./example.js";
import { throughJson } from "./json.js";

const MAX_COUNTING_NODES = 50_000_000;

type Unit = Parameters<Counter["run"]>[0];

function runSent(worker: Counter, unit: Unit): readonly bigint[] {
  return runUnit(worker, throughJson(unit, "a counter's unit"));
}

/** As on threads: one counter lists the units, and another, which has never listed any, runs them. */
function runApart(planner: Counter, worker: Counter): Counts {
  const sums: bigint[] = [];
  let repeated: { unit: Unit; parts: string } | undefined;
  for (const unit of planner.units()) {
    const parts = runSent(worker, unit);
    addTo(sums, parts);
    if (!repeated || parts.some((part) => part > 0n)) repeated = { unit, parts: `${parts}` };
  }
  // A unit is run again when its worker is lost.
  if (repeated && `${runSent(worker, repeated.unit)}` !== repeated.parts) {
    throw new Error(`the counter's unit ${show(repeated.unit)} gives another result when run again, so it keeps state`);
  }
  return worker.finish(sums);
}

export function assertCounter({ puzzle, instance, model }: Example): void {
  const options = { givens: instance.givens, maxNodes: MAX_COUNTING_NODES };
  const agree = (what: string, special: bigint | undefined, search: typeof count): void => {
    const expected = bounded(() => search(model, options));
    if (expected === undefined) throw new Error("the example is too large to check its counter; give a smaller one");
    if (special !== expected) throw new Error(`the counter finds ${special} ${what}, but the engine finds ${expected}`);
  };
  for (const classes of [false, true]) {
    const [planner, worker] = [0, 1].map(() => puzzle.counter?.(instance, { classes }));
    if (!planner || !worker) continue;
    const counts = runApart(planner, worker);
    agree("solutions", counts.total, count);
    if (classes) agree("classes", counts.classes, countClasses);
  }
}
