import { type Board, boardOf, isWhole, walk } from "../board.js";

export const MAX_SIDE = 100;

export type Island = number | "?";

export interface HashiSpec {
  readonly grid: readonly (readonly (Island | null)[])[];
}

export function boardOfSpec({ grid }: HashiSpec): Board<Island | null> {
  return boardOf(grid, 'a number from 1 to 8, or "?"', (clue) => clue === "?" || isWhole(clue, 1, 8));
}

/** Where bridges may go: from an island's cell, over some water, to the next island across or down. */
export interface Span {
  readonly variable: number;
  readonly from: number;
  readonly to: number;
  readonly isDown: boolean;
  readonly water: readonly number[];
}

export function islandsOf({ cells }: Board<Island | null>): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] !== null);
}

/** Each island has a variable for each direction, whether or not there is a span. */
export function spansOf(board: Board<Island | null>): Span[] {
  const spans: Span[] = [];
  for (const [island, from] of islandsOf(board).entries()) {
    for (const isDown of [false, true]) {
      const { passed, end } = walk(board, from, isDown ? "down" : "across", (next) => next === null);
      if (end !== undefined)
        spans.push({ variable: 2 * island + Number(isDown), from, to: end, isDown, water: passed });
    }
  }
  return spans;
}

/** The signs for none, one and two bridges, across and down. */
export const SIGNS = ["x-=", "x|H"] as const;

/** The rows below which a printed board has one more, since an island there stands right on top of another. */
export function tightRows({ grid }: HashiSpec): boolean[] {
  return grid.map((clues, row) => clues.some((clue, column) => clue !== null && grid[row + 1]?.[column] != null));
}
