// Random regions and cages that a given solution keeps.
import { type GenerateContext, range } from "@puzzle-kit/core";
import { partsOf } from "./maps.js";
import { type Cage, neighbours, renumbered } from "./spec.js";

type Chance = Pick<GenerateContext, "random" | "shuffle" | "size">;

/** Trades cells that hold the same value between regions, while each region stays in one piece. */
export function bendRegions(start: readonly number[], solution: readonly number[], { size, random }: Chance): number[] {
  let regions = start;
  for (let step = 0; step < 4 * solution.length; step++) {
    const cell = random(solution.length);
    const around = neighbours(size, cell);
    const [from, to] = [regions[cell], regions[around[random(around.length)]]];
    const twin = solution.findIndex((value, other) => value === solution[cell] && regions[other] === to);
    if (from === to || !neighbours(size, twin).some((next) => regions[next] === from)) continue;
    const traded = regions.with(cell, to).with(twin, from);
    if (new Set(partsOf(size, (a, b) => traded[a] === traded[b])).size === size) regions = traded;
  }
  return renumbered(regions);
}

/** Covers the board with cages of up to `largest` cells. A cell stays alone only where no cage can take it. */
export function growCages(solution: readonly number[], largest: number, { size, random, shuffle }: Chance): number[][] {
  const owners: number[][] = [];
  const fits = (cage: readonly number[], cell: number) => cage.every((other) => solution[other] !== solution[cell]);
  for (const first of range(solution.length)) {
    if (owners[first]) continue;
    const cage = [first];
    owners[first] = cage;
    for (let left = 1 + random(largest - 1); left > 0; left--) {
      const free = cage.flatMap((cell) => neighbours(size, cell)).filter((next) => !owners[next] && fits(cage, next));
      if (free.length === 0) break;
      const next = free[random(free.length)];
      cage.push(next);
      owners[next] = cage;
    }
    if (cage.length > 1) continue;
    const host = shuffle(neighbours(size, first).map((next) => owners[next])).find(
      (other) => other.length <= largest && fits(other, first),
    );
    host?.push(first);
    owners[first] = host ?? cage;
  }
  return [...new Set(owners)];
}

/** Parts a cage round one of its cells, in two pieces of two cells or more where it can. */
export function splitCage(cage: readonly number[], cell: number, { size, shuffle }: Chance): number[][] {
  const partners = cage.length > 3 ? shuffle(neighbours(size, cell).filter((next) => cage.includes(next))) : [];
  const splits = [...partners.map((partner) => [cell, partner]), [cell]].map((piece) => {
    const rest = cage.filter((other) => !piece.includes(other));
    const parts = partsOf(size, (a, b) => rest.includes(a) && rest.includes(b));
    const firsts = rest.filter((other) => parts[other] === other);
    return [piece, ...firsts.map((first) => rest.filter((other) => parts[other] === first))];
  });
  return splits.find((pieces) => pieces.length === 2) ?? splits[splits.length - 1];
}

/** In the order that the reader gives them. */
export function summed(cages: readonly (readonly number[])[], solution: readonly number[]): Cage[] {
  return cages
    .map((cells) => ({
      cells: cells.toSorted((a, b) => a - b),
      sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
    }))
    .sort((a, b) => a.cells[0] - b.cells[0]);
}
