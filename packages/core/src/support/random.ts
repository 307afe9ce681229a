/** A seeded source of integers from 0 to `bound - 1`. It uses 32-bit arithmetic alone, so every runtime agrees. */
export type Random = (bound: number) => number;

/** Spreads every bit of a word over all of them, one to one. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function seeded(seed: number | string): Random {
  let counter = 0;
  let salt = 1;
  for (const character of String(seed)) {
    counter = scramble(counter + character.charCodeAt(0));
    salt = scramble(salt ^ counter) + 1;
  }
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor(((scramble(scramble(counter) ^ salt) >>> 0) / 2 ** 32) * bound);
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let end = result.length; end > 1; end--) {
    const other = random(end);
    const last = result[end - 1];
    result[end - 1] = result[other];
    result[other] = last;
  }
  return result;
}
