import type { Budget } from "../search/budget.js";
import type { LargeGroup } from "./large.js";
import { compare, compose, identity, invert, type Permutation } from "./permutation.js";

interface Step {
  readonly group: LargeGroup;
  /** The pattern's points as the earlier steps have moved them, and their labels in ascending order. */
  readonly points: Int32Array;
  readonly profile: Int32Array;
  /** The point that this step sends to the root of its orbit and then holds still; -1 in the last step. */
  readonly pivot: number;
}

/**
 * A set of points under a large group: a solution, or givens, whose points from `split` on are of a second kind.
 *
 * It pins the points one at a time until the group that is left moves none of them. Another set is an image of this
 * one exactly if it can be pinned in step, with the same number of points in each orbit all the way down.
 */
export class Pattern {
  private readonly steps: Step[] = [];

  constructor(
    whole: LargeGroup,
    start: ArrayLike<number>,
    private readonly budget: Budget,
    private readonly split = start.length,
  ) {
    let points: Int32Array = Int32Array.from(start);
    for (let group = whole; ; ) {
      const labels = this.labels(group, points);
      const sizes = new Map<number, number>();
      for (const label of labels) sizes.set(label, (sizes.get(label) ?? 0) + 1);
      // The rarest label leaves the fewest alternatives to try.
      let pivot = -1;
      let least = Infinity;
      labels.forEach((label, index) => {
        const rank = (sizes.get(label) as number) * 2 ** 26 + label;
        if (rank < least && group.moves(points[index])) [pivot, least] = [index, rank];
      });
      this.steps.push({ group, points, profile: labels.sort(), pivot });
      if (pivot < 0) return;
      const root = group.roots[points[pivot]];
      points = compose(points, group.toRoot(points[pivot]));
      group = group.sharedStabiliser(root, budget);
    }
  }

  /** Whether some element maps this set onto `other`, which has as many points. */
  matches(other: Int32Array): boolean {
    return this.pin(other, 0) !== undefined;
  }

  /** How many elements map the set onto itself. */
  stabiliserOrder(): bigint {
    return this.steps.reduce(
      (order, { group, pivot }, depth) => order * (pivot < 0 ? group.order : BigInt(this.detours(depth).length + 1)),
      1n,
    );
  }

  /** Generators of the elements that map the set onto itself. */
  stabiliserGenerators(): Permutation[] {
    let route = identity(this.steps[0].group.roots.length);
    const routes = this.steps.flatMap(({ group, points, pivot }, depth) => {
      const ways = pivot < 0 ? group.generators.map((generator) => [generator]) : this.detours(depth);
      const found = ways.map((way) => way.reduce(compose, route));
      if (pivot >= 0) route = compose(route, group.toRoot(points[pivot]));
      return found;
    });
    const home = invert(route);
    return routes.map((other) => compose(other, home));
  }

  /** For each other point that could stand in for a step's pivot, the elements that then lead to the same end. */
  private detours(depth: number): Permutation[][] {
    const { points, pivot } = this.steps[depth];
    return this.alternatives(points, depth).flatMap((index) => {
      const way = index === pivot ? undefined : this.pinAt(points, index, depth);
      return way ? [way] : [];
    });
  }

  private pin(points: Int32Array, depth: number): Permutation[] | undefined {
    const { group, profile, pivot } = this.steps[depth];
    this.budget.tick(8);
    if (compare(this.labels(group, points).sort(), profile) !== 0) return undefined;
    if (pivot < 0) return [];
    for (const index of this.alternatives(points, depth)) {
      const way = this.pinAt(points, index, depth);
      if (way) return way;
    }
    return undefined;
  }

  private pinAt(points: Int32Array, index: number, depth: number): Permutation[] | undefined {
    const element = this.steps[depth].group.toRoot(points[index]);
    const rest = this.pin(compose(points, element), depth + 1);
    return rest && [element, ...rest];
  }

  /** Where in `points` the label of the step's pivot occurs. */
  private alternatives(points: Int32Array, depth: number): number[] {
    const { group, pivot, points: own } = this.steps[depth];
    const labels = this.labels(group, points);
    const wanted = 2 * group.roots[own[pivot]] + +(pivot >= this.split);
    return [...labels.keys()].filter((index) => labels[index] === wanted);
  }

  /** Each point's orbit and kind. */
  private labels({ roots }: LargeGroup, points: Int32Array): Int32Array {
    const labels = new Int32Array(points.length);
    for (let index = 0; index < points.length; index++)
      labels[index] = 2 * roots[points[index]] + +(index >= this.split);
    return labels;
  }
}
