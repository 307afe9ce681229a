import type { Budget } from "../support/budget.js";
import { scramble } from "../support/random.js";
import type { LargeGroup } from "./large.js";
import { Pattern } from "./pattern.js";

/** A test that passes the first solution of each class under a large group. It remembers one solution per class. */
export function firstOfClass(group: LargeGroup, budget: Budget): (chosen: Int32Array) => boolean {
  const seen = new Map<number, Pattern[]>();
  return (chosen) => {
    // The same for all images of a solution: how its points fall into orbits once each in turn is held still.
    let invariant = 0;
    for (const point of chosen) {
      const element = group.toRoot(point);
      const { roots } = group.sharedStabiliser(group.roots[point], budget);
      let profile = group.roots[point];
      for (const other of chosen) profile = (profile + scramble(roots[element[other]] + 1)) | 0;
      invariant = (invariant + scramble(profile)) | 0;
    }
    const alike = seen.get(invariant) ?? [];
    if (alike.some((pattern) => pattern.matches(chosen))) return false;
    alike.push(new Pattern(group, chosen, budget));
    seen.set(invariant, alike);
    return true;
  };
}
