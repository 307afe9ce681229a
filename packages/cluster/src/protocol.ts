// What a counting command and its workers share in Redis. A count's id is a digest of its identity, so two counts
// never meet, and a command that is run again finds what its predecessor left.
//
//   PREFIX:counts         the set of ids that have been announced
//   PREFIX:ID:…           a BullMQ queue, each of whose jobs is a list of units
//   PREFIX:identity:ID    the CountIdentity as JSON. It lapses soon after its command dies
//   PREFIX:results:ID     a hash from a unit's digest to its result
//   PREFIX:running:ID     a hash from the digest of a unit that is running to how far it has come. It lapses soon
//   PREFIX:served:ID      exists while some worker accepts the count
//   PREFIX:refusals:ID    the set of reasons for which workers refuse it
//
// Nothing is summed in Redis. A unit that runs twice stores the same result twice, and the ledger adds it once.
import { createHash } from "node:crypto";
import type { CountIdentity } from "@puzzle-kit/parallel";
import type { ChainableCommander, Redis } from "ioredis";

/** The number changes with this layout, so that releases which differ in it ignore each other. */
export const PREFIX = "puzzle-kit-1";
export const COUNTS_KEY = `${PREFIX}:counts`;

/** How long the results of a count that was stopped wait for it to be run again. */
export const RESULT_SECONDS = 30 * 24 * 60 * 60;

export interface JobData {
  readonly units: readonly unknown[];
}

export function keysOf(id: string): Record<"identity" | "results" | "running" | "served" | "refusals", string> {
  const key = (kind: string): string => `${PREFIX}:${kind}:${id}`;
  return {
    identity: key("identity"),
    results: key("results"),
    running: key("running"),
    served: key("served"),
    refusals: key("refusals"),
  };
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/**
 * A worker of release 0.1.0 checks neither `imports` nor `probe`, and would fail a count on meeting a unit of the
 * engine that is not an array. This, after the counter's id, makes it refuse.
 */
const GUARDED = " (for workers newer than 0.1.0)";

export function writeIdentity(identity: CountIdentity, units: readonly unknown[]): string {
  const hasNewUnits = identity.counter === "search/1" && !units.every(Array.isArray);
  const isGuarded = hasNewUnits || identity.imports !== undefined || identity.probe !== undefined;
  return JSON.stringify(isGuarded ? { ...identity, counter: identity.counter + GUARDED } : identity);
}

export function readIdentity(text: string): CountIdentity {
  const identity: CountIdentity = JSON.parse(text);
  return { ...identity, counter: identity.counter.replace(GUARDED, "") };
}

export function writeResult(result: readonly bigint[]): string {
  return JSON.stringify(result.map(String));
}

export function readResult(text: string): bigint[] {
  return (JSON.parse(text) as string[]).map(BigInt);
}

/** Sends commands together, and gives their replies or throws the first error. */
export async function send(redis: Redis, add: (commands: ChainableCommander) => unknown): Promise<unknown[]> {
  const commands = redis.pipeline();
  add(commands);
  return ((await commands.exec()) ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}
