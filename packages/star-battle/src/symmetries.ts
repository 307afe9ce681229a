import type { Symmetry } from "@puzzle-kit/core";
import { gridSymmetries } from "@puzzle-kit/grid";
import type { StarBattleSpec } from "./spec.js";

/** The square's symmetries that map every region onto a region. Most boards have none. */
export function starBattleSymmetries({ size, stars, regions }: StarBattleSpec): Symmetry[] {
  return gridSymmetries(size, size).flatMap((map): Symmetry[] => {
    const move = (cell: number) => {
      const [row, column] = map(Math.floor(cell / size), cell % size);
      return row * size + column;
    };
    // If no region is split, none is merged either, since the map is onto.
    const images: number[] = [];
    const keepsRegions = regions.every((region, cell) => {
      images[region] ??= regions[move(cell)];
      return images[region] === regions[move(cell)];
    });
    if (!keepsRegions) return [];
    return [stars === 1 ? map : (cell, star) => [move(cell), star]];
  });
}
