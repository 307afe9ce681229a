import { type Board, boardOf, isWhole } from "../board.js";

export interface HashiSpec {
  readonly grid: readonly (readonly (number | null)[])[];
}

export function boardOfSpec({ grid }: HashiSpec): Board<number | null> {
  return boardOf(grid, "a number from 1 to 8", (clue) => isWhole(clue, 1, 8));
}
