import { type Board, boardOf, isWhole, walk } from "../board.js";

export const MAX_SIDE = 100;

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

/** White cells in a line, and the cell that they start `from`: the block before them, or at the edge the first. */
export interface Run {
  readonly from: number;
  readonly direction: "across" | "down";
  readonly cells: readonly number[];
  readonly total: number | undefined;
}

/** Every run that has a cell or a sum. */
export function runsOf(board: Board<Block | null>): Run[] {
  const runs: Run[] = [];
  for (const [from, block] of board.cells.entries()) {
    for (const direction of ["across", "down"] as const) {
      if (!block && (direction === "across" ? from % board.width > 0 : from >= board.width)) continue;
      const { passed } = walk(board, from, direction, (next) => next === null);
      const [cells, total] = [block ? passed : [from, ...passed], block?.[direction]];
      if (cells.length > 0 || total !== undefined) runs.push({ from, direction, cells, total });
    }
  }
  return runs;
}
