import type { GridFormat, GridLine } from "@puzzle-kit/grid";
import { invalid, SIDES } from "./spec.js";

export const BLANK = /^[-.0*_?xX·•]?$/;
const CELL = /^(1[0-6]|0[1-9]|[-.0-9*_?xX·•A-Pa-g])$/;
const PLAIN_LINE = /^[-.0-9*]{81}$/;
const PUZZLE_COLUMN = /^(puzzle|quiz|question|problem|givens?|clues|sudoku|board|grid|mission)(s|zes)?$/i;
/** A date, a serial number or a word, which could otherwise pass for a row. */
const CELLS_ONLY_TITLE = /^\W*\d{4}([-./])\d\d\1\d\d\W*$|^\d{1,3}[.):]?$|^[a-w]{1,15}$/i;
/** Longer than any row whose cells are run together. */
const LONG_FIELD = 24;

type Ahead = (distance: number) => GridLine | undefined;

/** The format for one text: it remembers which column a header gave the puzzles. */
export function sudokuFormat(): GridFormat {
  let puzzleColumn = -1;
  let inTable = false;
  const recognise = (line: GridLine, ahead: Ahead): readonly string[] | "heading" | undefined => {
    const { text } = line;
    if (PLAIN_LINE.test(text)) return text.split("");
    const fields = fieldsOf(text);
    const hasPuzzle = fields.some(looksLikePuzzle) || /^[-.*\d]{16}$/.test(fields[puzzleColumn] ?? "");
    const column = fields.findIndex((field) => PUZZLE_COLUMN.test(field));
    if (column >= 0 && fields.filter(Boolean).length > 1 && !hasPuzzle) {
      [puzzleColumn, inTable] = [column, false];
      return "heading";
    }
    // Once a table has begun, a record that was skipped would shift every result after it.
    if (puzzleColumn >= 0 && fields.length > 1 && (hasPuzzle || (inTable && fields.some(Boolean)))) {
      inTable = true;
      return cellsOfPuzzle(fields[puzzleColumn] ?? "", line);
    }
    if (/(^|[,;\t"])\d[.,]\d+e\+?[1-9]\d+\b/i.test(text)) throw roundedAway(line);
    // Beside a puzzle may stand its name, its rating or its solution, which has no blanks.
    const words = text.split(/[\s,;:"']+/).filter(looksLikePuzzle);
    if (words.length > 0) return cellsOfPuzzle(words.find((word) => /[^1-9A-G]/.test(word)) ?? words[0], line);
    if (CELLS_ONLY_TITLE.test(text) && !isLike(line, ahead(1))) return "heading";
    return recogniseSmall(line, ahead);
  };
  return { name: "Sudoku", cell: CELL, blank: BLANK, square: SIDES, max: 16, recognise };
}

function fieldsOf(text: string): string[] {
  return (text.match(/(?<=^|[,;\t]) *("[^"]*"|[^,;\t]*)/g) ?? []).map((field) => field.replace(/["']/g, "").trim());
}

/** Mostly cells, so that a puzzle with a slip in it is reported rather than taken for a title. */
function looksLikePuzzle(word: string): boolean {
  if (word.length < LONG_FIELD || (word.length !== 81 && /^([-*_])\1+$/.test(word))) return false;
  return word.replace(/[-.0-9*_?xX·•A-P]/g, "").length * 5 < word.length && !/^[|│┃].*[|│┃]$/.test(word);
}

function cellsOfPuzzle(field: string, line: GridLine): string[] {
  if (/^\d[.,]\d+e\+?\d+$/i.test(field)) throw roundedAway(line);
  const cells = [...field.replace(/[\s|]/g, "")];
  if (SIDES.some((side) => side * side === cells.length)) return cells;
  const needed = cells.length > 160 ? 256 : cells.length > 45 ? 81 : "16, 36, 81 or 256";
  const cause = /^[1-9]\d{69,79}$/.test(field) ? "; a spreadsheet may have dropped its leading zeros" : "";
  throw invalid(`a Sudoku on one line needs ${needed} cells, but this one has ${cells.length}${cause}`, line.line);
}

function roundedAway({ line }: GridLine): Error {
  return invalid("a spreadsheet has rounded this Sudoku to a number with an exponent; save the column as text", line);
}

function isLike(line: GridLine, other: GridLine | undefined): boolean {
  return other?.cells.length === line.cells.length;
}

/** Whole puzzles whose cells are parted, and 4x4 ones, whose 16 cells could also be one row of a 16x16. */
function recogniseSmall(line: GridLine, ahead: Ahead): readonly string[] | undefined {
  const { cells, text } = line;
  if (cells.length >= 36 && cells.some(Boolean) && cells.every((cell) => !cell || CELL.test(cell))) {
    const filled = cells.at(-1) === "" && SIDES.includes(Math.sqrt(cells.length - 1)) ? cells.slice(0, -1) : cells;
    // Of a puzzle and its solution with a column for each cell, the puzzle is the first half.
    return filled.length === 162 ? filled.slice(0, 81) : cells.every((cell) => cell === "-") ? undefined : filled;
  }
  const record = /(?:^|[,;:\s"])([-.*0-4]{16})"?[,;:\t ]+\S|[,;:\t] *"?([-.*0-4]{16})"?$/.exec(text);
  if (record) return [...(record[1] ?? record[2])];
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
