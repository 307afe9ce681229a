import type { GridFormat } from "../types.js";

/** Smaller boards are too easily seen in other text, and larger ones are not typed. */
export const [LEAST_SIDE, MOST_SIDE] = [4, 64];

export function isSide(side: number, { square, max }: GridFormat): boolean {
  const isAllowed = typeof square === "object" ? square.includes(side) : Number.isInteger(side) && side <= max;
  return isAllowed && side >= LEAST_SIDE && side <= MOST_SIDE;
}
