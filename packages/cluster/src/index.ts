/**
 * Counts on many machines: the units of a count go through BullMQ on a Redis server. Run {@link serveCounts} on each
 * machine, and give {@link connectCluster}'s result to `countInParallel` as its `runner`.
 *
 * @module
 */
export { type Cluster, type ClusterOptions, connectCluster } from "./cluster.js";
export { serveCounts, type WorkerOptions } from "./worker.js";
