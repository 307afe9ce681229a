import { range } from "@puzzle-kit/core";
import { type Board, boardOf, isWhole } from "../board.js";

export const MAX_SIDE = 100;

export interface SlitherlinkSpec {
  readonly grid: readonly (readonly (number | null)[])[];
}

export function boardOfSpec({ grid }: SlitherlinkSpec): Board<number | null> {
  return boardOf(grid, "a number from 0 to 4", (clue) => isWhole(clue, 0, 4));
}

/** A side of a cell, from the dot at `row` and `column` to the next one across or down. */
export interface Side {
  readonly row: number;
  readonly column: number;
  readonly down: 0 | 1;
  readonly across: 0 | 1;
}

/** The sides in the order of their variables: the horizontal ones in reading order, and then the vertical ones. */
export function sidesOf(height: number, width: number): Side[] {
  return [
    ...range(height + 1).flatMap((row) => range(width).map((column): Side => ({ row, column, down: 0, across: 1 }))),
    ...range(height).flatMap((row) => range(width + 1).map((column): Side => ({ row, column, down: 1, across: 0 }))),
  ];
}

/** The variables of a cell's top, bottom, left and right. */
export function sidesAround(height: number, width: number, cell: number): number[] {
  const left = (height + 1) * width + cell + Math.floor(cell / width);
  return [cell, cell + width, left, left + 1];
}

/** The values of the sides that part the cells inside a loop from those outside. */
export function outline(height: number, width: number, inside: ArrayLike<number | null>): number[] {
  const isInside = (row: number, column: number): boolean =>
    column >= 0 && column < width && inside[row * width + column] === 1;
  return sidesOf(height, width).map(({ row, column, down, across }) =>
    Number(isInside(row, column) !== isInside(row - across, column - down)),
  );
}
