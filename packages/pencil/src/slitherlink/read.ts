import type { Format } from "../read/puzzles.js";
import { type CellFormat, isBlank, readGrid } from "../read/table.js";
import { MAX_SIDE, type SlitherlinkSpec } from "./spec.js";

const CELLS: CellFormat<number | null> = {
  expected: 'a number from 0 to 4, or "-"',
  read: (token) => (/^[0-4]$/.test(token) ? Number(token) : isBlank(token) || token === "?" ? null : undefined),
};

export const FORMAT: Format<SlitherlinkSpec> = {
  name: "slitherlink",
  table: (lines) => ({ spec: { grid: readGrid(lines, CELLS, MAX_SIDE) } }),
};
