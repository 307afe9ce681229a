import { splitFields } from "@puzzle-kit/grid";
import { takeLabels } from "./labels.js";
import { fault, isComment, isElsewhere, isRemark, type Line, type Lines, quote } from "./lines.js";
import { checkNoHoles, checkNotEdge } from "./spacing.js";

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

const HEADER = /^ *"?(\d{1,9})"?(?: *[\t,;x×] *| +)"?(\d{1,9})"?((?: *[\t,;](?:"")?)*) *$/i;

/** Whether people write this for an empty cell. */
export function isBlank(token: string): boolean {
  return /^([-._·]?|-1|null|none|nan)$/i.test(token);
}

export function checkSize({ height, width }: Size, max: number, line: number | undefined): void {
  if (Math.min(height, width) >= 1 && Math.max(height, width) <= max) return;
  throw fault(`a board may have 1 to ${max} rows and columns, but this one has ${height} by ${width}`, line);
}

/** A spreadsheet pads a header to the table's width. With other padding it is a row that starts with two clues. */
function sizeIn(line: Line | undefined): Size | undefined {
  const match = HEADER.exec(line?.text ?? "");
  if (!match) return undefined;
  const size = { height: Number(match[1]), width: Number(match[2]) };
  const padding = match[3].replace(/[ "]/g, "").length;
  return padding === 0 || padding === size.width - 2 ? size : undefined;
}

/** Takes the next line if it is "rows columns". */
export function readHeader(lines: Lines, max: number): Size | undefined {
  const size = sizeIn(lines.peek());
  if (size) checkSize(size, max, lines.take()?.line);
  return size;
}

/** A line's tokens: parted by tabs, bars, semicolons, commas or spaces, or else run together. */
export function tokensOf(text: string, hasCommas = false, width?: number): string[] {
  const bare = text.replace(/^ *(\w+ *= *)?\[+|\]{1,3}[,;]? *$/g, "").replace(/^ *\|(.*)\| *$/, "$1");
  const isCsv = !hasCommas || !(/["'\\]/.test(bare) ? /[^,\s] +[^,\s]/ : / /).test(bare.trim());
  const separator = ["\t", ";", ...(isCsv ? [","] : []), "|"].find((mark) => bare.includes(mark));
  const words = bare.trim().split(/\s+/);
  const fields = separator ? splitFields(bare.replaceAll("'", '"'), separator) : words;
  // Spaces part the cells, and a tab or a bar only lays them out.
  const isLaidOut = separator && fields.some((field) => /\S\s+\S/.test(field));
  if (isLaidOut) return fields.flatMap((field) => field.split(/\s+/).filter(Boolean));
  while (width !== undefined && fields.length > width && fields.at(-1) === "") fields.pop();
  const tokens = fields.length === 2 && /^\s*".*",\s*$|^\s*'.*',\s*$/.test(bare) ? fields.slice(0, 1) : fields;
  const plain = tokens.map((token) => token.replace(/^["']|["']$/g, ""));
  // Alone on its line, "2.0" is three cells, and no spreadsheet's 2.
  return plain.length === 1 && width !== 1 ? [...plain[0]] : plain.map((token) => token.replace(/^(-?\d+)\.0$/, "$1"));
}

/**
 * Takes one table. With a `size` it is that many rows, whatever empty lines and remarks lie between them. Without, it
 * ends at an empty line, a title or a header.
 */
export function readTable<Cell>(
  lines: Lines,
  format: CellFormat<Cell>,
  max: number,
  size?: Size & { readonly mayEndEarly?: boolean },
): Cell[][] {
  const rows: Cell[][] = [];
  let width = size?.width;
  const margin = Number(takeLabels(lines, ({ text }) => tokensOf(text, format.hasCommas), max, size));
  const split = ({ text }: Line): string[] => tokensOf(text, format.hasCommas, width && width + margin).slice(margin);
  const taken: Line[] = [];
  const cellsOf = (line: Line, row: number): Cell[] =>
    split(line).map((token, column) => {
      const cell = format.read(token);
      if (cell !== undefined) return cell;
      throw fault(`row ${row + 1}, column ${column + 1} must be ${format.expected}, but is ${quote(token)}`, line.line);
    });
  /** A row with a slip in it may look like a remark, and must not be skipped as one. */
  const isRow = (line: Line): boolean => {
    const tokens = split(line);
    const known = tokens.filter((token) => token !== "" && format.read(token) !== undefined).length;
    const fits = tokens.length === (width ?? tokens.length) || known >= Math.max(3, (width ?? 0) - 1);
    return fits && known * 2 > tokens.filter(Boolean).length;
  };

  const above = lines.peek()?.afterGap ? undefined : lines.last;
  let end = lines.last?.line;
  let [hasBareRow, isLastColumnBare] = [false, true];
  for (let next = lines.peek(); next && rows.length !== size?.height; next = lines.peek()) {
    if (isElsewhere(next)) break;
    const isWords = isRemark(next) && !isRow(next);
    const isApart = next.afterGap || lines.last?.line !== end;
    const isHeader = sizeIn(next) && (split(next).length !== width || (isApart && width !== 2));
    const isOver = size ? isHeader && isApart : isHeader || next.afterGap || (isWords && !isComment(next));
    if (isOver && rows.length > 0) break;
    lines.take();
    if (isWords) continue;
    width ??= split(next).length;
    checkSize({ height: rows.length + 1, width }, max, next.line);
    const cells = cellsOf(next, rows.length);
    if (cells.length !== width) {
      const row = size ? `with ${size.height} rows and ${width} columns, a row` : "like the first, each row";
      const advice = cells.length < width ? '; write "-" for an empty cell' : "";
      throw fault(`${row} needs ${width} cells, but this one has ${cells.length}${advice}`, next.line);
    }
    rows.push(cells);
    taken.push(next);
    const tokens = split(next);
    hasBareRow ||= !tokens.some(Boolean);
    isLastColumnBare &&= tokens.at(-1) === "";
    end = next.line;
  }
  if (rows.length === 0) throw fault(`expected ${size ? `${size.height} rows` : "a board"}, but found none`, end);
  if (size && rows.length < size.height && !size.mayEndEarly) {
    throw fault(`expected ${size.height} rows, but found only ${rows.length}`, end);
  }
  if (format.read("-") === null && rows.every((row) => !row.includes(null as Cell))) {
    checkNoHoles(taken, rows.length !== size?.height && (rows.length === 1 || width === 1));
  }
  const below = lines.peek();
  if (!size && rows.length === 1 && below && !isRemark(below) && !sizeIn(below) && split(below).length === width) {
    throw fault('an empty line ends a table, so these rows need a first line with their size, such as "7 7"', end);
  }
  if (!size && above && isRemark(above) && isRow(above)) cellsOf(above, 0);
  for (const title of size ? [] : [above, below?.afterGap ? undefined : below]) {
    if (title && isRemark(title) && !isComment(title)) checkNotEdge(title, taken[0], format.read);
  }
  // A spreadsheet's padding looks just like a row or a column with no clue.
  if (!size && (hasBareRow || isLastColumnBare)) {
    const read = `the table was read as ${rows.length} rows and ${width} columns, the empty ones included`;
    lines.notes.push(`${read}; a first line such as "${rows.length} ${width}" says its size`);
  }
  return rows;
}

/** Takes a puzzle that is one table, under a header or not. */
export function readGrid<Cell>(lines: Lines, format: CellFormat<Cell>, max: number): Cell[][] {
  return readTable(lines, format, max, readHeader(lines, max));
}

/** Whether the next line is one of a spreadsheet's empty rows between puzzles, and no table's first row. */
export function isSpacer(lines: Lines): boolean {
  let ahead = 0;
  while (ahead < 20 && /^[\s,;"]+$/.test(lines.peek(ahead)?.text ?? "")) ahead++;
  const after = lines.peek(ahead);
  return ahead > 0 && (!after || isRemark(after) || sizeIn(after) !== undefined);
}

const SERIAL = /^ *\d{1,3}[.):]? *$/;
const DATE = /^ *(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d) *$/;

/** Whether the next line is a number or a date above a puzzle, and no first row whose cells are run together. */
export function isNumberedTitle(lines: Lines): boolean {
  const [text, below] = [lines.peek()?.text ?? "", lines.peek(1)];
  const date = DATE.exec(text);
  if (!below || !(date || SERIAL.test(text))) return false;
  const row = below.text.trim();
  if (isElsewhere(below) || /[\s,;|]/.test(row) || sizeIn(below))
    return !isRemark(below) || isElsewhere(below) || !!date;
  return date !== null && !(row.length === text.trim().length && row.includes(date[1] ?? date[2]));
}

/** Refuses a row that follows a finished board, which would otherwise pass for a puzzle of its own. */
export function checkEnd(lines: Lines): void {
  const next = lines.peek();
  if (!next || next.afterGap || isRemark(next) || isElsewhere(next) || sizeIn(next) || isSpacer(lines)) return;
  throw fault(`the board is complete, but ${quote(next.text)} follows; is its header right?`, next.line);
}
