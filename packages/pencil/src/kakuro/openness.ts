// A set of digits is a mask, in which bit d stands for the digit d.
import { range } from "@puzzle-kit/core";

const DIGITS = 0b11_1111_1110;

const digitsOf = (mask: number): number[] => range(1, 10).filter((digit) => mask & (1 << digit));
const isSingle = (mask: number): boolean => (mask & (mask - 1)) === 0;

/**
 * Gives a measure of how far a filling's sums are from deciding it: the digits that are left over in each cell, once
 * each run has been held to the sets that make its sum. It takes a small part of the time of a search.
 */
export function opennessOf(runs: readonly (readonly number[])[]): (digits: readonly number[]) => number[] {
  const sizes = range(1024).map((mask) => digitsOf(mask).length);
  /** By 46 x length + sum. */
  const sets: number[][] = range(460).map(() => []);
  for (let mask = 2; mask < 1024; mask += 2) {
    sets[46 * sizes[mask] + digitsOf(mask).reduce((sum, digit) => sum + digit)].push(mask);
  }
  return (digits) => {
    const left = digits.map((digit): number => (digit > 0 ? DIGITS : 0));
    const ways = runs.map((cells) => sets[46 * cells.length + cells.reduce((sum, cell) => sum + digits[cell], 0)]);
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (const [run, cells] of runs.entries()) {
        let [placed, offered, usable] = [0, 0, 0];
        for (const cell of cells) {
          offered |= left[cell];
          if (isSingle(left[cell])) placed |= left[cell];
        }
        for (const set of ways[run]) {
          if ((set & offered) === set && cells.every((cell) => left[cell] & set)) usable |= set;
        }
        for (const cell of cells) {
          const kept = left[cell] & usable & ~placed;
          if (isSingle(left[cell]) || kept === left[cell]) continue;
          left[cell] = kept;
          hasChanged = true;
        }
      }
    }
    return left.map((mask) => Math.max(0, sizes[mask] - 1));
  };
}
