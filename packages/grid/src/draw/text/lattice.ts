import type { Drawing, Line } from "@puzzle-kit/core";
import { printable } from "../../fault.js";
import { cageTags, keyOf, layOut, nameTags, notesShown, stackMarks } from "../layout.js";

// The picture is a lattice of 2 x height + 1 by 2 x width + 1 places, and margins below 0 and beyond the end.
// Cells lie at odd (y, x), corners at even ones, and edges between them. A line with nothing on it is left out.

export type Place = readonly [y: number, x: number];

/** What is drawn at a place: `text` in its middle, and `filler` to its width. */
export interface Stroke {
  readonly text: string;
  readonly filler?: string;
  readonly kind?: "thin" | "line" | "note";
}

/** Indexed by the arms that meet: 1 up, 2 right, 4 down, 8 left. */
const HEAVY = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const THIN = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

export function isCellLine(place: number, cells: number): boolean {
  return place % 2 === 1 && place < 2 * cells;
}

function junction([y, x]: Place, hasArm: (y: number, x: number) => boolean): number {
  const arms = [hasArm(y - 1, x), hasArm(y, x + 1), hasArm(y + 1, x), hasArm(y, x - 1)];
  return arms.reduce((sum, arm, bit) => sum + (arm ? 1 << bit : 0), 0);
}

/** The places of a line, from end to end. */
export function placesOf({ from, to }: Line, isBridge: boolean): Place[] {
  const [dy, dx] = [2 * (to.row - from.row), 2 * (to.column - from.column)];
  const steps = Math.max(1, Math.abs(dy), Math.abs(dx));
  return Array.from({ length: steps + 1 }, (_, step) => [
    2 * from.row + Number(isBridge) + Math.round((dy * step) / steps),
    2 * from.column + Number(isBridge) + Math.round((dx * step) / steps),
  ]);
}

/** A place near the middle that no other line can cross. */
export const middleOf = (places: readonly Place[]): Place => places[((places.length >> 1) - 1) | 1];

export function placeMarks(drawing: Drawing): Map<string, { y: number; x: number; text: string; depth: number }> {
  return new Map(
    stackMarks(drawing).map(({ row, column, side, text, depth }) => {
      const y = 2 * row + (side === "top" ? -depth : side === "bottom" ? 2 + depth : 1);
      const x = 2 * column + (side === "left" ? -depth : side === "right" ? 2 + depth : 1);
      return [`${y},${x}`, { y, x, depth, text: printable(text) }];
    }),
  );
}

/** Cages' labels and regions' names, by the cell above which each stands. */
export function placeLabels(drawing: Drawing): Map<string, string> {
  const labels = cageTags(drawing);
  for (const { cell, name } of nameTags(drawing)) {
    labels.set(keyOf(cell), labels.has(keyOf(cell)) ? `${labels.get(keyOf(cell))} ${name}` : name);
  }
  return new Map([...labels].map(([key, label]) => [key, printable(label)]));
}

/** Gives the function that tells what runs between the cells at a place, if anything: a wall, a cage or a dot. */
export function ruler(drawing: Drawing): (y: number, x: number) => Stroke | undefined {
  const { cells, cages = [], grid } = drawing;
  const { at, wallAbove, wallLeft } = layOut(drawing);
  const isSplit = cells.some(({ split }) => split);
  const isFramed =
    isSplit ||
    cages.length > 0 ||
    cells.some(({ region, fill, choices }) => region !== undefined || fill || choices?.[0]?.fill);
  const cageOf = new Map(cages.flatMap(({ cells }, cage) => cells.map((cell) => [keyOf(cell), cage])));
  const cageAt = (y: number, x: number) => cageOf.get(keyOf({ row: y >> 1, column: x >> 1 }));
  const isWall = (y: number, x: number) => isFramed && (y & 1 ? wallLeft : wallAbove)(y >> 1, x >> 1);
  const isInner = (y: number, x: number) => Boolean(at((y - 1) >> 1, (x - 1) >> 1) && at(y >> 1, x >> 1));
  const isThin = (y: number, x: number) =>
    (isSplit || (cages.length > 0 && cageAt(y - 1, x - 1) !== cageAt(y, x))) && isInner(y, x);

  return (y, x) => {
    if (y & x & 1) return undefined;
    if ((y | x) & 1) {
      const isAcross = x & 1;
      if (isWall(y, x)) {
        // A cage that goes on beyond a wall makes a gap in it.
        const isCrossed = cages.length > 0 && cageAt(y, x) !== undefined && cageAt(y - 1, x - 1) === cageAt(y, x);
        return isAcross ? { text: isCrossed ? " " : "━", filler: "━" } : { text: isCrossed ? "╏" : "┃" };
      }
      if (!isThin(y, x)) return undefined;
      const [across, down] = isSplit ? "─│" : "╌╎";
      return isAcross ? { text: across, filler: across, kind: "thin" } : { text: down, kind: "thin" };
    }
    const [heavy, thin] = [junction([y, x], isWall), junction([y, x], isThin)];
    if (heavy) return { text: HEAVY[heavy] };
    if (thin) return { text: THIN[thin], kind: "thin" };
    const touches = grid === "dots" && [-1, 0].some((up) => at(y / 2 + up, x / 2 - 1) || at(y / 2 + up, x / 2));
    return touches ? { text: "·" } : undefined;
  };
}

