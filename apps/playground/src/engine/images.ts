import type { Choice, Solution } from "@puzzle-kit/core";
import { timer } from "./bounded.js";
import { keyOf } from "./layout.js";
import type { Opened } from "./problem.js";

const WALK_MS = 200;

/**
 * Up to `most` members of a solution's class, itself first. Only symmetries that keep the givens count, and those
 * may be products of generators that do not. So the walk moves the givens too, and keeps the boards where they return.
 */
export function imagesOf({ model, givens }: Opened, solution: Solution, most: number) {
  const nameOf = (choices: readonly Choice[]) => [...new Set(choices.map(keyOf))].sort().join();
  const start = [solution.map((value, variable): Choice => [variable, value]), givens.required, givens.forbidden];
  const home = start.map(nameOf);
  const seen = new Set([home.join(";")]);
  const queue = [start];
  const images = [solution];
  const late = timer(WALK_MS);
  for (const sets of queue) {
    for (const symmetry of model.symmetries) {
      const moved = sets.map((choices) => choices.map(([variable, value]) => symmetry(variable, value)));
      const names = moved.map(nameOf);
      if (seen.has(names.join(";"))) continue;
      if (seen.size > most && late()) return { images, complete: false };
      seen.add(names.join(";"));
      queue.push(moved);
      if (names[1] !== home[1] || names[2] !== home[2]) continue;
      if (images.length === most) return { images, complete: false };
      images.push(moved[0].toSorted(([a], [b]) => a - b).map(([, value]) => value));
    }
  }
  return { images, complete: true };
}
