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

/** A seeded source of integers from 0 to `bound - 1`, each with exactly the same chance, however large the bound. */
export type Draw = (bound: bigint) => bigint;

/** Blackman and Vigna's xoshiro128**. `seeded` repeats after 2³² steps, and favours some values of most bounds. */
export function seededDraw(seed: number | string): Draw {
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 0x452821e6);
  const rotated = (word: number, by: number): number => (word << by) | (word >>> (32 - by));
  const next = (): number => {
    const result = Math.imul(rotated(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotated(state[3], 11);
    return result >>> 0;
  };
  for (const character of `${seed}.`) {
    state[3] += character.codePointAt(0) as number;
    for (let at = 0; at < 8; at++) state[at & 3] = scramble(state[at & 3] + state[(at + 3) & 3] + at);
  }
  const bits = (count: number): bigint => {
    if (count <= 32) return BigInt(next() >>> (32 - count));
    return (bits(count - (count >> 1)) << BigInt(count >> 1)) | bits(count >> 1);
  };
  return (bound) => {
    if (bound <= 1n) return 0n;
    const width = (bound - 1n).toString(2).length;
    for (;;) {
      const drawn = bits(width);
      if (drawn < bound) return drawn;
    }
  };
}
