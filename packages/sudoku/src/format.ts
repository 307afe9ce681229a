import { range } from "@puzzle-kit/core";
import { type GridFormat, type GridLine, splitFields } from "@puzzle-kit/grid";
import { readLinked } from "./links.js";
import { readPencilled } from "./pencil.js";
import {
  cellsOfPuzzle,
  checkBeside,
  hasBlanks,
  isSmallPuzzle,
  looksLikePuzzle,
  roundedAway,
  wordsOf,
} from "./records.js";
import { SIDES } from "./spec.js";

export const BLANK = /^[-.0*_?xX·•]?$/;
const CELL = /^(1\d|2[0-5]|0[1-9]|[-.0-9*_?xX·•A-Pa-g])$/;
const PLAIN_LINE = /^[-.0-9*]{81}$/;
const PUZZLE_COLUMN = /^(puzzle|quiz|question|problem|givens?|clues|sudoku|board|grid|mission)(s|zes)?$/i;
/** A date, a serial number or a word, which could otherwise pass for a row. */
const CELLS_ONLY_TITLE = /^\W*\d{4}([-./])\d\d\1\d\d\W*$|^\d{1,3}[.):]?$|^[a-w]{1,15}$/i;
/** How far below a header its first sound record is looked for. */
const FIRST_RECORDS = 16;
const COMMON_SIDE_BELOW: Readonly<Record<number, number>> = { 8: 6, 10: 9, 12: 9, 25: 16 };

export type Ahead = (distance: number) => GridLine | undefined;

/** A table of puzzles, as its header describes it. */
interface Table {
  readonly separator: string;
  readonly width: number;
  readonly column: number;
  /** Until a record is seen, the header could be a mere title, such as "Sudoku, easy". */
  hasBegun: boolean;
}

