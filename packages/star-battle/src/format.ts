import type { Grid, GridFormat, GridLine } from "@puzzle-kit/grid";
import { BARE_NUMBERS, STAR_COUNT } from "./header.js";
import { type Ahead, namesOn, readNamed, readPacked } from "./notations.js";
import { readPlayers } from "./player.js";
import { invalid, MAX_SIZE } from "./spec.js";

/**
 * The ways to read a text, likeliest first. Any mark can label a region, even a comma or a bar, so each way gives
 * up more of the marks that could part cells: all punctuation, then commas, semicolons and quotes, then none.
 */
export const RESERVED_MARKS = ["!-/:-@[-`{-~\u2500-\u257f", ',;"', ""];

/** `2*` and then every cell's region. */
const STARRED_LIST = /^[\s"]*\d+ ?\*[\s,;"]*(\d+(?:[\s,;"]+\d+){15,})[\s,;"]*$/;

/** `previous` gives the last puzzle, so that a stray row below it is no title, and a player's board no puzzle. */
export function starBattleFormat(reserved: string, previous: () => Grid | undefined): GridFormat {
  const cell = new RegExp(
    `^(\\d\\d|\\p{RI}{2}|[^\\s\\p{C}\ufffd${reserved}]([\\p{M}\\p{EMod}\u{e0020}-\u{e007f}]|\u200d\\S)*|\\p{ExtPict})$`,
    "u",
  );
  const recognise = (line: GridLine, ahead: Ahead) => {
    const packed = readPacked(line);
    if (packed) return packed.cells;
    const puzzle = previous();
    const rows = (puzzle && readPlayers(ahead, puzzle)) ?? (cell.test(",") ? undefined : readNamed(line, ahead, cell));
    if (rows) return { rows, lines: rows.length };
    const list = STARRED_LIST.exec(line.text);
    if (list) return list[1].split(/\D+/);
    if (/^\S( \S){3,}$/.test(line.text) && line.cells.some((text) => text.includes(" "))) {
      throw invalid("this row mixes separators with spaces", line.line);
    }
    const whole = isWholeBoard(line, ahead) && line.cells.every((text) => cell.test(text));
    return whole ? line.cells : isHeading(line, ahead, labelsIn(puzzle?.rows ?? [])) ? "heading" : undefined;
  };
  // A colour's code starts as a comment does.
  const isRecord = (line: GridLine) => namesOn(line).filter((name) => /^#[\da-f]{3,8}$/i.test(name)).length > 3;
  return { name: "Star Battle", cell, square: true, max: MAX_SIZE, unwrap: true, isRecord, recognise };
}

/** Up to `count` lines of one width, give or take `slack` cells in CSV, from `from` lines ahead. */
function rowsAhead(ahead: Ahead, from: number, count: number, width: number, slack = 0): GridLine[] {
  const rows: GridLine[] = [];
  while (rows.length < count) {
    const row = ahead(from + rows.length);
    if (
      !row ||
      Math.abs(row.cells.length - width) > (/\w[,;\t]+\w\w?[,;\t]/.test(row.text.replaceAll(" ", "")) ? slack : 0)
    )
      break;
    rows.push(row);
  }
  return rows;
}

function labelsIn(rows: readonly (GridLine | undefined)[]): Set<string> {
  return new Set(rows.flatMap((row) => row?.cells ?? []));
}

/** 25 cells are a whole 5x5 board unless the lines below bring more than its 5 labels. */
function isWholeBoard(line: GridLine, ahead: Ahead): boolean {
  const { length } = line.cells;
  const side = Math.sqrt(length);
  const numeric = line.cells.every((cell) => /^\d+$/.test(cell));
  // Taking its separators for a region would make a whole board of one row of CSV.
  if (line.cells.some((cell) => /[,;|]/.test(cell)) && /^[,;| ]*(\w\w? ?[,;|][,;| ]*)+\w{0,2}$/.test(line.text))
    return false;
  if (length < 16 || new Set(line.cells).size === 1) return false;
  if (length > MAX_SIZE)
    return (numeric || side % 1 === 0) && !isProse(line) && (side % 1 === 0 || ahead(1)?.cells.length !== length);
  if (side % 1 !== 0) return false;
  // The rows of a larger board may be a cell or two out, where some are missing.
  const rows = rowsAhead(ahead, 0, length, length, 2).filter(({ text }) => !STARRED_LIST.test(text));
  return labelsIn(rows).size <= side || (numeric && rows.length === 1);
}

/** Words with a space or a colon between them, as opposed to a row in small letters or a row of CSV. */
function isProse({ text }: GridLine): boolean {
  const hasWords = /\p{L}\p{Ll}/u.test(text) && /[^\s,;|][ :]+[^\s,;|]/.test(text);
  return hasWords && !/^((\S)\2* +)+(\S)\3*$|([,;] ?\w\w?){3}/.test(text);
}

function isHeading(line: GridLine, ahead: Ahead, known: ReadonlySet<string>): boolean {
  const { text, cells } = line;
  const below = [1, 2, 3].map(ahead);
  if (BARE_NUMBERS.test(text)) return below.some((row) => row && row.cells.length > 3 && !BARE_NUMBERS.test(row.text));
  if (/^[\s"]*\d\d? ?[*★⭐][\s,;"]*$/.test(text) || (/star/i.test(text) && STAR_COUNT.test(text))) return true;
  const width = cells.length;
  if (width === 0 || (width === 1 && !below[0] && known.size === 0 && text.length < 3)) return false;
  const sameWidth = below[0]?.cells.length === width;
  if (isProse(line) && !(sameWidth && below[1]?.cells.length === width)) return true;
  const nearby = labelsIn(below);
  const own = [...new Set(cells)];
  if (own.filter((cell) => nearby.has(cell) || known.has(cell)).length * 2 >= own.length) return false;
  if (!sameWidth) return true;
  // A word just as wide as the board below it is a title only if that board is whole without it.
  const isBoard = (from: number) => {
    const rows = rowsAhead(ahead, from, Math.min(width, MAX_SIZE), width);
    return rows.length === width && labelsIn(rows).size === width;
  };
  return own.length > 2 && !isBoard(0) && isBoard(1);
}
