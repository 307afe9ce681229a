/**
 * Long counts on Node and Deno: every core, progress with the time left, and checkpoints that survive a crash. It
 * drives any plugin's `Counter`. Start with {@link countInParallel}.
 *
 * @module
 */
export { countEach, countInParallel } from "./count.js";
export { estimateCount } from "./estimate.js";
export type { CountOptions, CountProgress, CountResult, Estimate, MethodOptions } from "./options.js";
export { startThreads, type ThreadPool } from "./pool.js";
export type { CountIdentity, Ledger, Runner } from "./runner.js";
