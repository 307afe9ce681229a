/** The result of a count. */
export interface Counts {
  /** The number of solutions. */
  readonly total: bigint;
  /** The number of classes, where they were asked for. */
  readonly classes?: bigint | undefined;
}

/** How far a {@link GpuKernel} has come with one unit. */
export interface GpuReport {
  /** The unit's place in the batch. */
  readonly index: number;
  /** From 0 to 1. */
  readonly fraction: number;
  /** Once it has ended, and only once: what `run` returns for it. */
  readonly sums?: readonly bigint[] | undefined;
}

/**
 * Counts a batch of units, in any order, on a WebGPU `GPUDevice`. It yields after each dispatch, which must take well
 * under a second. The host watches the device for errors, and checks some results against `run`.
 */
export type GpuKernel = (device: object, units: readonly unknown[]) => AsyncIterable<readonly GpuReport[]>;

/** A count cut into independent units: what threads, checkpoints, clusters and the playground drive. */
export interface Counter<Unit = unknown> {
  /** Names what a unit means. Checkpoints store it, so that meaning must never change. */
  readonly id: string;
  /** The units, as plain JSON. They depend on neither thread count nor timing. There may be none. */
  units(): Iterable<Unit>;
  /** Counts one unit. Yields every few milliseconds so that a host can stop it. Hosts add the results elementwise. */
  run(unit: Unit): Generator<void, readonly bigint[], void>;
  /** Turns the sums over all units into the answer. With no units, `sums` is empty. */
  finish(sums: readonly bigint[]): Counts;
  /** The unit's estimated fraction of the whole work. */
  share?(unit: Unit): number;
  /** How far `run` has come through the unit that it last worked on, from 0 to 1, where it can tell. */
  progress?(): number;
  /** The method that the units were planned for, such as `"frontier/1"`, for hosts to report. Without it, that is `id`. */
  method?(): string;
  /** What runs the same units on a GPU. It throws `UNSUPPORTED`, with the reason, if this count does not suit one. */
  gpuKernel?(): GpuKernel;
  /** The symmetry that the count rests on, for hosts to report. */
  symmetry?(): {
    /** The size of the group used; 1 where none was. */
    readonly groupOrder: bigint;
    /** `"sampled"` if any generator could only be tested on samples; `"unused"` if none was relied on. */
    readonly verified: "proved" | "sampled" | "unused";
  };
}
