import type { ChoiceIndex } from "../model/choices.js";
import type { Budget } from "../support/budget.js";
import { compare, compose, identity, imageOf, type Permutation } from "./permutation.js";

/** A small group, element by element. The identity comes first. */
export type ListedGroup = readonly Permutation[];

/** The cube's 48 symmetries are the most that are listed. */
const MOST_LISTED = 48;

/** The group that the generators make, or undefined if it is too large to list. */
export function listGroup(generators: readonly Permutation[], degree: number, budget: Budget): ListedGroup | undefined {
  const elements = [identity(degree)];
  for (const element of elements) {
    for (const generator of generators) {
      budget.tick(degree >> 5);
      const product = compose(element, generator);
      if (elements.some((known) => compare(known, product) === 0)) continue;
      if (elements.push(product) > MOST_LISTED) return undefined;
    }
  }
  return elements;
}

export function keepsSet(permutation: Permutation, points: readonly number[]): boolean {
  return compare(imageOf(points, permutation), Int32Array.from(points).sort()) === 0;
}

/** One element for each image of a set of points, the identity first. */
export function transversal(group: ListedGroup, points: readonly number[]): Permutation[] {
  const images = group.map((element) => imageOf(points, element));
  return group.filter((_element, index) => images.findIndex((image) => compare(image, images[index]) === 0) === index);
}

/** How many elements map a solution, given as each variable's choice, to itself. */
export function countFixing(group: ListedGroup, chosen: Int32Array, { variableOf, isHidden }: ChoiceIndex): number {
  let fixing = 0;
  for (const element of group) {
    let variable = 0;
    for (; variable < chosen.length; variable++) {
      const image = element[chosen[variable]];
      if (chosen[variableOf[image]] !== image && !isHidden?.[variable]) break;
    }
    if (variable === chosen.length) fixing++;
  }
  return fixing;
}

/** The lexicographically least image of a solution. Choices are numbered so that sorting puts variables in order. */
export function leastImage(group: ListedGroup, chosen: Int32Array, choices: ChoiceIndex): Int32Array {
  // The identity comes first, so a solution that is the least comes back as it was, hidden values included.
  const images = group.map((element) => imageOf(chosen, element));
  return images.reduce((a, b) => (compare(choices.visible(b), choices.visible(a)) < 0 ? b : a));
}
