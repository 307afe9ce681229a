import { range } from "@puzzle-kit/core";

/** A cell's neighbours on a square board. */
export function around(size: number, cell: number): number[] {
  const near: number[] = [];
  if (cell >= size) near.push(cell - size);
  if (cell % size > 0) near.push(cell - 1);
  if (cell % size < size - 1) near.push(cell + 1);
  if (cell + size < size * size) near.push(cell + size);
  return near;
}

/** The connected parts of a square board, in the order of their first cells. Each lists its cells in reading order. */
export function partsOf(size: number, areJoined: (earlier: number, later: number) => boolean): number[][] {
  const left = new Set(range(size * size));
  return Array.from(left, (first) => {
    const cells = [first];
    left.delete(first);
    for (const cell of cells) {
      for (const next of around(size, cell)) {
        if (areJoined(Math.min(cell, next), Math.max(cell, next)) && left.delete(next)) cells.push(next);
      }
    }
    return cells.sort((a, b) => a - b);
  });
}
