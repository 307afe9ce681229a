import { type Drawing, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import { boxOf, regionName, type SudokuSpec } from "./spec.js";

/** The clues, and over them the values that are set. */
export function view({ spec, givens }: Instance<SudokuSpec>, values: PartialAssignment): View {
  const { symbols } = spec;
  const side = symbols.length;
  const clues = new Map(givens?.required);
  const shown = range(side * side).map((cell) => values[cell] ?? clues.get(cell));
  const texts = shown.map((value) => (value === undefined ? "." : symbols[value - 1]));
  const gap = symbols[side - 1].length > 1 ? " " : "";
  const placeOf = (cell: number) => ({ row: Math.floor(cell / side), column: cell % side });
  const draw = (): Drawing => ({
    height: side,
    width: side,
    ...(spec.regions && { regionNames: range(side).map(regionName) }),
    ...(spec.diagonal && { diagonals: true }),
    ...(spec.cages && {
      cages: spec.cages.map(({ cells, sum }) => ({ cells: cells.map(placeOf), label: sum?.toString() })),
    }),
    cells: shown.map((value, cell) => ({
      ...placeOf(cell),
      region: boxOf(spec, cell),
      ...(value !== undefined && { text: texts[cell], given: clues.get(cell) === value }),
      choices: symbols.map((text, index) => ({ choice: [cell, index + 1], text })),
    })),
  });
  return {
    rows: range(side).map((row) => texts.slice(row * side, (row + 1) * side).join(gap)),
    line: texts.join(gap),
    draw,
  };
}

/** A variant's picture, less its diagonals and the walls that hold its sums and its regions' names. */
export function withoutDecoration({ cages, regions }: SudokuSpec, text: string): string {
  const plain = text.replace(/[╲╱╳]/g, " ");
  return cages || regions ? plain.replace(/^.+$/gm, (line) => (/[━─╌]/.test(line) ? "" : line)) : plain;
}
