import type { Instance } from "@puzzle-kit/core";
import { gridOfId, sizeOfId } from "../read/game-id.js";
import { fault } from "../read/lines.js";
import { gridOfLink } from "../read/link.js";
import type { Format } from "../read/puzzles.js";
import { type CellFormat, isBlank, readGrid } from "../read/table.js";
import { type HashiSpec, type Island, MAX_SIDE } from "./spec.js";

const CELLS: CellFormat<Island | null> = {
  expected: 'a number from 1 to 8, "?" or "-"',
  read(token) {
    if (/^[1-8]$/.test(token)) return Number(token);
    return token === "?" ? token : isBlank(token) || token === "0" ? null : undefined;
  },
};

function instanceOf(grid: HashiSpec["grid"], line: number | undefined): Instance<HashiSpec> {
  if (grid.some((row) => row.some((clue) => clue !== null))) return { spec: { grid } };
  throw fault("this board has no island", line);
}

export const FORMAT: Format<HashiSpec> = {
  name: "hashi",
  table: (lines) => instanceOf(readGrid(lines, CELLS, MAX_SIDE), lines.last?.line),
  link(address, line) {
    const genre = { name: "Hashi", genres: ["hashi", "hashikake", "bridges"], max: MAX_SIDE, line };
    return instanceOf(
      gridOfLink(address, genre, (link) => link.numbers(), CELLS),
      line,
    );
  },
  gameId(parameters, description, line) {
    const [, most, bansLoops] = /m(\d+)(L?)(d\d)?$/.exec(parameters) ?? [];
    if (!most) throw fault('a game ID of Bridges starts like "7x7m2:", so this one is of another game', line);
    if (most !== "2")
      throw fault(`two islands may have up to 2 bridges, but this game allows ${most.slice(0, 9)}`, line);
    if (bansLoops) throw fault('this game forbids loops ("L"), which is not a rule of Hashi', line);
    return instanceOf(gridOfId(description, sizeOfId(parameters, MAX_SIDE, line), CELLS, line), line);
  },
};
