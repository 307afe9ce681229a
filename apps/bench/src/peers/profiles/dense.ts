// Profile counts whose states are all the words of a few bits, so that a plain array holds them.

/** A row of up to 17 cells at most doubles a count at each, which leaves a limb exact in a double. */
const LIMB = 2 ** 35;

/**
 * Applies `row`, which is linear and works in place, `rows` times. `limbs[k][state]` is digit k of that state's count,
 * in base LIMB, so each limb is swept by itself and the carries wait for the end of the row.
 */
function sweep(start: Float64Array, rows: number, row: (counts: Float64Array) => void): (state: number) => bigint {
  const limbs = [start];
  for (let done = 0; done < rows; done++) {
    limbs.forEach(row);
    for (let place = 0; place < limbs.length; place++) {
      const limb = limbs[place];
      for (let state = 0; state < limb.length; state++) {
        if (limb[state] < LIMB) continue;
        const carry = Math.floor(limb[state] / LIMB);
        limb[state] -= carry * LIMB;
        if (place + 1 === limbs.length) limbs.push(new Float64Array(limb.length));
        limbs[place + 1][state] += carry;
      }
    }
  }
  return (state) => limbs.reduceRight((high, limb) => high * BigInt(LIMB) + BigInt(limb[state]), 0n);
}

/** Domino tilings of a square. Bit c of a state says that the next cell of column c is covered already. */
export function dominoes(side: number): bigint {
  const start = new Float64Array(1 << side);
  start[0] = 1;
  return sweep(start, side, (counts) => {
    for (let here = 1; here < counts.length; here <<= 1) {
      const left = here >> 1;
      for (let block = 0; block < counts.length; block += 2 * here) {
        // A covered cell is passed over, and an open one starts an upright domino.
        for (let open = block; open < block + here; open++) {
          const ways = counts[open];
          counts[open] = counts[open + here];
          counts[open + here] = ways;
        }
        // Or the upright domino that was just started to its left lies down instead.
        for (let open = block; open < block + left; open++) counts[open] += counts[open + left + here];
      }
    }
  })(0);
}

/**
 * Three-colourings of a square grid, as the six-vertex model: a bit says whether the colour rises or falls, modulo 3,
 * along one step of the profile. Bit c is the step down to the new row once c of its steps across are made.
 */
export function colouringsBySteps(side: number): bigint {
  const half = 1 << (side - 1);
  const countOf = sweep(new Float64Array(2 * half).fill(1, 0, half), side - 1, (counts) => {
    for (let steps = half - 1; steps >= 0; steps--) counts[2 * steps] = counts[2 * steps + 1] = counts[steps];
    for (let here = 1; here < half; here <<= 1) {
      for (let block = 0; block < counts.length; block += 4 * here) {
        for (let at = block + here; at < block + 2 * here; at++) counts[at] = counts[at + here] += counts[at];
      }
    }
    for (let steps = 0; steps < half; steps++) counts[steps] += counts[steps + half];
    counts.fill(0, half);
  });
  let total = 0n;
  for (let steps = 0; steps < half; steps++) total += countOf(steps);
  return 3n * total;
}
