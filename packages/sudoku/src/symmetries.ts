import { range, type Symmetry } from "@puzzle-kit/core";
import { gridSymmetries } from "@puzzle-kit/grid";
import { boxOf, boxShape, type Cage, type SudokuSpec } from "./spec.js";

type Shuffle = (index: number) => number;

export function sudokuSymmetries(spec: SudokuSpec): Symmetry[] {
  const { symbols, regions, cages, diagonal, antiKnight } = spec;
  const renamings = cages?.some(({ sum }) => sum !== undefined) ? [] : shuffles(symbols.length);
  return [
    ...(regions || cages || diagonal || antiKnight ? turns(spec) : lineMoves(spec)),
    ...renamings.map(
      (shuffle): Symmetry =>
        (cell, value) => [cell, shuffle(value - 1) + 1],
    ),
  ];
}

/** The rotations and reflections that keep the boxes or regions, and the cages. All keep diagonals and knight's moves. */
function turns(spec: SudokuSpec): Symmetry[] {
  const side = spec.symbols.length;
  const cells = range(side * side);
  const boxes = cells.map((cell) => boxOf(spec, cell));
  const { cages = [] } = spec;
  return gridSymmetries(side, side).flatMap((map): Symmetry[] => {
    const images = cells.map((cell) => {
      const [row, column] = map(Math.floor(cell / side), cell % side);
      return row * side + column;
    });
    // If no box is split, none is merged either, since the map is onto.
    const keepsBoxes = boxes.every((box, cell) => boxes[images[cell]] === boxes[images[boxes.indexOf(box)]]);
    const isImage = (from: Cage, to: Cage) =>
      from.sum === to.sum &&
      from.cells.length === to.cells.length &&
      from.cells.every((cell) => to.cells.includes(images[cell]));
    const keepsCages = cages.every((from) => cages.some((to) => isImage(from, to)));
    return keepsBoxes && keepsCages ? [(cell, value) => [images[cell], value]] : [];
  });
}

/**
 * With the renamings, these generate plain Sudoku's whole group: reordering the rows of a band, the bands, the columns
 * of a stack and the stacks, and, where boxes are square, transposing.
 */
function lineMoves(spec: SudokuSpec): Symmetry[] {
  const side = spec.symbols.length;
  const { height, width } = boxShape(spec);
  const move =
    (to: (row: number, column: number) => number): Symmetry =>
    (cell, value) => [to(Math.floor(cell / side), cell % side), value];
  const onRows = (shuffle: Shuffle) => move((row, column) => shuffle(row) * side + column);
  const onColumns = (shuffle: Shuffle) => move((row, column) => row * side + shuffle(column));
  return [
    onColumns((column) => side - 1 - column),
    ...lineShuffles(side, height).map(onRows),
    // Transposing turns every shuffle of rows into one of columns.
    ...(height === width ? [move((row, column) => column * side + row)] : lineShuffles(side, width).map(onColumns)),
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
