import fc from "fast-check";

/**
 * Random draws that follow from one seed. fast-check chooses and shrinks a model's outline (its size, and which rules
 * it has); a seed fills in each part's details, so that a part stays the same while others are shrunk away.
 */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** An integer from `min` to `max`, both included. */
  between(min: number, max: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) % (max - min + 1));
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  /** Up to `size` of the items, in random order. */
  sample<T>(items: readonly T[], size: number = items.length): T[] {
    const rest = [...items];
    return items.slice(0, size).map(() => rest.splice(this.between(0, rest.length - 1), 1)[0]);
  }

  list<T>(min: number, max: number, draw: () => T): T[] {
    return Array.from({ length: this.between(min, max) }, draw);
  }
}

export function seedArbitrary(): fc.Arbitrary<number> {
  return fc.noShrink(fc.noBias(fc.nat()));
}
