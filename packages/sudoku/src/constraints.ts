import { allDifferent, type Constraint, named, range } from "@puzzle-kit/core";
import { boxOf, type SudokuSpec } from "./spec.js";

/** No symbol twice in a box, a row or a column. Boxes come first because that is where people look first. */
export function sudokuConstraints(spec: SudokuSpec): Constraint[] {
  const side = spec.symbols.length;
  const cells = range(side * side);
  const houses = (kind: string, houseOf: (cell: number) => number) =>
    range(side).map((house) =>
      named(`${kind} ${house + 1}`, allDifferent(cells.filter((cell) => houseOf(cell) === house))),
    );
  return [
    ...houses("box", (cell) => boxOf(spec, cell)),
    ...houses("row", (cell) => Math.floor(cell / side)),
    ...houses("column", (cell) => cell % side),
  ];
}
