import { type Cell, type EdgeMark, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import type { NonogramSpec } from "./spec.js";

const FILLS = ["clear", "shaded"] as const;
/** Every fifth line is heavier, to count by. */
export const BLOCK = 5;

export function view({ spec: { rows, columns }, givens }: Instance<NonogramSpec>, values: PartialAssignment): View {
  const [height, width] = [rows.length, columns.length];
  const clues = new Map(givens?.required);
  const shown = range(height * width).map((cell) => values[cell] ?? clues.get(cell));
  // A dot is a gap on a finished picture, and until then a cell that is undecided.
  const symbols = shown.includes(undefined) ? "x#" : ".#";
  const cellOf = (value: number | undefined, cell: number): Cell => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    return {
      row,
      column,
      region: Math.floor(row / BLOCK) * Math.ceil(width / BLOCK) + Math.floor(column / BLOCK),
      ...(value !== undefined && { text: symbols[value], fill: FILLS[value] }),
      choices: [1, 0].map((each) => ({ choice: [cell, each], text: "x#"[each], fill: FILLS[each] })),
    };
  };
  const marksOf = (clue: readonly number[], row: number, column: number, side: "left" | "top"): EdgeMark[] =>
    (clue.length > 0 ? clue : [0]).map((run) => ({ row, column, side, text: String(run) }));
  const texts = shown.map((value) => (value === undefined ? "." : symbols[value]));
  return {
    rows: rows.map((_, row) => texts.slice(row * width, (row + 1) * width).join("")),
    draw: () => ({
      height,
      width,
      cells: shown.map(cellOf),
      marks: [
        ...rows.flatMap((clue, row) => marksOf(clue, row, 0, "left")),
        ...columns.flatMap((clue, column) => marksOf(clue, 0, column, "top")),
      ],
    }),
  };
}
