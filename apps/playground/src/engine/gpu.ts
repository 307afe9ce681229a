import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import { type Gpu, gpuKernelOf, openGpu } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import type { Reply, Requests } from "../protocol/methods.js";
import { counterOf } from "./count.js";
import type { Opened } from "./problem.js";

let gpu: Gpu | undefined;
let steps: AsyncGenerator<readonly GpuReport[]> | undefined;

/** Starts a count's units on the GPU if it is given them, and then runs one dispatch. */
export async function stepOnGpu(opened: Opened, { query, units }: Requests["gpu"]): Promise<Reply<"gpu">> {
  gpu ??= navigator.gpu && (await openGpu(navigator.gpu));
  if (!gpu) throw new PuzzleKitError("UNSUPPORTED", "this browser gives its workers no GPU; count it on the CPU");
  try {
    if (units) await steps?.return(undefined);
    if (units) steps = gpu.run(gpuKernelOf(counterOf(opened, query)), units);
    const step = await steps?.next();
    return { adapter: clip(gpu.adapter), reports: step?.value };
  } catch (error) {
    gpu.close();
    gpu = undefined;
    // To the page, IO means that the worker itself has failed.
    throw Object(error).code === "IO" ? new PuzzleKitError("UNSUPPORTED", (error as Error).message) : error;
  }
}
