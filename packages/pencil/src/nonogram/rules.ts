import { type Constraint, defineModel, howMany, type Model, named, range, sequence } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { checkSpec } from "./spec.js";

/**
 * A nonogram: each line's clue lists the lengths of its runs of filled cells, from the left or the top. An empty line's
 * clue is `[]` or `[0]`. A variable is a cell, in reading order, and is 1 where it is filled.
 *
 * @throws `INVALID_INPUT` unless each clue is an array of lengths.
 * @example
 * ```ts
 * import { findSolution } from "@puzzle-kit/core";
 * import { nonogramModel } from "@puzzle-kit/pencil";
 *
 * const model = nonogramModel({ rows: [[2], [], [1]], columns: [[1, 1], [1]] });
 * console.log(findSolution(model)?.join("")); // 110010
 * ```
 */
export function nonogramModel(spec: {
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
}): Model {
  checkSpec(spec);
  const { rows, columns } = spec;
  const width = columns.length;
  const names = range(rows.length * width).map((cell) => nameCell(width, cell));
  const inRow = (row: number): number[] => range(row * width, (row + 1) * width);
  const inColumn = (column: number): number[] => rows.map((_, row) => row * width + column);
  const constraints = [
    ...rows.map((clue, row) => named(`row ${row + 1}`, hasRuns(inRow(row), clue))),
    ...columns.map((clue, column) => named(`column ${column + 1}`, hasRuns(inColumn(column), clue))),
  ];
  return defineModel({ domains: names.map(() => [0, 1]), constraints, names });
}

/** The state is a place in the shortest line that has these runs and a gap at each end. Any gap may be longer. */
function hasRuns(cells: readonly number[], clue: readonly number[]): Constraint {
  if (clue.some((run) => run > cells.length)) return howMany([], 1);
  const pattern = [0, ...clue.flatMap((run) => (run > 0 ? [...range(run).fill(1), 0] : []))];
  return sequence(cells, {
    start: 0 as number,
    next(at, value) {
      if (pattern[at + 1] === value) return at + 1;
      return value === 0 && pattern[at] === 0 ? at : undefined;
    },
    accepts: (at) => at >= pattern.length - 2,
  });
}
