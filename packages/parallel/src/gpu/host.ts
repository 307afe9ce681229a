import { type GpuReport, PuzzleKitError } from "@puzzle-kit/core";
import { openGpu } from "@puzzle-kit/core/internal";
import { blame } from "../plugin.js";
import { rebuild } from "../rebuild.js";
import type { CountIdentity } from "../runner.js";

export interface GpuBatch {
  readonly plugin: string;
  readonly identity: CountIdentity;
  readonly units: readonly unknown[];
}

/** A GPU that runs one batch at a time, in this process or in another. */
export interface GpuHost {
  readonly adapter: string;
  /** Resolves once every unit has been reported, or after the dispatch in which `signal` fires. */
  run(batch: GpuBatch, onStep: (reports: readonly GpuReport[]) => void, signal: AbortSignal): Promise<void>;
  close(): void;
}

/** `webgpu` is `navigator.gpu` or its like. */
export async function hostOn(webgpu: object): Promise<GpuHost> {
  const gpu = await openGpu(webgpu);
  if (!gpu) {
    const advice = "install the graphics card's driver (on Linux, its Vulkan driver), or count on the CPU";
    throw new PuzzleKitError("UNSUPPORTED", `WebGPU finds no adapter on this machine; ${advice}`);
  }
  return {
    adapter: gpu.adapter,
    async run({ plugin, identity, units }, onStep, signal) {
      try {
        for await (const reports of gpu.run((await rebuild(plugin, identity)).gpuKernel(), units)) {
          onStep(reports);
          if (signal.aborted) return;
        }
      } catch (error) {
        throw blame(identity.plugin.name, error);
      }
    },
    close: gpu.close,
  };
}
