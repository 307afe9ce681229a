import type { Budget } from "../support/budget.js";
import type { Permutation } from "./permutation.js";

/** The most elements of one shape, the most of all, and the most integers in them. */
const MOST_ALIKE = 200;
const MOST_ELEMENTS = 400;
const MOST_STORED = 4_000_000;
/** The share of the points that a swap of two colours out of three moves. One that moves more is seldom a plain swap. */
const MOST_MOVED = 0.67;

/**
 * The generators, and for each that is a swap, all others of its shape if those are few. From one swap of two colours or two
 * vertices come all such swaps, which between them rule out far more than the generators do.
 */
export function conjugates(generators: readonly Permutation[], budget: Budget): Permutation[] {
  const { length } = generators[0];
  const most = Math.min(MOST_ELEMENTS, MOST_STORED / length);
  // By hash. Where two collide, one is left out, which only rules out less.
  const elements = new Map(generators.map((generator) => [hashOf(generator), generator]));
  const met = new Set<number>();
  for (const generator of generators) {
    if (met.has(hashOf(generator)) || generator.some((image, point) => generator[image] !== point)) continue;
    if (generator.filter((image, point) => image !== point).length > MOST_MOVED * length) continue;
    const alike = new Map([[hashOf(generator), generator]]);
    const room = Math.min(MOST_ALIKE, most - elements.size);
    for (const [hash, element] of alike) {
      met.add(hash);
      for (const by of alike.size > room ? [] : generators) {
        budget.tick(1 + (length >> 3));
        const conjugate = new Int32Array(length);
        for (let point = 0; point < length; point++) conjugate[by[point]] = by[element[point]];
        alike.set(hashOf(conjugate), conjugate);
      }
    }
    for (const [hash, element] of alike.size > room ? [] : alike) elements.set(hash, element);
  }
  return [...elements.values()];
}

function hashOf(element: Permutation): number {
  let hash = 0;
  for (let point = 0; point < element.length; point++) hash = (Math.imul(hash, 0x01000193) + element[point]) | 0;
  return hash;
}
