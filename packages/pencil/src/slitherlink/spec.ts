import { type Board, boardOf, isWhole } from "../board.js";

export interface SlitherlinkSpec {
  readonly grid: readonly (readonly (number | null)[])[];
}

export function boardOfSpec({ grid }: SlitherlinkSpec): Board<number | null> {
  return boardOf(grid, "a number from 0 to 4", (clue) => isWhole(clue, 0, 4));
}
