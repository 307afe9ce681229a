import type { Instance } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { fault } from "../read/lines.js";
import { type Block, type KakuroSpec, runsOf } from "./spec.js";

/** A sum of 0 is none. */
export function blockOf(down: number, across: number): Block {
  return { ...(down > 0 && { down }), ...(across > 0 && { across }) };
}

/** Refuses a sum that its run cannot make. `lineOf` gives the line on which a row was written. */
export function instanceOf(grid: (Block | null)[][], lineOf: (row: number) => number): Instance<KakuroSpec> {
  const width = grid[0].length;
  const runs = runsOf({ height: grid.length, width, cells: grid.flat() });
  if (runs.every(({ total }) => total === undefined)) throw fault("a Kakuro needs sums, but this has none", lineOf(0));
  for (const { from, direction, cells, total } of runs) {
    const { length } = cells;
    const [least, most] = [(length * (length + 1)) / 2, (length * (19 - length)) / 2];
    if (length <= 9 && (total === undefined || (least <= total && total <= most))) continue;
    const where = `${direction} from ${nameCell(width, from)}`;
    const line = lineOf(Math.floor(from / width));
    if (length > 9) throw fault(`the run ${where} has ${length} cells, but there are only 9 digits`, line);
    if (length === 0) throw fault(`the sum of ${total} ${where} has no white cell to add up`, line);
    const reach = length === 1 ? "its one cell holds" : `its ${length} cells add up to`;
    throw fault(`the sum ${where} is ${total}, but ${reach} ${least === most ? most : `${least} to ${most}`}`, line);
  }
  const open = runs.find(({ cells, total }) => cells.length > 1 && total === undefined);
  const [across, down] = ["across", "down"].map((way) =>
    runs.reduce((all, { direction, total = Number.NaN }) => (direction === way ? all + total : all), 0),
  );
  // Where every run has a sum, both directions add up the same cells.
  if (Math.abs(across - down) > 0) {
    return { spec: { grid }, notes: [`the sums across add up to ${across}, but those down to ${down}`] };
  }
  if (!open) return { spec: { grid } };
  return { spec: { grid }, caveats: [`the run ${open.direction} from ${nameCell(width, open.from)} has no sum`] };
}