/** The strokes of the edges and bridges, by place. One that is pointed out shows as a dotted line until it is decided. */
export function placeLines(drawing: Drawing, isHighlighted: (line: Line) => boolean): Map<string, Stroke> {
  const { edges = [], bridges = [] } = drawing;
  const { onLines } = notesShown(drawing);
  const strokes = new Map<string, Stroke>();
  const ends = new Map<string, { place: Place; arms: Set<string> }>();
  for (const [index, line] of [...edges, ...bridges].entries()) {
    const isBridge = index >= edges.length;
    const { from, to, count } = line;
    const places = placesOf(line, isBridge);
    if (count === 0 && onLines) strokes.set(`${middleOf(places)}`, { text: "×", kind: "note" });
    if (count === 0 || (!count && !isHighlighted(line))) continue;
    const [across, down] = !count ? "┄┆" : count > 1 ? "═║" : isBridge ? "─│" : "━┃";
    const slant = (to.row - from.row) * (to.column - from.column);
    const text = slant ? (slant > 0 ? "╲" : "╱") : from.row === to.row ? across : down;
    for (const place of places.slice(1, -1)) {
      if (count || !strokes.has(`${place}`)) {
        strokes.set(`${place}`, { text, filler: text === across ? text : " ", kind: "line" });
      }
    }
    for (const [place, next] of count ? [places.slice(0, 2), places.slice(-2).reverse()] : []) {
      ends.set(`${place}`, { place, arms: (ends.get(`${place}`)?.arms ?? new Set<string>()).add(`${next}`) });
    }
  }
  for (const [key, { place, arms }] of ends) {
    const meeting = junction(place, (y, x) => arms.has(`${y},${x}`));
    const text = place[0] & 1 ? `${meeting & 8 ? "─" : " "}${THIN[meeting]}${meeting & 2 ? "─" : " "}` : HEAVY[meeting];
    if (meeting) strokes.set(key, { text, kind: "line" });
  }
  return strokes;
}

/**
 * The lattice's rows and columns that are drawn. Sudoku's boxes need only the lines that they use. Anything else between
 * the cells gets all, so that cells stay even.
 */
export function chooseLines(drawing: Drawing, hasPadding: boolean): { ys: number[]; xs: number[] } {
  const { height, width, cells, cages = [], edges = [], bridges = [], grid } = drawing;
  const rule = ruler(drawing);
  const marks = [...placeMarks(drawing).values()];
  const shares = (cells: number, across: number, ruled: (line: number, place: number) => unknown) =>
    Array.from(
      { length: cells + 1 },
      (_, line) =>
        Array.from({ length: across }, (_, index) => ruled(2 * line, 2 * index + 1)).filter(Boolean).length / across,
    );
  const rowShares = shares(height, width, rule);
  const columnShares = shares(width, height, (x, y) => rule(y, x));
  const hasRim = grid === "dots" || edges.length > 0;
  const isFull =
    [...rowShares, ...columnShares].some((share) => share % 1 > 0) ||
    marks.some(({ depth }) => depth === 0) ||
    cages.length + bridges.length > 0 ||
    cells.some(({ circled }) => circled);
  const choose = (cells: number, ruled: readonly number[], axis: "y" | "x", isAll: boolean) => {
    const inner = Array.from({ length: 2 * cells + 1 }, (_, place) => place).filter(
      (place) => place % 2 === 1 || ruled[place / 2] > 0 || isAll || (isFull && place > 0 && place < 2 * cells),
    );
    const outer = marks.map((mark) => mark[axis]).filter((place) => place < 0 || place > 2 * cells);
    return [...new Set([...inner, ...outer])].sort((a, b) => a - b);
  };
  return { ys: choose(height, rowShares, "y", hasRim), xs: choose(width, columnShares, "x", hasRim || !hasPadding) };
}
