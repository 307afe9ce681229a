import type { Budget } from "../support/budget.js";
import { Chain, Orbit } from "./chain.js";
import { isIdentity, type Permutation } from "./permutation.js";

/** A group that is known by its generators alone. */
export class LargeGroup {
  /** By point: the least point of its orbit. */
  readonly roots: Int32Array;
  /** By point: how many its orbit has. */
  readonly sizes: Int32Array;
  private readonly orbits = new Map<number, Orbit>();
  private readonly stabilisers = new Map<number, LargeGroup>();

  constructor(
    readonly generators: readonly Permutation[],
    degree: number,
    readonly order: bigint,
  ) {
    this.roots = new Int32Array(degree).fill(-1);
    this.sizes = new Int32Array(degree);
    for (let root = 0; root < degree; root++) {
      if (this.roots[root] >= 0) continue;
      this.roots[root] = root;
      const orbit = [root];
      for (const point of orbit) {
        for (const generator of generators) {
          if (this.roots[generator[point]] >= 0) continue;
          this.roots[generator[point]] = root;
          orbit.push(generator[point]);
        }
      }
      for (const point of orbit) this.sizes[point] = orbit.length;
    }
  }

  /** Unless `isExact`, the order may, very rarely, fall short. Stabilisers then do too, which totals allow. */
  static from(allGenerators: readonly Permutation[], degree: number, isExact: boolean, budget: Budget): LargeGroup {
    const generators = allGenerators.filter((generator) => !isIdentity(generator));
    if (generators.length === 0) return new LargeGroup([], degree, 1n);
    const chain = new Chain(generators, 0, budget);
    if (isExact) chain.complete();
    return new LargeGroup(generators, degree, chain.order());
  }

  moves(point: number): boolean {
    return this.sizes[point] > 1;
  }

  /** An element that maps `point` to the least point of its orbit. */
  toRoot(point: number): Permutation {
    const root = this.roots[point];
    const orbit = this.orbits.get(root) ?? new Orbit(root, this.roots.length, this.generators);
    this.orbits.set(root, orbit);
    return orbit.toRoot(point);
  }

  /** The elements that fix a point. */
  stabiliser(point: number, budget: Budget): LargeGroup {
    if (!this.moves(point)) return this;
    const chain = new Chain(this.generators, point, budget, this.order);
    const [orbit, below] = chain.levels;
    return new LargeGroup(below?.generators ?? [], this.roots.length, chain.order() / BigInt(orbit.steps.size));
  }

  /** The same, kept for the next caller. */
  sharedStabiliser(point: number, budget: Budget): LargeGroup {
    const stabiliser = this.stabilisers.get(point) ?? this.stabiliser(point, budget);
    this.stabilisers.set(point, stabiliser);
    return stabiliser;
  }
}
