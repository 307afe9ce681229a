import type { Connection } from "./worker-client.js";

/** A worker that serves the built-in puzzles. */
export function connectBuiltIn(): Connection {
  const worker = new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });
  return {
    port: worker,
    failed: new Promise((resolve) => worker.addEventListener("error", resolve)),
    close: () => worker.terminate(),
  };
}
