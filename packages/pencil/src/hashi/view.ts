import { type Drawing, type Instance, type PartialAssignment, range, type View } from "@puzzle-kit/core";
import { boardOfSpec, type HashiSpec, SIGNS, spansOf, tightRows } from "./spec.js";

export function view({ spec }: Instance<HashiSpec>, values: PartialAssignment): View {
  const board = boardOfSpec(spec);
  const { height, width, cells } = board;
  const spans = spansOf(board);
  const placeOf = (cell: number) => ({ row: Math.floor(cell / width), column: cell % width });
  const isFinished = spans.every(({ variable }) => values[variable] != null);

  const lattice = range(2 * height - 1).map((y) =>
    range(2 * width - 1).map((x) => (x % 2 || y % 2 ? " " : String(spec.grid[y / 2][x / 2] ?? "."))),
  );
  // A bridge down goes over one across, which still shows on either side of it.
  for (const { variable, from, water, isDown } of [...spans].sort((a, b) => Number(a.isDown) - Number(b.isDown))) {
    const { row, column } = placeOf(from);
    const count = values[variable];
    const draw = (step: number, sign: string): void => {
      lattice[2 * row + (isDown ? step : 0)][2 * column + (isDown ? 0 : step)] = sign;
    };
    if (count) for (const step of range(1, 2 * water.length + 2)) draw(step, SIGNS[Number(isDown)][count]);
    else if (count === 0 && !isFinished) draw(isDown && water.length > 0 ? 2 : 1, "x");
    else if (isDown && water.length === 0) draw(1, ":");
  }
  const isTight = tightRows(spec);
  const rows = lattice.filter((_, y) => y % 2 === 0 || isTight[y >> 1]).map((row) => row.join("").trimEnd());

  const draw = (): Drawing => ({
    height,
    width,
    grid: "none",
    cells: cells.map((clue, cell) => ({
      ...placeOf(cell),
      ...(clue !== null && { text: String(clue), given: true, circled: true }),
    })),
    bridges: spans.map(({ variable, from, to }) => ({
      from: placeOf(from),
      to: placeOf(to),
      count: values[variable] ?? undefined,
      choices: [1, 2, 0].map((count) => ({ choice: [variable, count], count })),
    })),
  });
  return { rows, draw };
}
