import { type Board, boardOf, isWhole } from "../board.js";

export interface NurikabeSpec {
  readonly grid: readonly (readonly (number | "?" | null)[])[];
}

export function boardOfSpec({ grid }: NurikabeSpec): Board<number | "?" | null> {
  return boardOf(grid, 'a positive number or "?"', (clue) => clue === "?" || isWhole(clue, 1));
}
