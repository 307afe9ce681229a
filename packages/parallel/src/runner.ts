import type { Instance } from "@puzzle-kit/core";

/** All that another thread or machine needs to rebuild a counter, and to know that it has the same one. Plain JSON. */
export interface CountIdentity {
  /** The plugin's name, and a hash of its module file. The hash is `null` for a built-in plugin. */
  readonly plugin: { readonly name: string; readonly moduleHash: string | null };
  /** The instance, without its notes. */
  readonly instance: Instance;
  /** The options that choose the counter. */
  readonly options: {
    readonly classes: boolean;
    /** `"search"` passes over the plugin's own counter, whichever of the engine's methods was asked for. */
    readonly method: "auto" | "search";
    readonly useSymmetry: boolean;
    /** The engine's method that was asked for, if that was not the search. */
    readonly forced?: "frontier" | "merge" | undefined;
  };
  /** The counter's id. */
  readonly counter: string;
  /** The fingerprint of the model and its givens. */
  readonly fingerprint: string;
  /** A hash and the specifier of each file that the plugin imports. Absent if there is none, or it is built in. */
  readonly imports?: readonly string[] | undefined;
  /** A digest of the answers of rules that the fingerprint only samples. Absent if there is none, or it is built in. */
  readonly probe?: string | undefined;
}

/** The record of one count's units, which a {@link Runner} works off. A unit is named by its index in `units`. */
export interface Ledger {
  /** The units of this run, in the order in which to start them. */
  readonly units: readonly unknown[];
  /** How many have not been settled. */
  readonly unitsLeft: number;
  /** Hands out up to `most` units: fewer near the end, so that `workers` finish together, and none if all are out. */
  take(most: number, workers: number): number[];
  /** Adds a unit's result, unless it has been added before. */
  settle(index: number, result: readonly bigint[]): void;
  /** Says how far a unit that is running has come, from 0 to 1. It moves the progress, and never the sums. */
  advance?(index: number, fraction: number): void;
  /** Puts taken units back at the head of the line. Those that have been settled are left out. */
  giveBack(indices: readonly number[]): void;
  /** Says that the pace so far is no guide to the time left, as after a wait for workers. */
  resetPace(): void;
}

/** A way of running units elsewhere. The caller keeps the sums, the progress and the checkpoint. */
export interface Runner {
  /** Resolves once every unit is settled. Rejects soon after `signal` fires. */
  run(identity: CountIdentity, ledger: Ledger, signal: AbortSignal): Promise<void>;
}
