import { type Grid, type GridLine, splitFields } from "@puzzle-kit/grid";
import type { Ahead } from "./notations.js";

export const STAR = /^[*★☆⭐🌟♛♕👑]$/u;
export const CROSS = /^[×✕✗❌#]$/u;
export const BLANK = /^[-._·]?$/;

/** A board with a player's marks on it, which is no puzzle. */
export interface PlayerRow extends GridLine {
  readonly isPlayers?: true;
}

/** The rows from here on, if each cell is a mark or has the label that it has in `puzzle`, and they are no new puzzle. */
export function readPlayers(ahead: Ahead, puzzle: Grid): PlayerRow[] | undefined {
  const size = puzzle.rows.length;
  const rows: PlayerRow[] = [];
  for (const { cells: labels } of puzzle.rows) {
    const row = ahead(rows.length);
    const separator = row && /[,;\t]/.exec(row.text)?.[0];
    const cells = separator && row.cells.length < size ? splitFields(row.text, separator) : (row?.cells ?? []);
    const isMark = (cell: string, column: number) =>
      cell === labels[column] || /^[QqXx01]$/.test(cell) || [STAR, CROSS, BLANK].some((mark) => mark.test(cell));
    if (!row || cells.length !== size || !cells.every(isMark)) return undefined;
    rows.push({ line: row.line, text: row.text, cells, isPlayers: true });
  }
  const all = rows.flatMap(({ cells }) => cells);
  const changes = all.filter((cell, index) => cell !== puzzle.rows[Math.floor(index / size)].cells[index % size]);
  // Zeros and ones are marks only on a board of nothing else.
  if (changes.some((cell) => /[01]/.test(cell)) && all.some((cell) => !/[01]/.test(cell))) return undefined;
  return changes.length > 0 && new Set(all).size !== size ? rows : undefined;
}
