// What the command and the cluster share with this package. It is no part of the public API.
import type { GpuPool } from "./gpu/pool.js";

export { importWithOurPackages } from "./either-name/import.js";

export async function startGpuPool(): Promise<GpuPool> {
  return (await import("./gpu/pool.js")).startGpuPool();
}
