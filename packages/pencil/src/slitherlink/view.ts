import { type Drawing, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import { type SlitherlinkSpec, sidesOf } from "./spec.js";

export function view({ spec: { grid } }: Instance<SlitherlinkSpec>, values: PartialAssignment): View {
  const [height, width] = [grid.length, grid[0].length];
  const sides = sidesOf(height, width);
  const isFinished = sides.every((_, variable) => values[variable] != null);
  const lattice = range(2 * height + 1).map((y) =>
    range(2 * width + 1).map((x) => (y % 2 !== x % 2 ? " " : y % 2 ? String(grid[y >> 1][x >> 1] ?? ".") : "+")),
  );
  for (const [variable, { row, column, down, across }] of sides.entries()) {
    const stroke = values[variable] === 1 ? "-|"[down] : values[variable] === 0 && !isFinished ? "x" : " ";
    lattice[2 * row + down][2 * column + across] = stroke;
  }
  const draw = (): Drawing => ({
    height,
    width,
    grid: "dots",
    cells: grid.flatMap((clues, row) =>
      clues.map((clue, column) => ({ row, column, ...(clue !== null && { text: String(clue), given: true }) })),
    ),
    edges: sides.map(({ row, column, down, across }, variable) => ({
      from: { row, column },
      to: { row: row + down, column: column + across },
      count: values[variable] ?? undefined,
      choices: [1, 0].map((count) => ({ choice: [variable, count], count })),
    })),
  });
  return { rows: lattice.map((row) => row.join("").trimEnd()), draw };
}
