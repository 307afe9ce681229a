import { type PuzzleLink, readLink } from "@puzzle-kit/grid";
import { nameCell, rowsOf } from "../board.js";
import { fault, quote } from "./lines.js";
import type { CellFormat } from "./table.js";

/** The rows of an address whose body is a clue or a blank for each cell, and nothing else. */
export function gridOfLink<Cell>(
  address: string,
  genre: Parameters<typeof readLink>[1],
  cluesOf: (link: PuzzleLink) => (number | "?" | null)[],
  format: CellFormat<Cell>,
): Cell[][] {
  const link = readLink(address, genre);
  if (!link) throw fault(`${quote(address)} is no whole address: it lacks the board's size`, genre.line);
  const clues = cluesOf(link);
  link.end();
  const cells = clues.map((clue, at) => {
    const cell = format.read(String(clue ?? "-"));
    if (cell !== undefined) return cell;
    throw fault(`${nameCell(link.width, at)} of this link must be ${format.expected}, but is ${clue}`, genre.line);
  });
  return rowsOf(cells, link.width);
}
