import type { Instance } from "@puzzle-kit/core";
import { gridOfLink } from "../read/link.js";
import { givensOf } from "../read/marks.js";
import type { Format } from "../read/puzzles.js";
import { type CellFormat, isBlank, readHeader, readTable } from "../read/table.js";
import { MAX_SIDE, type NurikabeSpec } from "./spec.js";

const CELLS: CellFormat<number | "?" | null> = {
  expected: `a number from 1 to ${MAX_SIDE * MAX_SIDE}, "?" or "-"`,
  read(token) {
    if (/^[1-9]\d*$/.test(token)) return Number(token) <= MAX_SIDE * MAX_SIDE ? Number(token) : undefined;
    return token === "?" ? token : isBlank(token) || token === "0" ? null : undefined;
  },
};

export const FORMAT: Format<NurikabeSpec> = {
  name: "nurikabe",
  table(lines) {
    const size = readHeader(lines, MAX_SIDE);
    const line = lines.last?.line;
    // Some published collections overstate the number of rows.
    const grid = readTable(lines, CELLS, MAX_SIDE, size && { ...size, mayEndEarly: true });
    if (!size || size.height === grid.length) return instanceOf(grid);
    const note = `line ${line} says ${size.height} rows, but the board was read with the ${grid.length} that follow`;
    return { ...instanceOf(grid), notes: [note] };
  },
  link(address, line) {
    const genre = { name: "Nurikabe", genres: ["nurikabe"], max: MAX_SIDE, line };
    return instanceOf(gridOfLink(address, genre, (link) => link.numbers(), CELLS));
  },
};

/** That a clue stands on land follows from the rules, but as a given it needs no hint. */
export function instanceOf(grid: NurikabeSpec["grid"]): Instance<NurikabeSpec> {
  return { spec: { grid }, givens: givensOf(grid.flat().map((clue) => (clue === null ? null : 0))) };
}
