import { type Board, boardOf, isWhole } from "../board.js";

export interface Block {
  readonly across?: number | undefined;
  readonly down?: number | undefined;
}

export interface KakuroSpec {
  readonly grid: readonly (readonly (Block | null)[])[];
}

export function boardOfSpec({ grid }: KakuroSpec): Board<Block | null> {
  const isSum = ([key, total]: [string, unknown]): boolean =>
    (key === "across" || key === "down") && (total === undefined || isWhole(total, 1));
  const isBlock = (block: Block): boolean => typeof block === "object" && Object.entries(block).every(isSum);
  return boardOf(grid, "a block with positive sums, such as { across: 4, down: 7 }", isBlock);
}
