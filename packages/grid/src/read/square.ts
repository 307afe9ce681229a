import { fault, quote } from "../fault.js";
import type { Cursor } from "./cursor.js";
import type { Line } from "./lines.js";
import { checkNotEdge, checkSkipped } from "./skipped.js";
import type { GridFormat, GridLine } from "./types.js";

/** Reads the square board that starts at the cursor, or gives no rows if only padding was there. */
export function readSquare(cursor: Cursor, format: GridFormat): GridLine[] {
  const lines: Line[] = [];
  let side = 0;
  let solid = 0;
  let next = cursor.peek();
  for (; next && !next.isTitle && (solid === 0 || solid < side); next = cursor.peek()) {
    if (next.afterGap && solid > 0 && lines.length >= side && isWhole(ownRows(lines, format), side)) break;
    if (!next.isHollow) {
      if (solid === 0 && lines.length > 0 && format.recognise?.(next, (distance) => cursor.peek(distance))) return [];
      if (solid++ === 0) side = findSide(cursor, format);
    }
    // A spreadsheet may export thousands of empty rows.
    if (!next.isHollow || lines.length < 3 * format.max + 100) lines.push(next);
    cursor.take();
  }
  if (!next && solid < side) cursor.assertEnd();
  if (solid === 0) return [];

  const candidates = ownRows(lines, format);
  const drawsBlanks = hasDrawnBlank(lines, format);
  // A sheet with spare columns is as wide as it is high.
  const padded = !drawsBlanks && candidates.every(({ cells }) => cells.at(-1) === "");
  if (padded && format.square === true && candidates.length === side - 1) {
    // The board is not smaller if the title below it is its last row, or the one above it its first.
    if (next?.isTitle) checkSkipped([next], format);
    if (next?.isTitle && !next.afterGap) checkNotEdge(next, side, format);
    if (!lines[0].afterGap) checkNotEdge(cursor.lastSkipped, side, format);
    side--;
  }
  const rows = keepIndices(
    candidates.map((row) => row.isHollow),
    side,
  )?.map((index) => candidates[index]);
  const carriesOn = next && !next.afterGap && !next.isHollow && !next.isTitle;
  const dropsInnerRow = candidates.length - candidates.findIndex((row) => !row.isHollow) > side;
  if (!rows || (carriesOn && dropsInnerRow)) {
    throw fault("an empty row may be blank cells or padding here; write a dot in each blank cell", lines[0].line);
  }
  if (!format.blank) checkFilled(rows, format);
  const trimmed = trimColumns(rows, side, drawsBlanks);
  for (const { cells, line } of trimmed) {
    checkCells(cells, line, format);
    if (cells.length !== side) {
      throw fault(`a ${format.name} row needs ${side} cells, but this one has ${cells.length}`, line);
    }
  }
  if (rows.length < side) {
    const cause = next ? `, before ${quote(next.text)} on line ${next.line}` : "";
    throw fault(
      `a ${format.name} with ${side} columns needs ${side} rows, but this one has ${rows.length}${cause}`,
      rows[0].line,
    );
  }
  return trimmed.map((row, index) => {
    // A hollow line that is no row is a rule of dashes, or a spreadsheet's empty line.
    const before = lines[lines.indexOf(rows[index]) - 1];
    const above = before && before !== rows[index - 1] ? before.text.replace(/^[^-]*$/, "") : rows[index].above;
    return above === undefined ? row : { ...row, above };
  });
}

/** Without blanks, only a whole column can be padding: dropping one empty cell would shift the rest of its row. */
function checkFilled(rows: readonly Line[], { name }: GridFormat): void {
  const width = rows[0].fields.length;
  const isEven = rows.every(({ fields }) => fields.length === width);
  const widest = Math.max(...rows.map(({ cells }) => cells.length));
  const isUsed = (place: number) => rows.filter(({ fields }) => fields[place]).length * 2 >= rows.length;
  for (const [row, { fields, cells, line }] of rows.entries()) {
    // Uneven rows that are all full are merely aligned with spare separators.
    if (fields.length === cells.length || (!isEven && cells.length === widest)) continue;
    const column = fields.filter((_, place) => isUsed(place)).indexOf("");
    if (column >= 0) throw fault(`row ${row + 1}, column ${column + 1} is empty, but a ${name} has no blanks`, line);
  }
}

