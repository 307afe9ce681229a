import { Linear, type Term } from "../engine/primitives/linear.js";
import type { Lowering } from "./lowering.js";

/** Totals past this leave too little room for exact arithmetic on them. */
export const MOST_REACH = 2 ** 50;

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** States that the terms, each of a variable of its own, add up to within bounds: as a key, wherever that says it all. */
export function lowerWeighted(to: Lowering, given: readonly Term[], least: number, most: number): void {
  // Each term is shifted to start at 0, and all are divided by what they have in common, which settles parity.
  let [shift, unit, reach] = [0, 0, 0];
  const shifted = given.flatMap((term) => {
    to.budget.tick(1 + (term.weights.length >> 3));
    const base = term.weights.reduce((a, b) => Math.min(a, b));
    const weights = term.weights.map((weight) => weight - base);
    const span = weights.reduce((a, b) => Math.max(a, b));
    [shift, reach, unit] = [shift + base, reach + span, weights.reduce(gcd, unit)];
    return span > 0 ? [{ ...term, weights }] : [];
  });
  unit ||= 1;
  const clamp = (bound: number): number => Math.max(-1, Math.min(reach + 1, bound - shift));
  const min = Math.max(0, Math.ceil(clamp(Math.ceil(least)) / unit));
  const max = Math.min(reach / unit, Math.floor(clamp(Math.floor(most)) / unit));
  if (min > max) return void to.reject();
  if (min === 0 && max === reach / unit) return;
  const terms = shifted.map((term) => ({ ...term, weights: term.weights.map((weight) => weight / unit) }));
  if (terms.length === 1) {
    const [{ first, weights }] = terms;
    for (const [index, weight] of weights.entries()) if (weight < min || weight > max) to.exclude(first + index);
  } else if (terms.every(({ weights }) => weights.reduce((a, b) => a + b) === 1)) {
    to.key(
      Int32Array.from(terms, ({ first, weights }) => first + weights.indexOf(1)),
      min,
      max,
    );
  } else to.linear(new Linear(terms, min, max));
}
