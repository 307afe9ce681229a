import { PuzzleKitError } from "@puzzle-kit/core";
import { type Grid, type GridFormat, type GridLine, readGrids } from "@puzzle-kit/grid";
import { type Ahead, BLANK, sudokuFormat } from "./format.js";
import { invalid, SIDES } from "./spec.js";

const JIGSAW = "this grid is a jigsaw's map of regions, but plain Sudokus come before it; give jigsaws their own file";
const PLAYER_TITLE = /^\W*(?:my |current )?(solution|solved|answer|state|progress)\b/i;

/**
 * The grids of a text that are puzzles. Each waits until the next is seen, which may be a part of it: the player's
 * board, or a map of regions that changes its rules.
 */
export function* readPuzzles(text: string): Generator<Grid> {
  let waiting: Grid | undefined;
  let expectsPlayer = false;
  try {
    for (const grid of readGrids(text, refusingMaps(sudokuFormat()))) {
      const isPlayers = waiting && isPlayersBoard(grid, waiting, expectsPlayer);
      expectsPlayer = isPzpr(grid);
      if (isPlayers) continue;
      const ready = waiting;
      waiting = grid;
      if (ready) yield ready;
    }
  } catch (error) {
    if (waiting && !(error instanceof PuzzleKitError && error.message === JIGSAW)) yield waiting;
    throw error;
  }
  if (waiting) yield waiting;
}

/** puzz.link's files name their genre, and have the player's entries below the clues. */
function isPzpr({ heading }: Grid): boolean {
  const start = heading.findIndex(({ text }) => /^\W*pzprv3/.test(text));
  const genre = start < 0 ? undefined : heading[start + 1];
  if (genre && !/^\W*sudoku\W*$/.test(genre.text)) throw invalid("this pzprv3 file is not of a Sudoku", genre.line);
  return start >= 0;
}

function isPlayersBoard({ rows, heading }: Grid, puzzle: Grid, isExpected: boolean): boolean {
  if (heading.length === 0) return isExpected;
  const title = heading.findLast(({ text }) => PLAYER_TITLE.test(text));
  if (!title) return false;
  // A saved game's section may leave the clues out.
  const isSection = /^\s*\[\w+\]$/.test(title.text);
  const agrees = (clue: string, entry: string) =>
    BLANK.test(clue) || clue === entry || (isSection && BLANK.test(entry));
  const fits =
    rows.length === puzzle.rows.length &&
    puzzle.rows.every(({ cells }, row) => cells.every((clue, column) => agrees(clue, rows[row].cells[column])));
  if (isSection && !fits) throw invalid("this saved board disagrees with the clues above it", rows[0].line);
  return fits;
}

/** A map may have any labels, so it is found before its cells are judged as a Sudoku's. */
function refusingMaps(format: GridFormat): GridFormat {
  const recognise = (line: GridLine, ahead: Ahead) => {
    if (startsMap(line, ahead)) throw invalid(JIGSAW, line.line);
    return format.recognise?.(line, ahead);
  };
  return { ...format, recognise };
}

function startsMap(line: GridLine, ahead: Ahead): boolean {
  const { text } = line;
  // Most puzzles show at once that they have too many blanks to be a map.
  if (/\.\.|^(?:[^0]*0){17}/.test(text)) return false;
  // A line this long holds a whole grid, and splitting it into cells would slow a long file down.
  const whole = /^\w{16,}/.exec(text)?.[0];
  if (whole && (whole.length > 16 || isMap(whole))) return isMap(whole);
  if (/\d{36}/.test(text)) return false;
  const labels = line.cells.filter(Boolean);
  const side = labels.length;
  for (let row = 1; SIDES.includes(side) && row < side && labels.length === row * side; row++) {
    labels.push(...(ahead(row)?.cells.filter(Boolean) ?? []));
  }
  return isMap(labels);
}

/** n labels on n cells each, which mostly touch. Stripes would add no rule, so they are a wrongly filled grid. */
function isMap(labels: ArrayLike<string>): boolean {
  const side = Math.sqrt(labels.length);
  if (!SIDES.includes(side)) return false;
  const sizes = new Map<string, number>();
  let [across, down] = [0, 0];
  for (let cell = 0; cell < labels.length; cell++) {
    const size = (sizes.get(labels[cell]) ?? 0) + 1;
    if (size > side) return false;
    sizes.set(labels[cell], size);
    if (cell % side > 0 && labels[cell] === labels[cell - 1]) across++;
    if (cell >= side && labels[cell] === labels[cell - side]) down++;
  }
  return sizes.size === side && across > 0 && down > 0 && across + down >= side * (side - 1);
}
