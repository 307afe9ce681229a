import { splitFields } from "@puzzle-kit/grid";
import { fault, isRemark, type Line, type Lines, quote } from "./lines.js";

export interface Size {
  readonly height: number;
  readonly width: number;
}

/** What a genre's tables hold. */
export interface CellFormat<Cell> {
  /** Ends "… must be". */
  readonly expected: string;
  /** The cell that a token stands for, or `undefined` if it is none. A spreadsheet's empty cell is `""`. */
  read(token: string): Cell | undefined;
  /** Whether a comma may be part of a token. Only a line with no spaces is then CSV. */
  readonly hasCommas?: boolean;
}

const HEADER = /^[\s"]*(\d{1,9})(?:"?[\s,;]+"?| *[x×] *)(\d{1,9})[\s",;]*$/i;
/** The frame of a drawn or a Markdown table. A row of dashes alone is a row of empty cells. */
const RULED = /^\s*(\+[-=+]*[-=]\+|\|( ?:?-{3,}:? ?\|)+|={3,})\s*$/;

/** Whether people write this for an empty cell. */
export function isBlank(token: string): boolean {
  return /^([-._·]?|-1|null|none|nan)$/i.test(token);
}

export function checkSize({ height, width }: Size, max: number, line: number | undefined): void {
  if (Math.min(height, width) >= 1 && Math.max(height, width) <= max) return;
  throw fault(`a board may have 1 to ${max} rows and columns, but this one has ${height} by ${width}`, line);
}

/** Takes the next line if it is "rows columns". */
export function readHeader(lines: Lines, max: number): Size | undefined {
  const match = HEADER.exec(lines.peek()?.text ?? "");
  if (!match) return undefined;
  const size = { height: Number(match[1]), width: Number(match[2]) };
  checkSize(size, max, lines.take()?.line);
  return size;
}

/** A line's tokens: parted by tabs, bars, semicolons, commas or spaces, or else run together. */
export function tokensOf(text: string, hasCommas = false, width?: number): string[] {
  const bare = text.replace(/^ *(\w+ *= *)?\[+|\]+[,;]? *$/g, "").replace(/^ *\|(.*)\| *$/, "$1");
  const isCsv = !hasCommas || !/[^,\s] +[^,\s]/.test(bare.trim());
  const separator = ["\t", ";", ...(isCsv ? [","] : []), "|"].find((mark) => bare.includes(mark));
  const words = bare.trim().split(/\s+/);
  const fields = separator ? splitFields(bare.replaceAll("'", '"'), separator) : words;
  // Spaces part the cells, and a tab or a bar only lays them out.
  const isLaidOut = separator && fields.some((field) => /\S\s+\S/.test(field));
  if (isLaidOut) return fields.flatMap((field) => field.split(/\s+/).filter(Boolean));
  while (width !== undefined && fields.length > width && fields.at(-1) === "") fields.pop();
  const tokens = fields.length === 2 && /^\s*".*",\s*$|^\s*'.*',\s*$/.test(bare) ? fields.slice(0, 1) : fields;
  const plain = tokens.map((token) => token.replace(/^["']|["']$/g, "").replace(/^(-?\d+)\.0$/, "$1"));
  return plain.length === 1 && width !== 1 ? [...plain[0]] : plain;
}

/**
 * Takes one table. With a `size` it is that many rows, whatever empty lines lie between them. Without, it ends at an
 * empty line, a remark or a header.
 */
export function readTable<Cell>(lines: Lines, format: CellFormat<Cell>, max: number, size?: Size): Cell[][] {
  const rows: Cell[][] = [];
  const above = lines.last;
  const opening = lines.peek();
  const split = ({ text }: Line, width?: number): string[] => tokensOf(text, format.hasCommas, width);
  const cellsOf = (tokens: readonly string[], row: number, line: number): Cell[] =>
    tokens.map((token, column) => {
      const cell = format.read(token);
      if (cell !== undefined) return cell;
      throw fault(`row ${row + 1}, column ${column + 1} must be ${format.expected}, but is ${quote(token)}`, line);
    });
  /** A row with a slip in it may look like a title, and must not be skipped as one. */
  const isRow = (line: Line, width: number): boolean => {
    const tokens = split(line, width);
    const known = tokens.filter((token) => format.read(token) !== undefined);
    return tokens.length === width && known.length * 2 > width;
  };

  let width = size?.width;
  for (let next = opening; next && rows.length !== size?.height; next = lines.peek()) {
    const tokens = split(next, width);
    const isOver = size ? next.afterGap && tokens.length !== width : next.afterGap || HEADER.test(next.text);
    if (isOver && rows.length > 0 && (!size || HEADER.test(next.text))) break;
    const isSkipped = RULED.test(next.text) || (isRemark(next) && !isRow(next, width ?? tokens.length));
    if (isSkipped && !size && rows.length > 0 && !RULED.test(next.text) && !/^\s*(#|\/\/)/.test(next.text)) break;
    lines.take();
    if (isSkipped) continue;
    width ??= tokens.length;
    checkSize({ height: rows.length + 1, width }, max, next.line);
    const cells = cellsOf(tokens, rows.length, next.line);
    if (cells.length !== width) {
      const why = size ? `a board of ${size.height} rows and ${width} columns` : "like the first, each row";
      const needs = size ? `a row of ${why} needs` : `${why} needs`;
      throw fault(`${needs} ${width} cells, but this one has ${cells.length}; write "-" for an empty cell`, next.line);
    }
    rows.push(cells);
  }
  if (rows.length === 0 || (size && rows.length < size.height)) {
    const expected = size ? `${size.height} rows` : "a board";
    throw fault(
      `expected ${expected}, but found ${rows.length === 0 ? "none" : `only ${rows.length}`}`,
      lines.last?.line,
    );
  }
  if (!size && above && !opening?.afterGap && isRemark(above) && isRow(above, rows[0].length)) {
    cellsOf(split(above, width), 0, above.line);
  }
  return rows;
}

/** Takes a puzzle that is one table, under a header or not. */
export function readGrid<Cell>(lines: Lines, format: CellFormat<Cell>, max: number): Cell[][] {
  return readTable(lines, format, max, readHeader(lines, max));
}

/** Refuses a row that follows a finished board, which would otherwise pass for a puzzle of its own. */
export function checkEnd(lines: Lines): void {
  const next = lines.peek();
  if (!next || next.afterGap || isRemark(next) || HEADER.test(next.text)) return;
  if (RULED.test(next.text)) lines.take();
  else throw fault(`the board is complete, but ${quote(next.text)} follows; is its header right?`, next.line);
}
