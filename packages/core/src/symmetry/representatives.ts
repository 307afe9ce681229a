import type { Budget } from "../support/budget.js";
import { scramble } from "../support/random.js";
import type { LargeGroup } from "./large.js";
import { Pattern } from "./pattern.js";

interface Class {
  readonly number: number;
  readonly points: Int32Array;
  /** Worked out once another set looks like this one. */
  pattern?: Pattern;
}

/** Numbers the classes of equally large sets of points under a large group, as they are met. It remembers one of each. */
export function classNumbers(group: LargeGroup, budget: Budget): (points: Int32Array) => number {
  const seen = new Map<number, Class[]>();
  let count = 0;
  return (points) => {
    // The same for all images of a set: how its points fall into orbits once each in turn is held still.
    let invariant = 0;
    for (const point of points) {
      const element = group.toRoot(point);
      const { roots } = group.sharedStabiliser(group.roots[point], budget);
      let profile = group.roots[point];
      for (const other of points) profile = (profile + scramble(roots[element[other]] + 1)) | 0;
      invariant = (invariant + scramble(profile)) | 0;
    }
    budget.tick((points.length ** 2) >> 4);
    const alike = seen.get(invariant) ?? [];
    for (const known of alike) {
      known.pattern ??= new Pattern(group, known.points, budget);
      if (known.pattern.matches(points)) return known.number;
    }
    alike.push({ number: count, points: points.slice() });
    seen.set(invariant, alike);
    return count++;
  };
}

/** A test that passes the first solution of each class under a large group. */
export function firstOfClass(group: LargeGroup, budget: Budget): (chosen: Int32Array) => boolean {
  const numberOf = classNumbers(group, budget);
  let count = 0;
  return (chosen) => numberOf(chosen) === count && ++count > 0;
}
