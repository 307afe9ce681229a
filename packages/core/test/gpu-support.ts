// For tests of the real shaders. They need the `webgpu` package (`npm run add-gpu`) and an adapter; a software one will do.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { openGpu, runUnit } from "@puzzle-kit/core/internal";
import { afterAll, beforeAll, expect } from "vitest";

const PACKAGE = "webgpu";
const PROBE = `const { create } = await import("webgpu"); process.exit((await create([]).requestAdapter()) ? 0 : 1)`;
const cwd = fileURLToPath(new URL(".", import.meta.url));

/** With GPU=1, a missing adapter fails the tests and does not skip them. */
export const lacksGpu =
  !process.env.GPU && spawnSync(process.execPath, ["--input-type=module", "-e", PROBE], { cwd }).status !== 0;
export const ON_GPU = "on a GPU (skipped without the webgpu package and an adapter)";

let webgpu: object;

export async function newGpu() {
  webgpu ??= (await import(PACKAGE)).create([]);
  return openGpu(webgpu);
}

/** Opens a device for the tests of a `describe`. */
export function useGpu() {
  let gpu: Awaited<ReturnType<typeof newGpu>>;
  beforeAll(async () => {
    gpu = await newGpu();
  });
  afterAll(() => gpu?.close());

  /** Each unit's sums. Progress must never fall, and a unit must end once. */
  async function sumsOf(kernel, units) {
    const [sums, reached] = [units.map(() => undefined), units.map(() => 0)];
    for await (const reports of gpu.run(kernel, units)) {
      for (const report of reports) {
        expect([sums[report.index], report.fraction >= reached[report.index]]).toEqual([undefined, true]);
        [sums[report.index], reached[report.index]] = [report.sums, report.fraction];
      }
    }
    return sums;
  }

  /** Holds the GPU to the CPU unit by unit, and gives the answer. */
  async function expectSameSums(counter, units = [...counter.units()], kernel = counter.gpuKernel()) {
    const sums = await sumsOf(kernel, JSON.parse(JSON.stringify(units)));
    expect(sums).toEqual(units.map((unit) => runUnit(counter, unit)));
    return counter.finish(sums.reduce((all, own) => own.map((sum, at) => sum + (all[at] ?? 0n)), []));
  }
  return { sumsOf, expectSameSums };
}
