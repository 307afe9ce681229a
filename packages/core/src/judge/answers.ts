import { range } from "../model/range.js";
import { scan } from "./scan.js";
import { isBlank, isNumber, type Shape } from "./shape.js";
import { drawSquares } from "./squares.js";
import type { Answer, Row } from "./types.js";

/** Finds the answers in a text, lazily, and hands the lines that are no part of one to `skip`. */
export function* readAnswers(text: string, shape: Shape, skip: (row: Row) => void): Generator<Answer, void, void> {
  const { height } = shape;
  /** Rows since the last gap, and before them those that were too few for a board: a Sudoku's first band, perhaps. */
  const block: Row[] = [];
  const short: Row[] = [];

  function* endBlock(isFinal: boolean): Generator<Answer, void, void> {
    if (short.length + block.length > height) yield* fromRows(short.splice(0), shape);
    short.push(...block.splice(0));
    const isDrawn = shape.lacksOnlyHoles(short.map((row) => row.text));
    if (isFinal || isDrawn || short.length >= height) yield* fromRows(short.splice(0), shape);
  }

  for (const piece of drawSquares(scan(text, shape), shape)) {
    if (piece.kind === "gap") {
      yield* endBlock(false);
    } else if (piece.kind === "board") {
      yield* endBlock(true);
      yield board(piece.line, piece.rows, shape);
    } else if (piece.kind === "wrong") {
      yield* endBlock(true);
      yield { line: piece.line, rows: [piece.text], content: [], fault: piece.fault };
    } else if (piece.kind === "skipped") {
      yield* endBlock(true);
      skip(piece);
    } else if (block.length === 0 && isSize(piece.text, shape)) {
      yield* endBlock(true);
      skip(piece);
    } else if (isWhole(piece.text, shape)) {
      yield* endBlock(true);
      yield fromLine(piece, shape);
    } else if (block.push(piece) === 2 * height) {
      // Boards with nothing between them. Fewer rows than this may be one board with a row too many.
      yield* fromRows(short.splice(0), shape);
      yield* fromRows(block.splice(0, height), shape);
    }
  }
  yield* endBlock(true);
}

/** Whether a line gives a board's rows and columns, and could be neither a row nor a list of marked squares. */
function isSize(text: string, shape: Shape): boolean {
  const { height, width, hasReader, onlyMark } = shape;
  const isBoard = hasReader && onlyMark === undefined && height > 1 && width > 2;
  return isBoard && text.length < 20 && shape.words(text).join() === `${height},${width}`;
}

/** Whether a line is an answer by itself, rather than one row of a board. */
function isWhole(text: string, shape: Shape): boolean {
  const { height, width, lineCells } = shape;
  if (height === 1 || slashedRows(text, shape)) return true;
  const cells = shape.cells(text);
  if (!cells.every(isNumber)) return shape.isLineSized(text);
  if (shape.hasNumericRows)
    return (shape.listLengths.includes(cells.length) && cells.length !== width) || shape.isLineSized(text);
  const isRowsShare = cells.length > 1 && cells.length * height === lineCells;
  return !isRowsShare && !isBits(cells, shape);
}

function isBits(cells: readonly string[], { onlyMark, width }: Shape): boolean {
  return onlyMark !== undefined && width > 2 && cells.length === width && cells.every((cell) => /^[01]$/.test(cell));
}

function slashedRows(text: string, shape: Shape): string[] | undefined {
  const rows = text.includes("/") ? text.split("/") : [];
  return rows.length >= shape.height && shape.height > 1 ? rows : undefined;
}

function* fromRows(rows: readonly Row[], shape: Shape): Generator<Answer, void, void> {
  if (rows.length === 0) return;
  const { line } = rows[0];
  const cells = rows.map((row) => shape.cells(row.text));
  const areNumbers = !shape.hasNumericRows && cells.every((row) => row.every(isNumber));
  if (!areNumbers) {
    yield board(
      line,
      rows.map((row) => row.text),
      shape,
    );
  } else if (!cells.every((row) => isBits(row, shape))) {
    yield fromLine({ line, text: cells.flat().join(" ") }, shape);
  } else if (rows.length === shape.height) {
    yield board(
      line,
      cells.map((row) => row.map((bit) => (bit === "1" ? shape.onlyMark : ".")).join(" ")),
      shape,
    );
  } else {
    // Too few for a matrix of ones and zeros, so these are lists that happen to hold nothing else.
    for (const row of rows) yield fromLine(row, shape);
  }
}

function fromLine({ line, text }: Row, shape: Shape): Answer {
  const slashed = slashedRows(text, shape);
  if (slashed) return board(line, slashed, shape);
  const { height, width } = shape;
  const cells = shape.cells(text);
  const rows = [height === 1 ? shape.tidy(text) : shape.words(text).join(" ")];
  if (cells.every(isNumber)) {
    const numbers = shape.listLengths.includes(1) ? shape.words(text) : cells;
    return { line, rows, content: numbers.map(Number) };
  }
  if (height === 1) return board(line, [text], shape);
  const folded = range(height).map((row) => shape.tidy(cells.slice(row * width, (row + 1) * width).join(" ")));
  return { line, rows, content: cells.length === height * width ? folded : shape.words(text) };
}

function board(line: number, drawn: readonly string[], shape: Shape): Answer {
  const rows = withOwnMark(shape.tidyRows(drawn), shape);
  return { line, rows, content: rows };
}

/** A board of blanks and one other symbol, such as X for a queen, in the symbols that the puzzle prints. */
function withOwnMark(rows: string[], shape: Shape): string[] {
  const { onlyMark, blank, height, width } = shape;
  if (onlyMark === undefined || blank === undefined || rows.length !== height) return rows;
  const cells = rows.map((row) => shape.cells(row));
  if (cells.some((row) => row.length !== width)) return rows;
  const symbols = [...new Set(cells.flat())];
  const marks = symbols.filter((symbol) => !isBlank(symbol));
  if (symbols.length !== 2 || marks.length !== 1) return rows;
  return shape.tidyRows(cells.map((row) => row.map((cell) => (cell === marks[0] ? onlyMark : blank)).join(" ")));
}
