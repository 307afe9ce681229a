import { allDifferent, defineModel, type Model, named, range, sum } from "@puzzle-kit/core";
import { sudokuModel } from "./model.js";
import { invalid } from "./spec.js";

/**
 * Killer Sudoku: a Sudoku in which no cage repeats a number, and a cage that has a sum adds up to it. With `diagonals`,
 * neither long diagonal repeats a number. Cells are numbered in reading order from 0, and each is a variable.
 *
 * @throws `INVALID_INPUT` for a malformed cage, or a size that {@link sudokuModel} refuses.
 * @example
 * ```ts
 * import { count } from "@puzzle-kit/core";
 * import { killerModel } from "@puzzle-kit/sudoku";
 *
 * console.log(`${count(killerModel({ size: 4, cages: [{ cells: [0, 1], sum: 3 }] }))}`); // 48
 * ```
 */
export function killerModel(spec: {
  readonly size: number;
  readonly cages: readonly { readonly cells: readonly number[]; readonly sum?: number | undefined }[];
  readonly diagonals?: boolean | undefined;
}): Model {
  const { size, cages, diagonals = false } = spec;
  const { domains, constraints, names, wording } = sudokuModel(size);
  if (!Array.isArray(cages)) throw invalid(`the cages must be an array, but are ${JSON.stringify(cages)}`);
  if (typeof diagonals !== "boolean")
    throw invalid(`diagonals must be true or false, but is ${JSON.stringify(diagonals)}`);
  const rules = [...constraints];
  for (const [index, cage] of cages.entries()) {
    if (!isCage(cage, size)) {
      const form = `different cells from 0 to ${size * size - 1}, and at most a whole sum besides`;
      throw invalid(`cage ${index + 1} must have ${form}, but is ${JSON.stringify(cage)}`);
    }
    const name = `the cage at ${names?.[cage.cells[0]]}`;
    rules.push(named(name, allDifferent(cage.cells)));
    if (cage.sum !== undefined) rules.push(named(`the sum of ${name}`, sum(cage.cells, cage.sum)));
  }
  if (diagonals) {
    rules.push(named("the falling diagonal", allDifferent(range(size).map((row) => row * (size + 1)))));
    rules.push(named("the rising diagonal", allDifferent(range(size).map((row) => (row + 1) * (size - 1)))));
  }
  return defineModel({ domains, constraints: rules, names, wording });
}

function isCage(cage: { cells?: unknown; sum?: unknown } | null, size: number): boolean {
  const { cells, sum = 0, ...others } = cage ?? {};
  if (!Array.isArray(cells) || cells.length === 0 || new Set(cells).size < cells.length) return false;
  const areCells = [...cells].every((cell) => Number.isInteger(cell) && cell >= 0 && cell < size * size);
  return areCells && Number.isSafeInteger(sum) && Object.keys(others).length === 0;
}
