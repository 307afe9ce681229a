import { fault, quote } from "../../fault.js";
import type { Cursor } from "../cursor.js";
import type { Line } from "../lines.js";
import type { GridFormat } from "../types.js";
import { isSide, LEAST_SIDE, MOST_SIDE } from "./sides.js";

const BARS = "|│┃║";
/** A row's label, and what parts it from the cells. A bar stays, as the board's frame. */
const ROW_LABEL = /^[ |│┃║]*"?((?:row ?|r)?\d\d?|[a-z])"?(?: *[,;\t]|[:)]|\.(?= )|(?=[ |│┃║]))/i;
const COLUMN_LABEL = /^(?:col(?:umn)?|[cv])?\d\d?$|^[a-z]$/i;

/** Takes away the labels of rows and columns: letters or numbers that count up, or down as a chessboard's ranks do. */
export function dropLabels(cursor: Cursor, format: GridFormat): void {
  const columns = countColumns(cursor.peek());
  if (!(columns > 0 && dropRowLabels(cursor, format, columns)) && !dropRowLabels(cursor, format, 0) && columns > 0) {
    dropHeader(cursor, format, columns);
  }
}

/** `columns` is the number of labels in the header, or 0 where there is none. */
function dropRowLabels(cursor: Cursor, format: GridFormat, columns: number): boolean {
  const top = Math.sign(columns);
  const labelOf = (line: Line | undefined) => (line && ROW_LABEL.exec(line.text)?.[1]) ?? "";
  let last = "";
  const block = cursor.run(2 * MOST_SIDE, (line, index) => {
    if (index < top || (index > 0 && line.isDashed)) return true;
    const before = last;
    last = labelOf(line);
    return last !== "" && (before === "" || follows(before, last));
  });
  const lines = block.slice(top).filter((line) => !line.isDashed);
  const [first] = lines;
  const labels = lines.map(labelOf);
  if (lines.length < (format.square ? LEAST_SIDE : 2) || !isSequence(labels)) return false;
  const isTwice = lines.every(({ text }, row) => endLabel(labels[row]).test(text));
  const strip = (twice: boolean) =>
    lines.map((line, row) => {
      const text = line.text.replace(ROW_LABEL, "");
      return line.rewritten(twice ? text.replace(endLabel(labels[row]), "") : text);
    });
  const below = cursor.peek(block.length);
  const footer = countColumns(below);
  const width = format.square ? lines.length : columns || footer;
  const fits = ({ cells, text }: Line) => cells.length === width || text.match(/[^\s|│┃║]+/g)?.length === width;
  // Between a header and labels a faulty row is surely one, and is best reported without them.
  const isBoard = (rows: Line[]) => (columns ? rows.filter(fits).length * 2 > rows.length : rows.every(fits));
  const rows = [strip(false), ...(isTwice ? [strip(true)] : [])].find(isBoard);
  const isFramed = columns === width && first.text.match(/[|│┃║]/g) !== null;
  if (columns && format.square) checkLabelledSize(block[0], columns, first, strip(false));
  if (width === 0 || (!rows && !isFramed) || (columns && columns !== width)) return false;
  if (!columns && footer !== width) {
    // With no header, the labels may be the first column of a board with one more row, or of one that has lost it.
    const startsAgain = labelOf(below) === labels[0] && labelOf(cursor.peek(block.length + 1)) === labels[1];
    if (!isSide(width, format) || (below?.cells.length === first.cells.length && !startsAgain)) return false;
    if (!format.blank && rows?.some(({ cells }) => cells.some((cell) => labels.includes(cell)))) return false;
  }
  // The next board's header is not this one's footer.
  const opensNext = [1, 2].some((distance) => labelOf(cursor.peek(block.length + distance)) === labels[0]);
  const isRepeated = cursor.peek(block.length + 1)?.text === below?.text;
  const hasFooter = footer === width && (!columns || !opensNext || isRepeated);
  const plain = rows ?? strip(isTwice);
  const titles = plain.filter((line) => line.isTitle);
  if (titles.length === 1) {
    throw fault(`${quote(titles[0].text.trim())} is labelled as a row, but is not one of cells`, titles[0].line);
  }
  const ruled = block.slice(block.indexOf(first), block.findLastIndex((line) => !line.isDashed) + 1);
  cursor.replace(
    block.length + Number(hasFooter),
    ruled.map((line) => plain[lines.indexOf(line)] ?? line),
  );
  return true;
}