export function checkCells(cells: readonly string[], line: number, format: GridFormat): void {
  // Most of a long file's cells are blanks, so a run of equal cells is tested once.
  const column = cells.findIndex(
    (cell, at) => (at === 0 || cell !== cells[at - 1]) && cell !== "" && !format.cell.test(cell),
  );
  if (column >= 0) throw fault(`${quote(cells[column])} in column ${column + 1} is not a ${format.name} cell`, line);
}

function hasDrawnBlank(lines: readonly Line[], { blank }: GridFormat): boolean {
  return lines.some((line) => !line.isHollow && line.cells.some((cell) => cell !== "" && blank?.test(cell)));
}

/** Leaves out each hollow line that is written in a way that the board's other rows do not use for blanks. */
function ownRows(lines: readonly Line[], format: GridFormat): Line[] {
  const solid = lines.filter((line) => !line.isHollow);
  if (solid.length === lines.length) return solid;
  const marks = new Set(solid.flatMap((line) => line.cells));
  if (hasDrawnBlank(solid, format)) marks.delete("");
  const widths = new Set(solid.map((line) => line.cells.length));
  return lines.filter(({ cells, isHollow }) => !isHollow || (widths.has(cells.length) && marks.has(cells[0])));
}

function isWhole(rows: readonly Line[], side: number): boolean {
  const hollow = rows.map((row) => row.isHollow);
  return keepIndices(hollow, side)?.length === side;
}

/** The side that the first rows agree on, so that a slip in the very first one is reported there. */
function findSide(cursor: Cursor, format: GridFormat): number {
  const first = cursor.peek() as Line;
  const [own, second, third] = [0, 1, 2].map((distance) => {
    const line = cursor.peek(distance);
    if (!line || line.isHollow || (distance > 0 && (line.afterGap || line.isTitle))) return 0;
    return (hasDrawnBlank([line], format) ? line.cells.filter(Boolean) : line.cells).length;
  });
  const width = second > 0 && second === third ? second : own;
  if (typeof format.square === "object") {
    const sides = format.square;
    const side = first.cells.includes("") ? sides.findLast((side) => side <= width) : undefined;
    const nearest =
      side ?? sides.find((side) => side === width) ?? sides.findLast((side) => Math.abs(side - width) < 2);
    if (nearest) return nearest;
    checkCells(first.cells, first.line, format);
    throw fault(
      `a ${format.name} row needs ${sides.slice(0, -1).join(", ")} or ${sides.at(-1)} cells, but this one has ${width}`,
      first.line,
    );
  }
  if (width > format.max) throw tooLarge(format, first.line);
  return width;
}

export function tooLarge({ name, max }: GridFormat, line: number): Error {
  return fault(`a ${name} may have at most ${max} rows and ${max} columns`, line);
}

function trimColumns(rows: readonly Line[], side: number, drawsBlanks: boolean): GridLine[] {
  const width = rows[0].cells.length;
  const even = width > side && rows.every(({ cells }) => cells.length === width);
  const kept = even
    ? keepIndices(
        rows[0].cells.map((_, column) => rows.every(({ cells }) => !cells[column])),
        side,
      )
    : [];
  if (!kept) {
    throw fault("an empty column may be blank cells or padding here; write a dot in each blank cell", rows[0].line);
  }
  return rows.map(({ line, text, cells }) => {
    if (even) return { line, text, cells: kept.map((column) => cells[column]) };
    return { line, text, cells: drawsBlanks && cells.length > side ? cells.filter(Boolean) : cells };
  });
}

/**
 * Which rows or columns are the board, where some are empty and there are more than `side`. Gives `undefined` if
 * the board would depend on which of the empty ones are dropped.
 */
function keepIndices(empty: readonly boolean[], side: number): number[] | undefined {
  const all = empty.map((_, index) => index);
  const filled = all.filter((index) => !empty[index]);
  if (all.length <= side) return all;
  if (filled.length >= side) return filled;
  const [first, last] = [filled[0], filled[filled.length - 1]];
  if (last - first >= side) return undefined;
  if (first === 0 || last - first === side - 1) return all.slice(first, first + side);
  return last === all.length - 1 ? all.slice(-side) : undefined;
}
