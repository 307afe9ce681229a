import type { Budget } from "../support/budget.js";
import { scramble } from "../support/random.js";
import type { LargeGroup } from "./large.js";
import { compose, identity, invert, type Permutation } from "./permutation.js";

interface Step {
  readonly group: LargeGroup;
  /** The pattern's points as the earlier steps have moved them, and a hash of their labels. */
  readonly points: Int32Array;
  readonly profile: number;
  /** Where another set's points go once this step has moved them. */
  readonly scratch: Int32Array;
  /** The point that this step sends to the root of its orbit and then holds still; -1 in the last step. */
  readonly pivot: number;
}

/** By label, and all 0 between uses. */
let counts = /* @__PURE__ */ new Int32Array(0);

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
    if (counts.length < 2 * whole.roots.length + 1) counts = new Int32Array(2 * whole.roots.length + 1);
    for (let group = whole; ; ) {
      for (let index = 0; index < points.length; index++) counts[this.label(group, points, index)]++;
      // The rarest label leaves the fewest alternatives to try.
      let pivot = -1;
      let least = Infinity;
      for (let index = 0; index < points.length; index++) {
        const label = this.label(group, points, index);
        const rank = counts[label] * 2 ** 26 + label;
        if (rank >= least || !group.moves(points[index])) continue;
        pivot = index;
        least = rank;
      }
      for (let index = 0; index < points.length; index++) counts[this.label(group, points, index)] = 0;
      budget.tick(1 + (points.length >> 3));
      this.steps.push({ group, points, profile: this.profile(group, points), scratch: points.slice(), pivot });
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
    const ways: Permutation[][] = [];
    for (let index = 0; index < points.length; index++) {
      const way = index === pivot ? undefined : this.pinAt(points, index, depth);
      if (way) ways.push(way);
    }
    return ways;
  }

  private pin(points: Int32Array, depth: number): Permutation[] | undefined {
    const { group, profile, pivot, points: own } = this.steps[depth];
    this.budget.tick(1 + (points.length >> 5));
    if (this.profile(group, points) !== profile) return undefined;
    // Equal hashes are only likely to mean equal labels; at the end, where labels are points, it must be certain.
    if (pivot < 0) return this.haveSameLabels(group, points, own) ? [] : undefined;
    for (let index = 0; index < points.length; index++) {
      const way = this.pinAt(points, index, depth);
      if (way) return way;
    }
    return undefined;
  }

  private pinAt(points: Int32Array, index: number, depth: number): Permutation[] | undefined {
    const { group, pivot, points: own, scratch } = this.steps[depth];
    if (this.label(group, points, index) !== this.label(group, own, pivot)) return undefined;
    const element = group.toRoot(points[index]);
    for (let each = 0; each < points.length; each++) scratch[each] = element[points[each]];
    const rest = this.pin(scratch, depth + 1);
    return rest && [element, ...rest];
  }

  /** A point's orbit and kind. */
  private label({ roots }: LargeGroup, points: Int32Array, index: number): number {
    return 2 * roots[points[index]] + (index < this.split ? 1 : 2);
  }

  private haveSameLabels(group: LargeGroup, a: Int32Array, b: Int32Array): boolean {
    let isSame = true;
    for (let index = 0; index < a.length; index++) counts[this.label(group, a, index)]++;
    for (let index = 0; index < b.length; index++) if (--counts[this.label(group, b, index)] < 0) isSame = false;
    for (const points of isSame ? [] : [a, b])
      for (let index = 0; index < points.length; index++) counts[this.label(group, points, index)] = 0;
    return isSame;
  }

  private profile(group: LargeGroup, points: Int32Array): number {
    let hash = 0;
    for (let index = 0; index < points.length; index++) hash = (hash + scramble(this.label(group, points, index))) | 0;
    return hash;
  }
}
