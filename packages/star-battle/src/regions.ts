import { type GenerateContext, range } from "@puzzle-kit/core";

export type Dice = Pick<GenerateContext, "random" | "shuffle">;

/** The cells that share an edge with each cell. */
export function neighbourLists(size: number): number[][] {
  return range(size * size).map((cell) => [
    ...(cell >= size ? [cell - size] : []),
    ...(cell % size > 0 ? [cell - 1] : []),
    ...(cell % size < size - 1 ? [cell + 1] : []),
    ...(cell < size * (size - 1) ? [cell + size] : []),
  ]);
}

/** Grows a connected patch around each seed until the board is full. A patch grows in proportion to its weight. */
export function growPatches(
  neighbours: readonly number[][],
  seeds: readonly number[],
  weights: readonly number[],
  { random }: Dice,
): number[] {
  const patches = neighbours.map((_, cell) => seeds.indexOf(cell));
  const frontier = seeds.flatMap((seed, patch) => neighbours[seed].map((cell) => [cell, patch]));
  const heaviest = Math.max(...weights);
  while (frontier.length > 0) {
    const index = random(frontier.length);
    const [cell, patch] = frontier[index];
    if (patches[cell] < 0 && random(heaviest) >= weights[patch]) continue;
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    if (patches[cell] >= 0) continue;
    patches[cell] = patch;
    for (const next of neighbours[cell]) if (patches[next] < 0) frontier.push([next, patch]);
  }
  return patches;
}

/** Joins neighbouring patches in pairs, or gives `undefined` if one is left over. */
export function pairPatches(
  neighbours: readonly number[][],
  patches: readonly number[],
  { shuffle }: Dice,
): number[] | undefined {
  const adjacent = range(Math.max(...patches) + 1).map(() => new Set<number>());
  patches.forEach((patch, cell) => {
    for (const next of neighbours[cell]) if (patches[next] !== patch) adjacent[patch].add(patches[next]);
  });
  const regionOf = adjacent.map(() => -1);
  const free = (candidates: Iterable<number>) => shuffle([...candidates].filter((patch) => regionOf[patch] < 0));
  for (let region = 0; region < adjacent.length / 2; region++) {
    // The patch with the fewest partners left chooses first.
    const [[patch, partner]] = free(adjacent.keys())
      .map((patch) => [patch, ...free(adjacent[patch])])
      .sort((a, b) => a.length - b.length);
    if (partner === undefined) return undefined;
    regionOf[patch] = regionOf[partner] = region;
  }
  return patches.map((patch) => regionOf[patch]);
}

/**
 * Moves a cell into the region of a neighbour, with whatever part of its old region it cuts off. Gives `undefined`
 * if a star would be cut off, so regions stay connected and keep their stars.
 */
export function moveCell(
  neighbours: readonly number[][],
  regions: readonly number[],
  starred: readonly number[],
  cell: number,
  to: number,
): number[] | undefined {
  const from = regions[cell];
  const own = starred.filter((star) => regions[star] === from);
  if (to === from || own.includes(cell)) return undefined;
  const kept = new Set([own[0]]);
  for (const reached of kept) {
    for (const next of neighbours[reached]) if (next !== cell && regions[next] === from) kept.add(next);
  }
  if (!own.every((star) => kept.has(star))) return undefined;
  return regions.map((region, index) => (region === from && !kept.has(index) ? to : region));
}
