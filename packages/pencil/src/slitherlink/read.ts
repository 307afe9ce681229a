import { gridOfId, sizeOfId } from "../read/game-id.js";
import { fault } from "../read/lines.js";
import { gridOfLink } from "../read/link.js";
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
  link(address, line) {
    const genre = { name: "Slitherlink", genres: ["slither", "slitherlink"], max: MAX_SIDE, line };
    return { spec: { grid: gridOfLink(address, genre, (link) => link.smallNumbers(), CELLS) } };
  },
  gameId(parameters, description, line) {
    const [, tiling] = /t(\d+)(d.)?$/.exec(parameters) ?? [];
    if (!tiling) throw fault('a game ID of Loopy starts like "7x7t0:", so this one is of another game', line);
    if (tiling !== "0") throw fault('this game of Loopy is not on squares; only those, with "t0", can be read', line);
    return { spec: { grid: gridOfId(description, sizeOfId(parameters, MAX_SIDE, line), CELLS, line) } };
  },
};
