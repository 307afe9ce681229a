import type { GridLine } from "@puzzle-kit/grid";
import { invalid, SIDES } from "./spec.js";

/** Longer than any row whose cells are run together. */
const LONG_FIELD = 24;
const ORNAMENT = /^([-*_])\1+$/;
const UUID = /^\w{8}(-\w{4}){3}-\w{12}$/;
/** What a spreadsheet makes of a solution that it takes for a number. */
const NUMBER = /^\d[.,]\d+e\+?\d+$|^[1-9]+\.0+$|^[1-9]{3}([.,][1-9]{3})+$/i;

/** Mostly cells, so that a puzzle with a slip in it is reported rather than taken for a title. */
export function looksLikePuzzle(word: string): boolean {
  if (word.length < LONG_FIELD || (word.length !== 81 && ORNAMENT.test(word)) || UUID.test(word)) return false;
  return word.replace(/[-.0-9*_?xX·•A-P]+/g, "").length * 5 < word.length && !/^[|│┃].*[|│┃]$/.test(word);
}

export function isSmallPuzzle(word: string): boolean {
  return /^[-.0-4*_?xX·•]{16}$/.test(word) && !ORNAMENT.test(word);
}

/** A line's words, where the parts of a link are words too. */
export function wordsOf(text: string): string[] {
  return text
    .replace(/\b(https?:\/\/|www\.)[^\s,;"]+/g, (link) => link.replace(/[/?#]/g, " "))
    .split(/[\s,;:"'=&()[\]{}<>]+/)
    .filter(Boolean);
}

/** In a 16x16, 0 may be a symbol, and then it appears once in each row at most. */
function blanksOf(word: string): string {
  return word.length > 160 && word.split("0").length <= 17 ? ".-*_?xX·•" : "0.-*_?xX·•";
}

export function hasBlanks(word: string): boolean {
  return [...blanksOf(word)].some((blank) => word.includes(blank));
}

/** Whether a board has all of a puzzle's clues, as its solution does. */
function keepsClues(board: string, puzzle: string): boolean {
  if (board.length !== puzzle.length) return false;
  const blanks = blanksOf(puzzle);
  for (let cell = 0; cell < puzzle.length; cell++) {
    if (board[cell] !== puzzle[cell] && !blanks.includes(puzzle[cell])) return false;
  }
  return true;
}

/**
 * Beside a puzzle may stand its name, its rating and its solution, but no other puzzle. Under a header that names the
 * puzzles' column, any full grid is a solution, even a wrong one, and a game in progress or a
 * mask of 0s and 1s may stand there too.
 */
export function checkBeside(puzzle: string, others: readonly string[], { line }: GridLine, inTable: boolean): void {
  const isRival = (word: string) => {
    const isWhole = isSmallPuzzle(word) || (word.length >= 36 && looksLikePuzzle(word));
    if (!isWhole || NUMBER.test(word)) return false;
    if (!hasBlanks(word)) return !inTable && !keepsClues(word, puzzle);
    return !inTable || (/[2-9A-P]|\.1|1\./.test(word) && !keepsClues(word, puzzle));
  };
  // A second puzzle may also be damaged, or parted into its rows.
  const pieces = others.filter((word) => !isSmallPuzzle(word) && word.length < 36).join("");
  const runs = pieces.replace(/[\s|/]/g, "").match(/[-.\d*_]{14,}/g) ?? [];
  if (others.some(isRival) || runs.some((run) => /([-.*_])\1\d.*\1\1|\d([-.*_])\2+\d/.test(run))) {
    throw invalid("this line has a second grid, which is no solution of the first; give each Sudoku a line", line);
  }
}

export function cellsOfPuzzle(field: string, line: GridLine): string[] {
  if (/^\d[.,]\d+e\+?\d+$/i.test(field)) throw roundedAway(line);
  const cells = /^[\d.]*$/.test(field) ? field.split("") : [...field.replace(/[\s|]/g, "")];
  if (SIDES.some((side) => side * side === cells.length)) return cells;
  const needed = cells.length > 160 ? 256 : cells.length > 45 ? 81 : "16, 36, 81 or 256";
  const cause = /^[1-9]\d{69,79}$/.test(field) ? "; a spreadsheet may have dropped its leading zeros" : "";
  throw invalid(`a Sudoku on one line needs ${needed} cells, but this one has ${cells.length}${cause}`, line.line);
}

export function roundedAway({ line }: GridLine): Error {
  return invalid("a spreadsheet has rounded this Sudoku to a number with an exponent; save the column as text", line);
}
