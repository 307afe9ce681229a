import { type Choice, range } from "@puzzle-kit/core";
import { areaOf, orientationsOf, type Square, squaresOf } from "./shape.js";
import { areaMismatch, fault, type Spec } from "./spec.js";

const MAX_PLACEMENTS = 200_000;
const MAX_COVERED_SQUARES = 2_000_000;

/** One way to lay a piece on the board. */
export interface Placement {
  /** Its index in the spec's pieces. */
  readonly piece: number;
  /** The cells that it covers, each as `row * width + column`, in rising order. */
  readonly cells: readonly number[];
  readonly choice: Choice;
}

/**
 * How placements become variables. A shape with one copy is a variable whose values are its placements. Numbering the
 * copies of a shape would count each tiling once for every order of them, so there each placement is a variable of its
 * own, with 1 for used and 0 for not.
 */
export interface Layout {
  readonly width: number;
  /** By variable and then by value; `undefined` for the value that means "not used". */
  readonly placements: readonly (readonly (Placement | undefined)[])[];
  /** The piece that each variable belongs to. */
  readonly pieceOf: readonly number[];
  squareAt(cell: number): Square;
  /** The placement that covers exactly these squares. */
  covering(squares: readonly Square[]): Placement | undefined;
}

/** Counts as if the board had no holes, which takes no memory. */
export function checkPlacementCount({ board, pieces, flip }: Spec): void {
  let [placements, covered] = [0, 0];
  for (const shape of pieces.flatMap(({ picture }) => orientationsOf(picture, flip))) {
    const places = Math.max(0, board.length - shape.length + 1) * Math.max(0, board[0].length - shape[0].length + 1);
    placements += places;
    covered += places * areaOf(shape);
  }
  if (placements > MAX_PLACEMENTS || covered > MAX_COVERED_SQUARES) {
    throw fault(
      `the pieces may have at most ${MAX_PLACEMENTS} placements that cover ${MAX_COVERED_SQUARES} squares in all, ` +
        `but on this board they have up to ${placements} that cover ${covered}`,
    );
  }
}

function placesFor({ board, pieces, flip }: Spec, piece: number): number[][] {
  const width = board[0].length;
  const places: number[][] = [];
  for (const shape of orientationsOf(pieces[piece].picture, flip)) {
    const squares = squaresOf(shape);
    for (let top = 0; top + shape.length <= board.length; top++) {
      for (let left = 0; left + shape[0].length <= width; left++) {
        if (squares.some(([row, column]) => board[top + row][left + column] !== "#")) continue;
        places.push(squares.map(([row, column]) => (top + row) * width + left + column));
      }
    }
  }
  return places;
}

function layOut(spec: Spec): Layout {
  const width = spec.board[0].length;
  const placements: (Placement | undefined)[][] = [];
  const pieceOf: number[] = [];
  const byCells = new Map<string, Placement>();
  const place = (piece: number, cells: number[], value: number): Placement => {
    const placement: Placement = { piece, cells, choice: [placements.length, value] };
    byCells.set(`${cells}`, placement);
    return placement;
  };

  for (const piece of areaMismatch(spec) ? [] : range(spec.pieces.length)) {
    const places = placesFor(spec, piece);
    if (spec.pieces[piece].copies === 1) placements.push(places.map((cells, value) => place(piece, cells, value)));
    else for (const cells of places) placements.push([undefined, place(piece, cells, 1)]);
    while (pieceOf.length < placements.length) pieceOf.push(piece);
  }
  return {
    width,
    placements,
    pieceOf,
    squareAt: (cell) => [Math.floor(cell / width), cell % width],
    covering: (squares) => byCells.get(`${squares.map(([row, column]) => row * width + column).sort((a, b) => a - b)}`),
  };
}

const layouts = /* @__PURE__ */ new WeakMap<Spec, Layout>();

/** Cached, since every solution that is shown needs it. */
export function layoutOf(spec: Spec): Layout {
  const layout = layouts.get(spec) ?? layOut(spec);
  layouts.set(spec, layout);
  return layout;
}
