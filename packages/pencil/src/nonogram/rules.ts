import { type Constraint, defineModel, howMany, type Model, named, range, sequence } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { checkSpec, filledBy, type NonogramSpec } from "./spec.js";

export function nonogramModel(spec: NonogramSpec): Model {
  checkSpec(spec);
  const { rows, columns } = spec;
  const width = columns.length;
  const names = range(rows.length * width).map((cell) => nameCell(width, cell));
  const inRow = (row: number): number[] => range(row * width, (row + 1) * width);
  const inColumn = (column: number): number[] => rows.map((_, row) => row * width + column);
  const line = (place: string, cells: number[], clue: readonly number[]): Constraint => {
    const name = `the clue ${clue.join(" ") || 0} of ${place}`;
    return named(name, hasRuns(cells, clue), ({ action, choice: [cell, filled] }) =>
      action === "place"
        ? `every way that is left to fit ${name} ${filled ? "fills" : "leaves a gap in"} ${names[cell]}`
        : undefined,
    );
  };
  const constraints = [
    ...rows.map((clue, row) => line(`row ${row + 1}`, inRow(row), clue)),
    ...columns.map((clue, column) => line(`column ${column + 1}`, inColumn(column), clue)),
  ];
  // This follows from the lines, but a search would take long to see it.
  if (filledBy(rows) !== filledBy(columns)) {
    constraints.push(named("the rows fill as many cells as the columns", howMany([], 1)));
  }
  const value = (_cell: number, filled: number): string => (filled ? "a filled cell" : "a gap");
  const wording = { value, choice: (cell: number, filled: number) => `${value(cell, filled)} in ${names[cell]}` };
  const either = [0, 1];
  return defineModel({ domains: names.map(() => either), constraints, names, wording });
}

/** The state is a place in the shortest line that has these runs and a gap at each end. Spare cells widen gaps. */
function hasRuns(cells: readonly number[], clue: readonly number[]): Constraint {
  if (clue.some((run) => run > cells.length)) return howMany([], 1);
  const pattern = [0];
  for (const run of clue) for (let at = 0; run > 0 && at <= run; at++) pattern.push(at < run ? 1 : 0);
  const spare = cells.length - (pattern.length - 2);
  return sequence(cells, {
    start: 0 as number,
    next(at, value, index) {
      if (pattern[at + 1] === value) return at + 1;
      return value === 0 && pattern[at] === 0 && index - at < spare ? at : undefined;
    },
    accepts: (at) => at >= pattern.length - 2,
  });
}
