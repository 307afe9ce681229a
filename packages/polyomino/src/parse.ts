import type { Instance } from "@puzzle-kit/core";
import { type GridFormat, type GridLine, readGrids, readSize } from "@puzzle-kit/grid";
import { checkPlacementCount } from "./layout.js";
import { readPieces } from "./pieces.js";
import { type Picture, pictureOf, squaresOf } from "./shape.js";
import { areaMismatch, fault, MAX_SIDE, type Spec } from "./spec.js";

const SQUARE = /[#Xx1█■]/;
const HOLE = /^[.·_0]$/;
const FORMAT: GridFormat = { name: "board", cell: /^[#Xx1█■.·_0]$/, blank: HOLE, max: MAX_SIDE };

interface Board {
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

function* readBoards(text: string): Generator<Board> {
  const size = readSize(text, { max: MAX_SIDE });
  if (size) {
    yield { board: new Array(size.height).fill("#".repeat(size.width)), notes: [] };
    return;
  }
  for (const { rows } of readGrids(text, FORMAT)) {
    const plain = pictureFrom(
      rows.map(({ cells }) => cells),
      rows[0].line,
    );
    const board = readBySight(rows) ?? plain;
    yield { board, notes: `${board}` === `${plain}` ? [] : ["spaces in the board were read as holes"] };
  }
}

export function* readInstances(
  text: string,
  {
    pieces: drawn,
    flip,
    unlimited,
  }: { readonly pieces: string | undefined; readonly flip: boolean; readonly unlimited: boolean },
): Generator<Instance<Spec>> {
  const pieces = readPieces(drawn, flip, unlimited);
  for (const { board, notes: read } of readBoards(text)) {
    const spec = { board, pieces, flip };
    const mismatch = areaMismatch(spec);
    if (!mismatch) checkPlacementCount(spec);
    const notes = mismatch ? [...read, mismatch] : read;
    yield notes.length > 0 ? { spec, notes } : { spec };
  }
}
