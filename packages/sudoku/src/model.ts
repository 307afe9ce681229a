import { defineModel, type Model, range } from "@puzzle-kit/core";
import { sudokuConstraints } from "./constraints.js";
import { cellName, type SudokuSpec, specOfSide } from "./spec.js";
import { sudokuSymmetries } from "./symmetries.js";

export function modelOf(spec: SudokuSpec): Model {
  const { symbols } = spec;
  const side = symbols.length;
  const names = range(side * side).map((cell) => cellName(side, cell));
  const spoken = symbols.map((symbol) => `${/^(8|11|18|[AEFHILMNORSX])$/.test(symbol) ? "an" : "a"} ${symbol}`);
  return defineModel({
    domains: names.map(() => range(1, side + 1)),
    constraints: sudokuConstraints(spec),
    symmetries: sudokuSymmetries(spec),
    names,
    wording: {
      choice: (cell, value) => `${spoken[value - 1]} in ${names[cell]}`,
      place: (cell) => names[cell],
      value: (_, value) => spoken[value - 1],
      key: (value, house) => `the ${symbols[Number(value) - 1]} in ${house.name}`,
    },
  });
}

/**
 * The empty grid, with Sudoku's whole symmetry group. A variable is a cell, in reading order, and its values are 1
 * to `size`. Pass clues as givens, and reuse the model: it is compiled once.
 *
 * @throws `INVALID_INPUT` unless `size` is 4, 6, 8, 9, 10, 12, 16 or 25.
 * @example
 * ```ts
 * import { count } from "@puzzle-kit/core";
 * import { sudokuModel } from "@puzzle-kit/sudoku";
 *
 * console.log(`${count(sudokuModel(4), { givens: { required: [[0, 1]] } })}`); // 72
 * ```
 */
export function sudokuModel(size: number): Model {
  return modelOf(specOfSide(size));
}
