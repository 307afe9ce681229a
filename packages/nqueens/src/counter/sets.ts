/** A set of even or of odd lines of the board, as a bit mask, with its place among its mirror images. */
export interface LineSet {
  readonly mask: number;
  /** Equal for sets that a symmetry of the board can exchange. */
  readonly rank: number;
  /** How many sets it stands for. */
  readonly weight: number;
}

function size(mask: number): number {
  return mask === 0 ? 0 : 1 + size(mask & (mask - 1));
}

function reversed(mask: number, width: number): number {
  let result = 0;
  for (let bit = 0; bit < width; bit++) result |= ((mask >> bit) & 1) << (width - 1 - bit);
  return result;
}

function subsets(width: number, count: number): number[] {
  return Array.from({ length: 1 << width }, (_, mask) => mask).filter((mask) => size(mask) === count);
}

/** For an exchange of two things: count the case once where they tie, twice in one order, and never in the other. */
export function pairWeight(first: number, second: number): number {
  return 1 + Math.sign(second - first);
}

/**
 * The sets that white's queens can stand on, when `count` of them are on even rows and even columns. The same sets
 * serve for rows and for columns, and those of the even lines come in order of rank.
 *
 * On an odd board a flip reverses the even lines and the odd lines each among themselves, so one even set stands for
 * its reverse too. On an even board a flip swaps the colours and the parities: it exchanges the even set with the
 * reversed complement of the odd set, so only pairs whose even set has the greater rank are needed. Together with the
 * transpose, that leaves one order in six of odd rows, even rows and even columns.
 */
export function lineSets(n: number, count: number): { even: LineSet[]; odd: LineSet[] } {
  const [evens, odds] = [(n + 1) >> 1, n >> 1];
  const unordered = (mask: number): number => Math.min(mask, mask ^ ((1 << odds) - 1));
  const even = subsets(evens, count).map((mask) =>
    n % 2
      ? { mask, rank: mask, weight: pairWeight(mask, reversed(mask, evens)) }
      : { mask, rank: unordered(mask), weight: 1 },
  );
  return {
    even: even.filter(({ weight }) => weight > 0).sort((a, b) => a.rank - b.rank || a.mask - b.mask),
    odd: subsets(odds, count - (n % 2)).map((mask) => ({
      mask,
      rank: n % 2 ? Infinity : unordered(reversed(mask, odds)),
      weight: 1,
    })),
  };
}

/** The weight of an even set together with an odd one. */
export function flipWeight(even: LineSet, odd: LineSet): number {
  return odd.rank === Infinity ? even.weight : pairWeight(odd.rank, even.rank);
}

/** The rows of the board that a set of even (0) or odd (1) lines stands for. */
export function toRows(mask: number, parity: 0 | 1): number {
  let rows = 0;
  for (let bit = 0; mask >> bit; bit++) rows |= ((mask >> bit) & 1) << (2 * bit + parity);
  return rows;
}
