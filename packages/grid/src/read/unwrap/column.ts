import { fault } from "../../fault.js";
import type { Cursor } from "../cursor.js";
import type { Line } from "../lines.js";
import type { GridFormat } from "../types.js";
import { isSide, LEAST_SIDE, MOST_SIDE } from "./sides.js";

/** Folds a board that has one cell to a line, as a web page's table has once it is copied. */
export function foldColumn(cursor: Cursor, format: GridFormat): void {
  const { cell, blank, name } = format;
  const cellOf = ({ text }: Line) => text.replace(/^\s*"?|"?[\s,]*$/g, "");
  const isBlank = (line: Line) => blank?.test(cellOf(line));
  const all = cursor.run(MOST_SIDE ** 2 + 1, (line) => line.text.length < 40 && cell.test(cellOf(line)));
  if (all.length < LEAST_SIDE) return;
  const hasEmptyBlanks = blank?.test(".") && !all.some(isBlank) && all.slice(1).some((line) => line.afterGap);
  // Where blanks are drawn, an empty line may end a board.
  const gap = all.findIndex((line, index) => index > 0 && line.afterGap);
  // Small boards could add up to a large one, but for their few symbols.
  const symbols = new Set(all.filter((line) => !isBlank(line)).map(cellOf)).size;
  const isSmall = gap >= LEAST_SIDE ** 2 && symbols <= Math.round(Math.sqrt(gap));
  const lines = !hasEmptyBlanks && (isSmall || (gap > 25 && isSide(Math.sqrt(gap), format))) ? all.slice(0, gap) : all;
  const cells = hasEmptyBlanks ? withEmptyLines(cursor, lines, format) : lines;
  const side = Math.sqrt(cells?.length ?? 0);
  if (cells && isSide(side, format)) {
    const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
    const textOf = (row: (Line | undefined)[]) => row.map((line) => (line ? cellOf(line) : ".")).join(" ");
    cursor.replace(
      lines.length,
      rows.map((row) => (row.find(Boolean) ?? lines[0]).alone(textOf(row))),
    );
  } else if (lines.length >= LEAST_SIDE ** 2) {
    const cause = hasEmptyBlanks
      ? "an empty line may be a blank cell or padding; write a dot in each blank cell"
      : `${lines.length} cells make no ${name}`;
    throw fault(`this board has one cell to a line, but ${cause}`, lines[0].line);
  }
}

/** Each empty line as a blank cell, provided that the board can start and end in only one place. */
function withEmptyLines(cursor: Cursor, lines: readonly Line[], format: GridFormat): (Line | undefined)[] | undefined {
  const [first, last] = [lines[0].line, lines[lines.length - 1].line];
  const next = cursor.peek(lines.length);
  const [start, end] = [cursor.taken + 1, next ? next.line - 1 : cursor.lastLine];
  const spans = [
    [first, last],
    // Below a title, an empty line at the top could be padding that a trimmed one at the bottom makes up for.
    ...(start === 1 || start === first || end === last ? [[start, end]] : []),
    // An empty last line needs no line end.
    ...(!next && (start === 1 || start === first) ? [[start, end + 1]] : []),
  ].filter(([from, to]) => isSide(Math.sqrt(to - from + 1), format));
  if (spans.length === 0 || lines.some(({ above }) => above)) return undefined;
  const [from, to] = spans[spans.length - 1];
  const byNumber = new Map(lines.map((line) => [line.line, line]));
  return Array.from({ length: to - from + 1 }, (_, index) => byNumber.get(from + index));
}
