import { type Board, boardOf, isWhole } from "../board.js";

export const MAX_SIDE = 100;

export interface NurikabeSpec {
  readonly grid: readonly (readonly (number | "?" | null)[])[];
}

export function boardOfSpec({ grid }: NurikabeSpec): Board<number | "?" | null> {
  return boardOf(grid, 'a positive number or "?"', (clue) => clue === "?" || isWhole(clue, 1));
}
