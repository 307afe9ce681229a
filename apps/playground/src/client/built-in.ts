/** A worker that serves the built-in puzzles. */
export function connectBuiltIn(): Worker {
  return new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });
}
