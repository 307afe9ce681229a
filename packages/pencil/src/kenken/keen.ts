import { fault, quote } from "../read/lines.js";
import { checkSize } from "../read/table.js";
import { partsOf } from "./cages.js";
import { type KenkenSpec, MAX_SIDE, OPERATORS } from "./spec.js";

/** The letter that stands for 25 open sides with no wall after them. */
const NO_WALL = "y";

/** A game ID of Keen: the walls, a comma, and each cage's operator and target. */
export function readKeen(parameters: string, description: string, line: number): KenkenSpec {
  const size = Number(/^(\d+)(d[a-z])?m?$/.exec(parameters)?.[1]);
  const [, walls, list] = /^([_a-z][_a-z\d]*),([a-z\d]*)$/.exec(description) ?? [];
  if (Number.isNaN(size) || !walls) {
    throw fault(
      `a game ID of Keen is like "3:_baa_3a,a7s1m3d2", but this is ${quote(`${parameters}:${description}`)}`,
      line,
    );
  }
  checkSize({ height: size, width: size }, MAX_SIDE, line);
  const isOpen = readWalls(walls, 2 * size * (size - 1), line);
  // The sides within each row come first, and then those within each column.
  const parts = partsOf(size, (cell, next) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return isOpen[next === cell + 1 ? row * (size - 1) + column : (size + column) * (size - 1) + row];
  });
  const clues = list.match(/\D\d*|\d+/g) ?? [];
  if (clues.length !== parts.length) {
    throw fault(`this game ID has ${parts.length} cages, but ${clues.length} clues`, line);
  }
  const cages = clues.map((clue, cage) => {
    if (!/^[asmd]\d{1,15}$/.test(clue)) {
      throw fault(`clue ${cage + 1} must be a, s, m or d and then a number, but is ${quote(clue)}`, line);
    }
    return { cells: parts[cage], target: Number(clue.slice(1)), operator: OPERATORS["asmd".indexOf(clue[0])] };
  });
  return { size, cages };
}

/** A letter is so many open sides and then a wall, `_` a wall alone, and a number repeats it. One more wall ends it. */
function readWalls(text: string, sides: number, line: number): boolean[] {
  const isOpen: boolean[] = [];
  for (const [, letter, times] of text.matchAll(/(\D)(\d*)/g)) {
    const open = letter === "_" ? 0 : Number.parseInt(letter, 36) - 9;
    for (let left = Number(times || 1); left > 0 && isOpen.length <= sides + 1; left--) {
      isOpen.push(...new Array<boolean>(open).fill(true));
      if (letter !== NO_WALL) isOpen.push(false);
    }
  }
  if (isOpen.length === sides + 1 && !isOpen[sides]) return isOpen;
  throw fault(`this game ID has too ${isOpen.length > sides ? "many" : "few"} walls for its size`, line);
}
