import { range } from "@puzzle-kit/core";

/** A permutation of the choices, which are numbered variable by variable. */
export type Permutation = readonly number[];

const LARGEST_GROUP = 800;

/** The group's elements; `undefined` where there are too many. */
export function listGroup(size: number, generators: readonly Permutation[]): Permutation[] | undefined {
  const elements = new Map<string, Permutation>([[`${range(size)}`, range(size)]]);
  for (const element of elements.values()) {
    if (elements.size > LARGEST_GROUP) return undefined;
    for (const generator of generators) {
      const product = element.map((choice) => generator[choice]);
      elements.set(`${product}`, product);
    }
  }
  return [...elements.values()];
}

/** An item with all that it can be moved to. */
export function orbitOf<T>(start: T, images: (item: T) => T[]): T[] {
  const orbit = new Map([[`${start}`, start]]);
  for (const item of orbit.values()) for (const image of images(item)) orbit.set(`${image}`, image);
  return [...orbit.values()];
}
