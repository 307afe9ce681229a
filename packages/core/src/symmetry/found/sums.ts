import type { Term } from "../../engine/primitives/linear.js";
import type { Canvas } from "./canvas.js";

/** The weights of the choices made add up to within bounds. Every weight is positive. */
export interface Sum {
  readonly weights: ReadonlyMap<number, number>;
  readonly min: number;
  readonly max: number;
}

/**
 * A sum in a form that does not depend on how it was written; none if it always holds. Weights can be counted up from
 * each variable's lightest choice, or down from its heaviest. The way with the lower bounds is taken, or both in a tie.
 */
export function normalSums(terms: readonly Term[], least: number, most: number, isDead: Uint8Array): Sum[] {
  const [up, down] = [new Map<number, number>(), new Map<number, number>()];
  let [shift, reach] = [0, 0];
  for (const { first, weights } of terms) {
    let [low, high] = [Infinity, -Infinity];
    for (let index = 0; index < weights.length; index++) {
      if (isDead[first + index]) continue;
      low = Math.min(low, weights[index]);
      high = Math.max(high, weights[index]);
    }
    if (low > high) return [];
    for (let index = 0; index < weights.length; index++) {
      if (isDead[first + index]) continue;
      if (weights[index] > low) up.set(first + index, weights[index] - low);
      if (weights[index] < high) down.set(first + index, high - weights[index]);
    }
    shift += low;
    reach += high - low;
  }
  const [min, max] = [Math.max(least - shift, 0), Math.min(most - shift, reach)];
  if (min === 0 && max === reach) return [];
  const sums: Sum[] = [];
  if (min + max <= reach) sums.push({ weights: up, min, max });
  if (min + max >= reach) sums.push({ weights: down, min: reach - max, max: reach - min });
  return sums;
}

export function drawSum(canvas: Canvas, { weights, min, max }: Sum): number {
  const byWeight = new Map<number, number[]>();
  for (const [choice, weight] of weights) if (!byWeight.get(weight)?.push(choice)) byWeight.set(weight, [choice]);
  const members = [...byWeight].flatMap(([weight, all]) => (weight === 1 ? all : canvas.set(`times ${weight}`, all)));
  return canvas.set(`sum ${min} ${max}`, members);
}
