// A plugin whose count shows exactly which units were added: unit i gives 4^i, so one that is lost or added twice
// changes the total. Its input is a spec in JSON; each field below has the counter misbehave in one way.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isMainThread, threadId } from "node:worker_threads";
import { defineModel, definePuzzle, range } from "@puzzle-kit/core";

const clock = new Int32Array(new SharedArrayBuffer(4));

function* run(spec, unit) {
  if (spec.log) appendFileSync(spec.log, `${unit} ${process.pid} ${threadId}\n`);
  if (spec.fault === "throw" || (spec.fault === "throw in a thread" && !isMainThread)) throw new Error("out of cheese");
  if (spec.fault === "exit in a thread" && !isMainThread) process.exit(7);
  if (spec.fault === "number") return [1];
  while (spec.fault === "spin");
  // Sleeping stands in for work, so that the tests do not depend on free cores.
  const end = performance.now() + (spec.ms ?? 0);
  while (performance.now() < end || (spec.gate && unit >= (spec.gateFrom ?? 0) && !existsSync(spec.gate))) {
    Atomics.wait(clock, 0, 0, 2);
    yield;
  }
  return [spec.light ? BigInt(unit) : 4n ** BigInt(unit), 1n];
}

/** Uses no shader. From unit `gpuFrom` on, it does as `gpu` says. */
async function* onGpu(spec, device, units) {
  for (const [index, unit] of units.entries()) {
    const fault = unit >= (spec.gpuFrom ?? 0) && spec.gpu;
    if (spec.log) appendFileSync(spec.log, `${unit} ${process.pid} -1\n`);
    while (fault === "wait" && !existsSync(spec.gpuGate ?? "")) yield await setTimeout(10, [{ index, fraction: 0.5 }]);
    if (fault === "lose") device.destroy();
    await setTimeout(spec.gpuMs ?? 1);
    const sums = [4n ** BigInt(unit) + (fault === "miscount" ? 1n : 0n), 1n];
    if (fault !== "skip") yield [{ index: fault === "stray" ? -1 : index, fraction: 1, sums }];
  }
}

export default definePuzzle({
  apiVersion: 1,
  name: "toy",
  description: "Adds powers of four",
  examples: ['{"units":3}'],
  parse: (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => ({ spec: JSON.parse(line) })),
  model: (spec) => defineModel({ domains: [range(spec.fault === "impure" && !isMainThread ? 3 : 2)], constraints: [] }),
  view: () => ({ rows: [] }),
  counter: ({ spec }) => ({
    id: "toy/1",
    units: () => (spec.fault === "map" ? [new Map(), new Map()] : range(spec.units)),
    run: (unit) => run(spec, unit),
    ...(spec.gpu && { gpuKernel: () => (device, units) => onGpu(spec, device, units) }),
    progress: () => spec.progress,
    finish: ([total = 0n, classes = 0n]) => (spec.fault === "no classes" ? { total } : { total, classes }),
  }),
});
