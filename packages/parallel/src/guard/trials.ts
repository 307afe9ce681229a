// The assignments on which a large check is tried. Checkpoints store a digest of its answers, so none of this may
// change.
//
// A point holds, for each place in the check's scope, the rank of a value: 0 for the least. Uniform points all look
// alike (about half of 30 bits are set), so these families go where rules tend to draw their lines. Each is endless,
// and may yield the same array again with changes.

export type Point = number[];
export type Random = (bound: number) => number;

/** Marsaglia's xorshift on 32 bits, on which every runtime agrees. */
export function fixedRandom(): Random {
  let state = 0x2545f491;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

export function* everyPoint(sizes: readonly number[]): Generator<Point> {
  const point = sizes.map(() => 0);
  for (let place = 0; place < sizes.length; ) {
    yield point;
    for (place = 0; place < sizes.length && ++point[place] === sizes[place]; place++) point[place] = 0;
  }
}

/** From all least to all greatest, one rank at a time, so through every total and every number of bits set. */
export function* climbs(sizes: readonly number[], random: Random): Generator<Point> {
  for (let round = 0; ; round++) {
    const point = sizes.map(() => 0);
    const open = [...sizes.keys()].filter((place) => sizes[place] > 1);
    yield point;
    for (let step = 0; open.length > 0; step++) {
      const at = [open.length - 1, 0, step % open.length][round] ?? random(open.length);
      if (++point[open[at]] === sizes[open[at]] - 1) open.splice(at, 1);
      yield point;
    }
  }
}

/** From one pattern to another, a place at a time, so through every number of some value, of runs or of repeats. */
export function* blends(sizes: readonly number[], random: Random): Generator<Point> {
  for (;;) {
    const [point, goal] = [pattern(sizes, random), pattern(sizes, random)];
    const places = [...sizes.keys()];
    yield point;
    for (const place of random(2) === 0 ? places : shuffle(places, random)) {
      if (point[place] === goal[place]) continue;
      point[place] = goal[place];
      yield point;
    }
  }
}

/** Values that differ where they can: in order at first, and then ever more mixed. */
export function* orders(sizes: readonly number[], random: Random): Generator<Point> {
  const widest = sizes.reduce((a, b) => Math.max(a, b));
  for (let round = 0; ; round++) {
    const length = Math.max(sizes.length, Math.min(widest, 4 * sizes.length));
    const ranks = sizes.map((_, place) => place);
    if (round % 4 > 1) for (let rank = ranks.length; rank < length; rank++) ranks.push(rank);
    if (round % 2 === 1) ranks.reverse();
    const isByNeighbours = random(2) === 0;
    for (let step = 0; step < 4 * sizes.length; step++) {
      yield sizes.map((size, place) => ranks[place] % size);
      const one = random(ranks.length);
      swap(ranks, one, isByNeighbours ? (one + 1) % ranks.length : random(ranks.length));
    }
  }
}

/** A pattern with up to three small changes. */
export function* nearPatterns(sizes: readonly number[], random: Random): Generator<Point> {
  for (;;) yield* neighbours([pattern(sizes, random)], sizes, random, 16);
}

/** Small changes to points from `seeds`, which may grow meanwhile. */
export function* neighbours(
  seeds: readonly Point[],
  sizes: readonly number[],
  random: Random,
  amount = Number.POSITIVE_INFINITY,
): Generator<Point> {
  for (let made = 0; made < amount; made++) {
    const point = [...seeds[random(seeds.length)]];
    for (let changes = 1 + random(3); changes > 0; changes--) {
      const [one, other, how] = [random(sizes.length), random(sizes.length), random(3)];
      if (how === 0) point[one] = random(sizes[one]);
      else if (how === 1) point[one] = (point[one] + (random(2) === 0 ? 1 : sizes[one] - 1)) % sizes[one];
      else if (point[one] < sizes[other] && point[other] < sizes[one]) swap(point, one, other);
    }
    yield point;
  }
}

/** Constant, periodic, sorted, drawn from a few values, or uniform. */
function pattern(sizes: readonly number[], random: Random): Point {
  const [kind, offset, span] = [random(7), random(2 ** 30), 2 + random(random(2) === 0 ? 2 : sizes.length)];
  if (kind === 0) return sizes.map(() => 0);
  if (kind === 1) return sizes.map((size) => offset % size);
  if (kind === 2) return sizes.map((size, place) => (offset + (place % span)) % size);
  if (kind === 3) return sizes.map((size, place) => (offset + Math.floor(place / span)) % size);
  if (kind === 4) return sizes.map((size) => (offset + random(span)) % size);
  const uniform = sizes.map((size) => random(size));
  return kind === 5 ? uniform : uniform.sort((a, b) => a - b).map((rank, place) => rank % sizes[place]);
}

function shuffle(list: number[], random: Random): number[] {
  for (let end = list.length; end > 1; end--) swap(list, end - 1, random(end));
  return list;
}

function swap(list: number[], one: number, other: number): void {
  [list[one], list[other]] = [list[other], list[one]];
}
