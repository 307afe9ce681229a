import { SearchStoppedError } from "./errors.js";
import type { Progress } from "./progress.js";

const REPORT_EVERY_MS = 50;

interface Limits {
  readonly timeoutMs?: number | undefined;
  readonly maxNodes?: number | undefined;
  readonly shouldStop?: (() => boolean) | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** The limits of one call, and the clock that enforces them. Every long loop in the engine answers to one. */
export class Budget {
  nodes = 0;
  /** All the ticks so far: a measure of time that is the same on every machine. */
  work = 0;
  /** Set by whoever knows how much of the work is done. */
  fraction: () => number = () => 0;
  private deadline: number;
  private readonly maxNodes: number;
  private reached = 0;
  private reportAt = 0;
  private sliceStart: number;
  private sliceNodes = 4;
  private checkAt = 1024;

  constructor(private readonly options: Limits = {}) {
    this.sliceStart = performance.now();
    this.deadline = this.sliceStart + (options.timeoutMs ?? Infinity);
    this.maxNodes = options.maxNodes ?? Infinity;
  }

  /** How many nodes the propagating search may visit before it calls `spend`: about a millisecond's worth. */
  slice(): number {
    const now = performance.now();
    const elapsed = now - this.sliceStart;
    if (elapsed < 0.5) this.sliceNodes = Math.min(2 * this.sliceNodes, 1024);
    else if (elapsed > 2) this.sliceNodes = Math.max(this.sliceNodes >> 1, 1);
    this.sliceStart = now;
    return Math.min(this.sliceNodes, this.nodesLeft() + 1);
  }

  nodesLeft(): number {
    return Math.floor(this.maxNodes - this.nodes);
  }

  spend(nodes: number): void {
    this.nodes += nodes;
    if (this.nodes > this.maxNodes) this.stop("maxNodes");
    this.check();
  }

  /** One node, for a search that does not work in slices. */
  countNode(): void {
    if (++this.nodes > this.maxNodes) this.stop("maxNodes");
    this.tick(4);
  }

  /** Notes some work that is not a node; one unit is about one call of a user's function. */
  tick(work = 1): void {
    this.work += work;
    if (this.work < this.checkAt) return;
    this.checkAt = this.work + 1024;
    this.check();
  }

  check(): void {
    const { onProgress, shouldStop } = this.options;
    if (shouldStop?.()) this.stop("cancelled");
    if (this.deadline === Infinity && !onProgress) return;
    const now = performance.now();
    if (now >= this.deadline) this.stop("timeout");
    if (onProgress && now >= this.reportAt && this.nodes > 0) {
      this.reportAt = now + REPORT_EVERY_MS;
      onProgress(this.progress());
    }
  }

  /** The same steps, with the clock stopped from now until the first is asked for, and between one and the next. */
  metered<T>(steps: Generator<T>): IterableIterator<T> {
    return this.deadline === Infinity ? steps : this.meter(steps, this.deadline - performance.now());
  }

  private *meter<T>(steps: Generator<T>, allowance: number): Generator<T> {
    this.deadline = performance.now() + allowance;
    for (const step of steps) {
      const left = this.deadline - performance.now();
      yield step;
      this.deadline = performance.now() + left;
    }
  }

  finish(): void {
    this.options.onProgress?.({ nodes: this.nodes, fraction: 1 });
  }

  private progress(): { nodes: number; fraction: number } {
    this.reached = Math.min(1, Math.max(this.reached, this.fraction() || 0));
    return { nodes: this.nodes, fraction: this.reached };
  }

  private stop(reason: SearchStoppedError["reason"]): never {
    throw new SearchStoppedError(reason, this.progress());
  }
}
