import { PuzzleKitError } from "../../support/errors.js";
import type { GpuKernel, GpuReport } from "../counter.js";

/** A WebGPU device, for a host to run kernels on. */
export interface Gpu {
  /** The adapter's name. */
  readonly adapter: string;
  /**
   * Runs units, one run at a time. WebGPU answers a failed command with zeros and no exception, so no step is passed
   * on until the device is known to have made no error in it.
   */
  run(kernel: GpuKernel, units: readonly unknown[]): AsyncGenerator<readonly GpuReport[]>;
  close(): void;
}

const FILTERS = ["validation", "out-of-memory", "internal"] as const;

/** `webgpu` is `navigator.gpu` or its like. Undefined if it has no adapter. */
export async function openGpu(webgpu: object): Promise<Gpu | undefined> {
  const found = await (webgpu as GPU).requestAdapter({ powerPreference: "high-performance" });
  if (!found) return undefined;
  const { description, vendor, architecture, isFallbackAdapter } = found.info;
  const name = description || `${vendor} ${architecture}`.trim() || "an unnamed adapter";
  const adapter = isFallbackAdapter ? `${name} (software)` : name;
  const failure = (what: string, detail: unknown): PuzzleKitError =>
    new PuzzleKitError("IO", `the GPU ${adapter} ${what}: ${String(Object(detail).message).trim().split("\n")[0]}`);
  const device = await found
    .requestDevice({
      requiredFeatures: found.features.has("subgroups") ? ["subgroups"] : [],
      requiredLimits: { maxComputeWorkgroupStorageSize: found.limits.maxComputeWorkgroupStorageSize },
    })
    .catch((error: unknown) => Promise.reject(failure("could not be opened", error)));
  let loss: GPUDeviceLostInfo | undefined;
  device.lost.then((info) => {
    loss = info;
  });

  async function guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    for (const filter of FILTERS) device.pushErrorScope(filter);
    const [outcome] = await Promise.allSettled([work()]);
    const errors = await Promise.all(FILTERS.map(() => device.popErrorScope().catch((error: unknown) => error)));
    const error = errors.find(Boolean);
    if (loss) throw failure("was lost", loss);
    if (error) throw failure("failed", error);
    if (outcome.status === "fulfilled") return outcome.value;
    const isTheDevices = /^(GPUPipeline|Abort|Operation)Error$/.test(outcome.reason?.name);
    throw isTheDevices ? failure("failed", outcome.reason) : outcome.reason;
  }

  return {
    adapter,
    async *run(kernel, units) {
      const isReport = ({ index, fraction, sums = [] }: GpuReport): boolean =>
        Object.hasOwn(units, index) && fraction >= 0 && fraction <= 1 && sums.every((sum) => typeof sum === "bigint");
      const steps = kernel(device, units)[Symbol.asyncIterator]();
      try {
        for (let step = await guarded(() => steps.next()); !step.done; step = await guarded(() => steps.next())) {
          if (!step.value.every(isReport)) throw new Error("its GPU kernel gave a report that is not for a unit");
          yield step.value;
        }
      } finally {
        await steps.return?.();
      }
    },
    close: () => device.destroy(),
  };
}