/** The format for one text: it remembers which column a header gave the puzzles. */
export function sudokuFormat(isPlayers = false): GridFormat {
  let table: Table | undefined;
  const sides = [...SIDES];
  const recognise: GridFormat["recognise"] = (line, ahead) => {
    const { text } = line;
    if (PLAIN_LINE.test(text)) return text.split("");
    // A header has no grid in it, so most records need not be searched for one.
    const plainRecord = table?.hasBegun && /[\d.]{36}/.test(text) && readRecord(table, line, ahead);
    if (plainRecord) return plainRecord;
    const linked = text.includes("?") && readLinked(line, (rest) => puzzlesAmong(wordsOf(rest)).length > 0);
    const notation = linked || readPencilled(line, ahead, isPlayers);
    if (notation) return notation;
    const words = wordsOf(text);
    const puzzles = puzzlesAmong(words);
    const header = puzzles.length === 0 && readHeader(text);
    if (header) {
      table = header;
      return "heading";
    }
    const record = table && readRecord(table, line, ahead);
    if (record) return record;
    if (/(^|[,;\t"])\d[.,]\d+e\+?[1-9]\d+\b/i.test(text)) throw roundedAway(line);
    // Sixteen cells alone on a line could be a row of a 16x16.
    if (puzzles.length > 0 && (words.length > 1 || text.length >= 24 || /[a-w]/.test(text))) {
      const puzzle = puzzles.find(hasBlanks) ?? puzzles[0];
      const cells = cellsOfPuzzle(puzzle, line);
      checkBeside(cells.join(""), words.toSpliced(words.indexOf(puzzle), 1), line, false);
      return cells;
    }
    if (CELLS_ONLY_TITLE.test(text) && !isLike(line, ahead(1))) return "heading";
    sides.splice(0, sides.length, ...sidesAt(line, ahead));
    return recogniseParted(line, ahead);
  };
  // A number sign may start a name, as in "#1", or head a column of numbers.
  const isRecord = ({ text }: GridLine) => {
    if (table && /^"?#\S/.test(text) && fieldsOf(text, table).length === table.width) return true;
    const name = /^[\s"]*#(?: ?\d{1,9}\b(?![.*])|[^,;\t]{0,14}[,;\t]|\S[^,;\t.]{0,60}[,;\t])/.exec(text)?.[0];
    return (
      name !== undefined &&
      (puzzlesAmong(wordsOf(text.slice(name.length))).length > 0 || (name.length < 5 && !!readHeader(text)))
    );
  };
  return { name: "Sudoku", cell: CELL, blank: BLANK, square: sides, max: 25, unwrap: true, isRecord, recognise };
}

/**
 * The sides that a board starting here may have. A spreadsheet's spare columns make a 9x9 as wide as a 10x10, so the
 * rarer sides need more columns in use than a common one has.
 */
function sidesAt({ cells }: GridLine, ahead: Ahead): readonly number[] {
  if (!cells.includes("")) return SIDES;
  const rows = range(Math.min(cells.length, 25)).map((distance) => ahead(distance)?.cells ?? []);
  const used = cells.filter((_, column) => rows.some((row) => row[column])).length;
  return SIDES.filter((side) => used > (COMMON_SIDE_BELOW[side] ?? -1));
}

/** A 4x4 counts only where there is no larger puzzle, beside which it may be a serial number. */
function puzzlesAmong(words: readonly string[]): string[] {
  const large = words.filter(looksLikePuzzle);
  return large.length > 0 ? large : words.filter(isSmallPuzzle);
}

function fieldsOf(text: string, { separator }: Pick<Table, "separator">): string[] {
  // A spreadsheet keeps digits as text by an apostrophe before them.
  return splitFields(text, separator).map((field) => field.replaceAll("'", ""));
}

function readHeader(text: string): Table | undefined {
  for (const separator of "\t;,") {
    const fields = text.includes(separator) ? fieldsOf(text, { separator }) : [];
    const column = fields.findIndex((field) => PUZZLE_COLUMN.test(field));
    if (column >= 0 && fields.filter(Boolean).length > 1) {
      return { separator, width: fields.length, column, hasBegun: false };
    }
  }
  return undefined;
}

/** Every line of a table is a record, even a damaged one: skipping it would shift each result after it. */
function readRecord(table: Table, line: GridLine, ahead: Ahead): string[] | undefined {
  const fields = fieldsOf(line.text, table);
  if (fields.length < 2 || !fields.some(Boolean)) return undefined;
  // Below a header, dashes say that its columns have no units.
  if (!table.hasBegun && fields.every((field) => /^-?$/.test(field))) return undefined;
  for (let distance = 0; !table.hasBegun; distance++) {
    const next = distance < FIRST_RECORDS && ahead(distance);
    const own = next ? fieldsOf(next.text, table) : [];
    table.hasBegun = own.some(looksLikePuzzle) || /^[-.*_\d]{12,}$/.test(own[table.column] ?? "");
    if (!table.hasBegun && own.length !== table.width) return undefined;
  }
  const cells = cellsOfPuzzle(fields[table.column] ?? "", line);
  checkBeside(cells.join(""), fields.toSpliced(table.column, 1), line, true);
  return cells;
}

function isLike(line: GridLine, other: GridLine | undefined): boolean {
  return other?.cells.length === line.cells.length;
}

/** Whole puzzles whose cells are parted, and 4x4 ones, whose 16 cells could also be one row of a 16x16. */
function recogniseParted(line: GridLine, ahead: Ahead): readonly string[] | undefined {
  const { cells, text } = line;
  if (cells.length >= 36 && cells.some(Boolean) && cells.every((cell) => !cell || CELL.test(cell))) {
    const filled = cells.at(-1) === "" && SIDES.includes(Math.sqrt(cells.length - 1)) ? cells.slice(0, -1) : cells;
    // Of a puzzle and its solution with a column for each cell, the puzzle is the first half.
    if (filled.length !== 162) return cells.every((cell) => cell === "-") ? undefined : filled;
    const halves = filled.map((cell) => cell || ".").join("");
    checkBeside(halves.slice(0, 81), [halves.slice(81)], line, false);
    return filled.slice(0, 81);
  }
  if (cells.length !== 16 || !cells.some((cell) => cell && cell !== "-")) return undefined;
  for (let distance = 0; distance < 16; distance++) {
    const row = distance === 0 ? line : ahead(distance);
    if (!row || !isLike(line, row)) break;
    if (row.cells.some((cell) => !BLANK.test(cell) && !/^[1-4]$/.test(cell))) {
      return distance > 0 || isLike(line, ahead(1)) || /[^-.*\d]/.test(text) ? undefined : cells;
    }
  }
  return cells;
}
