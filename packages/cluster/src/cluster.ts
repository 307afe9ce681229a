import type { Runner } from "@puzzle-kit/parallel";
import { checkClusterOptions } from "./arguments.js";
import { connect } from "./connection.js";
import { Dispatcher } from "./dispatcher.js";

/** What {@link connectCluster} takes. */
export interface ClusterOptions {
  /** Hears what a person would want to know, such as that a connection was lost. No message holds the password. */
  readonly onMessage?: ((message: string) => void) | undefined;
}

/** A connection through which counts reach the workers on one Redis server. */
export interface Cluster extends Runner {
  /** Drops the connection. */
  close(): void;
}

/**
 * Connects to Redis, and gives a `runner` for `countInParallel`. A count on it waits for as long as there is no
 * worker, outlives a restart of Redis or a spell without writes, and carries on from the results that an earlier run
 * left there.
 *
 * @throws `INVALID_INPUT` for a malformed URL or option; `IO`, within seconds, if Redis cannot be reached or refuses
 * the password.
 * @example
 * ```ts no-run
 * import { connectCluster } from "@puzzle-kit/cluster";
 * import { parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 * import { countInParallel } from "@puzzle-kit/parallel";
 *
 * const runner = await connectCluster("redis://:secret@localhost:6379", { onMessage: console.error });
 * try {
 *   const [instance] = parseInstances(nqueens, "21");
 *   const { total } = await countInParallel(import.meta.resolve("@puzzle-kit/nqueens"), instance, { runner });
 *   console.log(total);
 * } finally {
 *   runner.close();
 * }
 * ```
 */
export async function connectCluster(url: string, options: ClusterOptions | undefined = {}): Promise<Cluster> {
  checkClusterOptions(options);
  const { onMessage = () => {} } = options;
  const connection = await connect(url, onMessage);
  return {
    run: (identity, ledger, signal) => new Dispatcher(connection, identity, ledger, onMessage).run(signal),
    close: () => connection.close(),
  };
}
