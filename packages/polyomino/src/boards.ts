import { type Grid, type GridFormat, type GridLine, readGrids, readSize } from "@puzzle-kit/grid";
import { COLOURED, fromColours } from "./colours.js";
import { type Picture, pictureOf, squaresOf } from "./shape.js";
import { fault, MAX_SIDE } from "./spec.js";

const SQUARE = /[#Xx1█■]/;
const HOLE = /^[.·_0]$/;
const CELL = new RegExp(`^([#Xx1█■.·_0]|${COLOURED.source})$`, "u");
const FORMAT: GridFormat = { name: "board", cell: CELL, blank: HOLE, max: MAX_SIDE, unwrap: true };

export interface Board {
  readonly board: Picture;
  readonly notes: readonly string[];
}

function pictureFrom(rows: readonly (readonly string[])[], line: number): Picture {
  const squares = squaresOf(rows.map((cells) => cells.map((cell) => (SQUARE.test(cell) ? "#" : ".")).join("")));
  if (squares.length === 0) throw fault("this board has no squares; draw # for a square and . for a hole", line);
  return pictureOf(squares);
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The board as the eye sees it, where spaces are holes; `undefined` if they can only be separators. */
function readBySight(rows: readonly GridLine[]): Picture | undefined {
  const isRectangle = rows.every(({ cells }) => cells.length === rows[0].cells.length);
  if (isRectangle && rows.some(({ cells }) => cells.some((cell) => HOLE.test(cell)))) return undefined;
  if (rows.some(({ text, cells }) => text.replaceAll(" ", "") !== cells.join(""))) return undefined;

  const offsets = rows.flatMap(({ text }) => [...text.matchAll(/\S/g)].map(({ index }) => index));
  const step = offsets.reduce((divisor, offset) => greatestDivisor(divisor, Math.abs(offset - offsets[0])), 0) || 1;
  const margin = offsets.reduce((a, b) => Math.min(a, b));
  const seen = rows.map(({ text }) => [...text.slice(margin)].filter((_, offset) => offset % step === 0));
  if (seen.some((cells) => cells.length > MAX_SIDE))
    throw fault(`a board may have at most ${MAX_SIDE} columns`, rows[0].line);
  return pictureFrom(seen, rows[0].line);
}

/** Rows with no empty line among them. */
interface Block {
  readonly rows: readonly GridLine[];
  readonly area: number;
  /** Whether a title or the start of the text is above it, so that it surely starts a board. */
  readonly isTitled: boolean;
  readonly note: string | undefined;
}

function boardOf(blocks: readonly Block[]): Board {
  const rows = blocks.flatMap((block) => block.rows);
  if (rows.length > MAX_SIDE) throw fault(`a board may have at most ${MAX_SIDE} rows`, rows[0].line);
  const plain = pictureFrom(
    rows.map(({ cells }) => cells),
    rows[0].line,
  );
  const board = readBySight(rows) ?? plain;
  const notes: string[] = blocks[0].isTitled
    ? []
    : [`line ${rows[0].line} starts a new board, since an empty line is above it`];
  for (const note of new Set(blocks.map((block) => block.note))) if (note) notes.push(note);
  if (blocks.length > 1) notes.push("empty lines were skipped, since the pieces fit the area of the whole drawing");
  if (`${board}` !== `${plain}`) notes.push("spaces in the board were read as holes");
  return { board, notes };
}

/** Refuses what is written in a board's cells, but is likely something else. */
function checkIsBoard({ rows, heading }: Grid): void {
  if (heading.some(({ text }) => /^\W*(pieces?|tiles|shapes)\W*$/i.test(text))) {
    throw fault("these look like pieces, but a file holds only boards; give pieces with --pieces", rows[0].line);
  }
  const numbered = rows.filter(({ text }) => /\d/.test(text));
  if (
    numbered.length === 1 &&
    rows.length > 1 &&
    /^[#\s]*\d+\.?$/.test(numbered[0].text) &&
    rows.some(({ text }) => /[#Xx█■]/.test(text) && !/\d/.test(text))
  ) {
    throw fault("this number could be a row or a title; draw it like the other rows, or delete it", numbered[0].line);
  }
}

function* readBlocks(text: string, wantedArea: number | undefined): Generator<Block> {
  let isFirst = true;
  for (const grid of readGrids(text, FORMAT)) {
    checkIsBoard(grid);
    const { rows, note } = fromColours(grid, wantedArea, (cell) => SQUARE.test(cell));
    const area = rows.reduce((sum, { cells }) => sum + cells.filter((cell) => SQUARE.test(cell)).length, 0);
    yield { rows, area, isTitled: isFirst || grid.heading.length > 0, note };
    isFirst = false;
  }
}

/**
 * An empty line may part two boards, or be a stray one within a board. Where the pieces cover a known area, blocks that
 * have it only together are one board.
 */
export function* readBoards(text: string, wantedArea: number | undefined): Generator<Board> {
  const size = readSize(text, { max: MAX_SIDE });
  if (size) {
    yield { board: new Array(size.height).fill("#".repeat(size.width)), notes: [] };
    return;
  }
  const waiting: Block[] = [];
  const area = (): number => waiting.reduce((sum, block) => sum + block.area, 0);
  function* oneByOne(goOn = (): boolean => true): Generator<Board> {
    while (waiting.length > 0 && goOn()) yield boardOf(waiting.splice(0, 1));
  }
  try {
    for (const block of readBlocks(text, wantedArea)) {
      if (block.isTitled) yield* oneByOne();
      waiting.push(block);
      yield* oneByOne(() => area() > (wantedArea ?? 0) || waiting.length > MAX_SIDE);
      if (area() === wantedArea) yield boardOf(waiting.splice(0));
    }
  } catch (error) {
    yield* oneByOne();
    throw error;
  }
  yield* oneByOne();
}
