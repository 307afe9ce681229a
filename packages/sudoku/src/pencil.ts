// Pencil marks: grids of candidates, Sukaku's 729 places, and HoDoKu's library lines.
import { type Choice, range } from "@puzzle-kit/core";
import type { Grid, GridLine } from "@puzzle-kit/grid";
import type { Ahead } from "./format.js";
import { boxOf, cellName, invalid, SIDES, type SudokuSpec } from "./spec.js";

/** A row whose `cells` have only the placed digits. */
interface PencilRow extends GridLine {
  /** The digits that each cell may still take, where it has pencil marks. */
  readonly candidates?: readonly (string | undefined)[];
}

interface Board {
  readonly rows: readonly PencilRow[];
  readonly lines: number;
}

const DIGITS = "123456789";
const WORD = /[^\s,;"|!│┃║]+/g;
/** One place for each digit. */
const PLACES = /^[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]$/;
const BRACKETED = /^[[{(](\d+)[\]})]$/;
const HODOKU = /^\s*:\d{4}(?:-\w+)?:\w*:([+.\d]{81,})(?::([\d ]*))?/;

/**
 * The board with pencil marks that starts on a line. In a player's own marks some cells may be left blank. In a puzzle
 * none may, and four must be open, unless the candidates are in brackets: two digits together could be a slip.
 */
export function readPencilled(line: GridLine, ahead: Ahead, isPlayers: boolean): Board | undefined {
  const { text } = line;
  const library = HODOKU.exec(text);
  if (library) return readLibrary(line, library[1], library[2] ?? "", isPlayers);
  // Most lines show at once that they are a plain puzzle, or a row of one.
  if (text.length < 729 && /[.\d]{16}|^[.\d]+$|^(?:[.\d][ ,;\t]){80}/.test(text)) return undefined;
  const sukaku = text.length >= 729 ? /(?<![.\d])[.\d]{729}(?![.\d])/.exec(text)?.[0] : undefined;
  const first = sukaku?.match(/.{9}/g) ?? text.match(WORD) ?? [];
  const isWhole = first.length > 16;
  const side = isWhole ? Math.sqrt(first.length) : first.length;
  if (side > 9 || !SIDES.includes(side)) return undefined;
  const misplaced = sukaku ? first.findIndex((word) => !PLACES.test(word) || !/[1-9]/.test(word)) : -1;
  if (misplaced >= 0) {
    const where = cellName(9, misplaced);
    throw invalid(`a Sukaku has each candidate in its own place, but ${where} is "${first[misplaced]}"`, line.line);
  }
  const isBlank = (word: string) => /^[-.0*_]$/.test(word);
  const digitsOf = (word: string) => (PLACES.test(word) ? word.replace(/[.0]/g, "") : word.replace(BRACKETED, "$1"));
  const rises = (word: string) => /^(?=.)1?2?3?4?5?6?7?8?9?$/.test(digitsOf(word));
  // In a large Sudoku, or a line of whole rows, digits that do not rise are no candidates.
  const isCell = (word: string) => isBlank(word) || rises(word) || (isPlayers && /^[1-9]{2,3}$/.test(word));
  if (!first.every(isCell)) return undefined;
  const lines: (GridLine | undefined)[] = [];
  let taken = 0;
  while (lines.length < side) {
    const next = isWhole ? line : ahead(taken++);
    if (!/^(?=.*---)[-| ]*$/.test(next?.text ?? "") || taken > 2 * side) lines.push(next);
  }
  const words = lines.map((each, row) =>
    isWhole ? first.slice(row * side, (row + 1) * side) : (each?.text.match(WORD) ?? []),
  );
  const all = words.flat();
  const open = all.filter((word) => word.length > 1).length;
  const maySlip = (open < 4 || all.some(isBlank)) && !all.some((word) => BRACKETED.test(word));
  if (open === 0 || (maySlip && !isPlayers)) return undefined;
  const bad = words.findIndex((row) => row.length !== side || !row.every(isCell));
  if (bad >= 0) {
    if (all.filter((word) => word.length > 1 && rises(word)).length < side || all.some(isBlank)) return undefined;
    const wanted = `a row of pencil marks needs ${side} cells, each with its digits in rising order`;
    throw invalid(wanted, (lines[bad] ?? line).line);
  }
  const isOpen = (word: string) => digitsOf(word).length > 1 || BRACKETED.test(word);
  const plain = (word: string) => (isOpen(word) || isBlank(word) ? "." : digitsOf(word));
  const rows = words.map((row, index): PencilRow => {
    const { line, text, above } = lines[index] as GridLine;
    const stray = row.find((word) => [...digitsOf(word)].some((digit) => Number(digit) > side));
    if (stray)
      throw invalid(`this ${side}x${side} Sudoku uses 1 to ${side}, but row ${index + 1} has "${stray}"`, line);
    const candidates = row.map((word) => (isOpen(word) ? digitsOf(word) : undefined));
    // Candidates make the spaces uneven, so only bars can show the boxes.
    return { line, above, text: text.replace(WORD, plain).replace(/ +/g, " "), cells: row.map(plain), candidates };
  });
  return { rows, lines: isWhole ? 1 : taken };
}

/** A plus marks a digit that the player has placed. A deleted candidate is its digit, row and column. */
function readLibrary({ line, text }: GridLine, board: string, deleted: string, isPlayers: boolean): Board {
  const written = board.match(/\+?[.\d]/g) ?? [];
  if (written.length !== 81) throw invalid(`a HoDoKu line needs 81 cells, but this one has ${written.length}`, line);
  const crossed: string[] = isPlayers ? (deleted.match(/\d+/g) ?? []) : [];
  const stray = crossed.find((word) => !/^[1-9]{3}$/.test(word));
  if (stray) throw invalid(`a deleted candidate is its digit, row and column, but this is ${stray.slice(0, 9)}`, line);
  const rows = range(9).map((row) => {
    const cells = written
      .slice(row * 9, row * 9 + 9)
      .map((cell) => (cell[0] !== "+" ? cell : isPlayers ? cell[1] : "."));
    const left = (column: number) =>
      [...DIGITS].filter((digit) => !crossed.includes(`${digit}${row + 1}${column + 1}`));
    return { line, text, cells, candidates: range(9).map((column) => left(column).join("")) };
  });
  return { rows, lines: 1 };
}

/** What a grid's pencil marks rule out, beyond what its `placed` digits plainly do. */
export function crossedOut({ rows }: Grid, spec: SudokuSpec, placed: readonly Choice[]): Choice[] {
  if (!(rows[0] as PencilRow).candidates) return [];
  const side = rows.length;
  const sees = (cell: number, other: number) =>
    cell % side === other % side ||
    Math.floor(cell / side) === Math.floor(other / side) ||
    boxOf(spec, cell) === boxOf(spec, other);
  return rows.flatMap(({ candidates = [] }: PencilRow, row) =>
    candidates.flatMap((digits, column) => {
      const cell = row * side + column;
      const isPlain = (value: number) =>
        placed.some(([other, digit]) => other === cell || (digit === value && sees(cell, other)));
      const gone = range(1, side + 1).filter((value) => digits && !digits.includes(`${value}`) && !isPlain(value));
      return gone.map((value): Choice => [cell, value]);
    }),
  );
}
