import type { Symmetry } from "@puzzle-kit/core";
import { boxShape, type SudokuSpec } from "./spec.js";

type Shuffle = (index: number) => number;

/**
 * Generators of Sudoku's whole group: renaming the symbols, reordering the rows of a band, the bands, the columns of
 * a stack and the stacks, and, where boxes are square, transposing.
 */
export function sudokuSymmetries(spec: SudokuSpec): Symmetry[] {
  const side = spec.symbols.length;
  const { height, width } = boxShape(spec);
  const move =
    (to: (row: number, column: number) => number): Symmetry =>
    (cell, value) => [to(Math.floor(cell / side), cell % side), value];
  const onRows = (shuffle: Shuffle) => move((row, column) => shuffle(row) * side + column);
  const onColumns = (shuffle: Shuffle) => move((row, column) => row * side + shuffle(column));
  const onSymbols =
    (shuffle: Shuffle): Symmetry =>
    (cell, value) => [cell, shuffle(value - 1) + 1];
  return [
    onColumns((column) => side - 1 - column),
    ...lineShuffles(side, height).map(onRows),
    // Transposing turns every shuffle of rows into one of columns.
    ...(height === width ? [move((row, column) => column * side + row)] : lineShuffles(side, width).map(onColumns)),
    ...shuffles(side).map(onSymbols),
  ];
}

/** A swap and a cycle, which together give every order of the first `count` indices. */
function shuffles(count: number): Shuffle[] {
  const cycle = (length: number) => (index: number) => (index < length ? (index + 1) % length : index);
  return count > 2 ? [cycle(2), cycle(count)] : [cycle(2)];
}

function lineShuffles(side: number, band: number): Shuffle[] {
  const onBands = (shuffle: Shuffle) => (line: number) => shuffle(Math.floor(line / band)) * band + (line % band);
  return [...shuffles(band), ...shuffles(side / band).map(onBands)];
}
