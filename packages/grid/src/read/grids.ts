import { fault, quote } from "../fault.js";
import { Cursor } from "./cursor.js";
import type { Line } from "./lines.js";
import { checkNotRow } from "./skipped.js";
import { checkCells, readSquare, tooLarge } from "./square.js";
import type { Grid, GridFormat, GridLine } from "./types.js";
import { checkStatedSize, isNumberedTitle } from "./unwrap/titles.js";
import { unwrap } from "./unwrap/unwrap.js";

/**
 * Reads the boards in a pasted text, lazily and in linear time. Cells may be run together, or parted by spaces,
 * commas, semicolons, tabs or bars, and may be quoted. An emoji is one cell. Line ends of any kind, a byte-order mark,
 * titles, comments and ruled lines change nothing. In a text of one line, `/` stands for a line break.
 *
 * @throws `INVALID_INPUT`, with the line, on reaching a board that is malformed or ambiguous, or if there is none. A
 * title or a comment that could be a board is refused too.
 * @example
 * ```ts
 * import { readGrids } from "@puzzle-kit/grid";
 *
 * const format = { name: "board", cell: /^[Q.#]$/, blank: /^\.$/, square: true, max: 100 };
 * const [board] = readGrids("My puzzle\nQ . .\n. . #\n. . .", format);
 * console.log(board.rows[1].line, board.rows[1].cells.join("")); // 3 ..#
 * ```
 */
export function* readGrids(text: string, format: GridFormat): IterableIterator<Grid> {
  const cursor = new Cursor(text, format);
  const opening = cursor.peek();
  let size: Line | undefined;
  let last: GridLine | undefined;
  // A number just below a board, and as wide as it, is a row too many.
  const isSpareRow = ({ line, text, cells, afterGap }: Line) =>
    !afterGap && last && line - last.line < 2 && cells.length === last.cells.length && /^\d+$/.test(text);
  const ahead = (distance: number) => cursor.peek(distance);
  while (cursor.peek()) {
    if (format.unwrap) unwrap(cursor, format);
    const line = cursor.peek() as Line;
    const known = format.recognise?.(line, ahead);
    let rows: readonly GridLine[] = [];
    if (typeof known === "object" && "rows" in known) {
      rows = known.rows;
      for (let count = 0; count < Math.max(known.lines, 1) && cursor.peek(); count++) cursor.take();
    } else if (typeof known === "object") {
      cursor.take();
      rows = fold(line, known, format);
    } else if (
      !known &&
      format.unwrap &&
      (line.source.isCode || (isNumberedTitle(cursor, format) && !isSpareRow(line)))
    ) {
      size = line;
      cursor.take(true);
    } else if (known || line.isTitle) {
      const below = format.square || known ? undefined : cursor.peek(1);
      if (!format.square && !known) checkNotRow(line, below?.afterGap ? undefined : below, format);
      cursor.take(true);
    } else rows = format.square ? readSquare(cursor, format) : readBlock(cursor, format);
    if (rows.length === 0) continue;
    if (size) checkStatedSize(size, rows.length);
    size = undefined;
    last = rows.at(-1);
    yield { rows, heading: cursor.takeHeading() };
  }
  cursor.finish();
  if (!last) {
    throw fault(`expected a size or a ${format.name}, but found ${opening ? quote(opening.text) : "nothing"}`);
  }
}

function fold({ line, text }: GridLine, cells: readonly string[], format: GridFormat): GridLine[] {
  const side = Math.round(Math.sqrt(cells.length));
  if (side > format.max) throw tooLarge(format, line);
  if (side * side !== cells.length) {
    throw fault(`a ${format.name} on one line needs ${side * side} cells, but this one has ${cells.length}`, line);
  }
  checkCells(cells, line, format);
  const rows: GridLine[] = [];
  for (let start = 0; start < cells.length; start += side)
    rows.push({ line, text, cells: cells.slice(start, start + side) });
  return rows;
}

/** The rows up to the next empty line or title, less the bare separators above and below them. */
function readBlock(cursor: Cursor, format: GridFormat): GridLine[] {
  const rows: GridLine[] = [];
  let height = 0;
  let last: Line | undefined;
  for (let next = cursor.peek(); next && !next.isTitle; next = cursor.peek()) {
    if (next.afterGap && rows.length > 0) break;
    const { line, text, cells } = next;
    checkCells(cells, line, format);
    cursor.take();
    last = next;
    if (cells.some(Boolean)) height = rows.push({ line, text, cells });
    else if (rows.length > 0 && rows.length <= format.max && format.blank) rows.push({ line, text, cells });
    if (height > format.max || cells.findLastIndex(Boolean) >= format.max) throw tooLarge(format, line);
  }
  const below = cursor.peek();
  if (!below) cursor.assertEnd();
  else if (below.isTitle && !below.afterGap) checkNotRow(below, last, format);
  return rows.slice(0, height);
}
