import type { Choice, Givens, Model, Solution } from "../model/types.js";

/**
 * Up to `most` members of a solution's class, itself first. Only symmetries that keep the givens count, and those
 * may be products of generators that do not. So the walk moves the givens too, and keeps the boards where they return.
 * Once it has met more than `most` boards, `isLate` may end it.
 */
export function imagesOf(
  model: Model,
  givens: Givens,
  solution: Solution,
  most: number,
  isLate: () => boolean,
): { images: Solution[]; complete: boolean } {
  const hidden = new Set(model.hidden);
  // Boards that differ only in hidden values are one solution.
  const nameOf = (choices: readonly Choice[], set: number): string =>
    [...new Set(choices.filter(([variable]) => set > 0 || !hidden.has(variable)).map(String))].sort().join(" ");
  const start = [
    solution.map((value, variable): Choice => [variable, value]),
    givens.required ?? [],
    givens.forbidden ?? [],
  ];
  const home = start.map(nameOf);
  const seen = new Set([home.join(";")]);
  const queue = [start];
  const images = [solution];
  for (const sets of queue) {
    for (const symmetry of model.symmetries) {
      const moved = sets.map((choices) => choices.map(([variable, value]) => symmetry(variable, value)));
      const names = moved.map(nameOf);
      if (seen.has(names.join(";"))) continue;
      if (seen.size > most && isLate()) return { images, complete: false };
      seen.add(names.join(";"));
      queue.push(moved);
      if (names[1] !== home[1] || names[2] !== home[2]) continue;
      if (images.length === most) return { images, complete: false };
      images.push(moved[0].toSorted(([a], [b]) => a - b).map(([, value]) => value));
    }
  }
  return { images, complete: true };
}
