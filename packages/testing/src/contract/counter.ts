import { type Counter, type Counts, count, countClasses } from "@puzzle-kit/core";
import { bounded, type Example } from "./example.js";
import { throughJson } from "./json.js";

const MAX_COUNTING_NODES = 50_000_000;

/** As on threads: one counter lists the units, and another, which has never listed any, runs them. */
function runApart(planner: Counter, worker: Counter): Counts {
  const sums: bigint[] = [];
  for (const unit of planner.units()) {
    const run = worker.run(throughJson(unit, "a counter's unit"));
    let step = run.next();
    while (!step.done) step = run.next();
    for (const [i, part] of step.value.entries()) sums[i] = (sums[i] ?? 0n) + part;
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
