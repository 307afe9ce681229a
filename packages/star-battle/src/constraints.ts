import { allDifferent, type Constraint, claims, named, range } from "@puzzle-kit/core";
import { cellOf, type StarBattleSpec } from "./spec.js";

export const COLUMNS = "one star in each column";
export const REGIONS = "one star in each region";
export const NO_TOUCHING = "no two stars touch";

export function starBattleConstraints(spec: StarBattleSpec): Constraint[] {
  return spec.stars === 1 ? oneStar(spec) : manyStars(spec);
}

function oneStar(spec: StarBattleSpec): Constraint[] {
  const { size, regions } = spec;
  const rows = range(size);
  const quotas = [...new Set(regions)].map((key) => ({ key, min: 1, max: 1 }));
  return [
    named(
      REGIONS,
      claims(rows, (row, column) => [regions[cellOf(spec, row, column)]], { quotas }),
    ),
    ...regionless(size),
  ];
}

/** Kept by size, since a generator makes thousands of boards that differ only in their regions. */
const regionlessRules: Constraint[][] = [];

function regionless(size: number): Constraint[] {
  if (regionlessRules[size]) return regionlessRules[size];
  const blocks = range(size * size).map((cell) => blocksAround(size, cell));
  const apart = claims(range(size), (row, column) => blocks[row * size + column]);
  regionlessRules[size] = [named(COLUMNS, allDifferent(range(size))), named(NO_TOUCHING, apart)];
  return regionlessRules[size];
}

function manyStars({ size, stars, regions, labels }: StarBattleSpec): Constraint[] {
  const cells = range(size * size);
  const quotas = [{ key: 0, min: stars, max: stars }];
  const house = (name: string, has: (cell: number) => boolean) =>
    named(
      name,
      claims(cells.filter(has), (_, star) => (star ? [0] : []), { quotas }),
    );
  return [
    ...[...new Set(regions)].map((region) => house(`region ${labels[region]}`, (cell) => regions[cell] === region)),
    ...range(size).map((row) => house(`row ${row + 1}`, (cell) => Math.floor(cell / size) === row)),
    ...range(size).map((column) => house(`column ${column + 1}`, (cell) => cell % size === column)),
    named(
      NO_TOUCHING,
      claims(cells, (cell, star) => (star ? blocksAround(size, cell) : [])),
    ),
  ];
}

/** The 2x2 blocks that hold a cell, each by its top left cell. Two stars touch exactly when they share a block. */
function blocksAround(size: number, cell: number): number[] {
  const row = Math.floor(cell / size);
  const column = cell % size;
  const blocks: number[] = [];
  for (let top = Math.max(row - 1, 0); top <= row && top < size - 1; top++) {
    for (let left = Math.max(column - 1, 0); left <= column && left < size - 1; left++) blocks.push(top * size + left);
  }
  return blocks;
}
