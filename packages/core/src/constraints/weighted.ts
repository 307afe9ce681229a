import { Linear, type Term } from "../engine/primitives/linear.js";
import type { Lowering } from "./lowering.js";

/** Totals past this leave too little room for exact arithmetic on them. */
export const MOST_REACH = 2 ** 50;

/** A term whose weights are the caller's to change. */
export interface FreshTerm extends Term {
  readonly weights: number[];
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/**
 * Takes terms, each of a variable of its own, that must add up to within bounds. It states that in the simplest way
 * there is, as a key for instance; or returns the primitive that it needs, for the caller to state.
 */
export function simplify(to: Lowering, given: readonly FreshTerm[], least: number, most: number): Linear | undefined {
  // Each term is shifted to start at 0, and all are divided by what they have in common, which settles parity.
  let shift = 0;
  let unit = 0;
  let reach = 0;
  let nonZero = 0;
  const terms: FreshTerm[] = [];
  for (const term of given) {
    const { weights } = term;
    let base = Infinity;
    let span = 0;
    for (let index = 0; index < weights.length; index++) base = Math.min(base, weights[index]);
    for (let index = 0; index < weights.length; index++) {
      weights[index] -= base;
      span = Math.max(span, weights[index]);
      if (weights[index] > 0) nonZero++;
      if (unit !== 1) unit = gcd(unit, weights[index]);
    }
    to.budget.tick(1 + (weights.length >> 3));
    shift += base;
    reach += span;
    if (span > 0) terms.push(term);
  }
  unit ||= 1;
  const clamp = (bound: number): number => Math.max(-1, Math.min(reach + 1, bound - shift));
  const min = Math.max(0, Math.ceil(clamp(Math.ceil(least)) / unit));
  const max = Math.min(reach / unit, Math.floor(clamp(Math.floor(most)) / unit));
  for (const { weights } of unit > 1 ? terms : []) for (const index of weights.keys()) weights[index] /= unit;
  if (min > max) to.reject();
  else if (min === 0 && max === reach / unit) return undefined;
  else if (terms.length === 1) {
    const [{ first, weights }] = terms;
    for (const [index, weight] of weights.entries()) if (weight < min || weight > max) to.exclude(first + index);
  } else if (nonZero === terms.length && reach === unit * terms.length) {
    to.key(
      terms.map(({ first, weights }) => first + weights.indexOf(1)),
      min,
      max,
    );
  } else return new Linear(terms, min, max);
  return undefined;
}