/** Labels would pass for the first column of a board that has gained a row or lost a column. */
function checkLabelledSize(header: Line, columns: number, first: Line, rows: readonly Line[]): void {
  const areAll = (width: number) => rows.every(({ cells }) => cells.length === width);
  const hasCorner = header.text.search(/[^\s,;]/) > first.text.search(/[^\s,;]/);
  const cause = rows.length === columns + 1 && areAll(columns) ? `${rows.length} rows` : undefined;
  if (cause || (hasCorner && rows.length === columns && areAll(columns - 1))) {
    const found = cause ?? `${columns - 1} cells after each row's label`;
    throw fault(`this line labels ${columns} columns, but the board below it has ${found}`, header.line);
  }
}

/** Labels of columns alone could be a row, so the board below them must be whole without it, and end there. */
function dropHeader(cursor: Cursor, format: GridFormat, columns: number): void {
  const [header, ...rows] = cursor.run(
    columns + 2,
    (line, index) => index === 0 || (line.cells.length === columns && !line.isTitle),
  );
  if (!format.blank && rows.some(({ cells }) => cells.some((cell) => header.cells.includes(cell)))) return;
  const after = rows[columns];
  const ends =
    !after || after.text === header.text || (after.afterGap && !rows.slice(1, -1).some((row) => row.afterGap));
  if (isSide(columns, format) && rows.length >= columns && ends && !rows[columns - 1].afterGap) cursor.replace(1, []);
}

/** How many columns a line labels, if that is all that it does. Its corner may hold a word, or a slash. */
function countColumns(line: Line | undefined): number {
  if (!line || line.text.length > 8 * MOST_SIDE || !/1[^.\d]{0,16}2[^.\d]{0,16}3|0\W*1\W*2|a\W*b\W*c/i.test(line.text))
    return 0;
  const words = line.text.replace(/col(umn)? /gi, "c").match(/[^\s,;"|│┃║]+/g) ?? [];
  const named = words.slice(Number(/^(?:[a-z]{3,}|.?[\\/].?|\+)$/i.test(words[0] ?? "") && words.length > LEAST_SIDE));
  const labels = named.every((word) => COLUMN_LABEL.test(word)) ? named : [...words.join("")];
  const starts = labels.length > 2 && [0, 1, 101].includes(rank(labels[0]));
  return starts && labels.every((label) => COLUMN_LABEL.test(label)) && isSequence(labels) ? labels.length : 0;
}

function endLabel(label: string): RegExp {
  return new RegExp(`(?:[,;\\t ]|(?<=[${BARS}]))${label}[ ${BARS}]*$`);
}

/** Letters rank from 101, so that none follows a number. */
function rank(label: string): number {
  return /\d/.test(label) ? Number(label.replace(/\D/g, "")) : Number.parseInt(label, 36) + 91;
}

/** Many grids have no row I. */
function follows(label: string, next: string): boolean {
  return Math.abs(rank(next) - rank(label)) === 1 || /^(hj|jh)$/i.test(label + next);
}

function isSequence(labels: readonly string[]): boolean {
  const ranks = labels.map(rank);
  const isRun = labels.every((label, index) => index === 0 || follows(labels[index - 1], label));
  return isRun && new Set(ranks).size === ranks.length && [0, 1, 101].includes(Math.min(...ranks));
}
