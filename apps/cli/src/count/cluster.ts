import { PuzzleKitError } from "@puzzle-kit/core";

/** The package is left out of a project unless asked for, since it brings a Redis client. */
export async function importCluster(): Promise<typeof import("@puzzle-kit/cluster")> {
  try {
    return await import("@puzzle-kit/cluster");
  } catch (error) {
    if (Object(error).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new PuzzleKitError(
      "UNSUPPORTED",
      '--redis needs @puzzle-kit/cluster, which is not installed here; to add it, run "node CLONE/scripts/install.mjs PROJECT --redis"',
    );
  }
}
