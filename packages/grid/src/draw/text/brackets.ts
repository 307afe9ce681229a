import type { Cell, Drawing, Line } from "@puzzle-kit/core";
import { middleOf, placesOf } from "./lattice.js";

const HIGHLIGHT = "1;38;5;231;48;5;161";

/** Text with its ANSI style. */
export interface Run {
  text: string;
  style: string;
}

/** Colours and brackets what is highlighted. `rows` holds each place's run, by y and then x. */
export function pointOut(
  rows: ReadonlyMap<number, Map<number, Run>>,
  { cells, edges = [], bridges = [], width }: Drawing,
  isHighlighted: (part: Cell | Line) => boolean,
  hasPadding: boolean,
): void {
  const bracket = (y: number, x: number, isPadded: boolean) => {
    const run = rows.get(y)?.get(x);
    if (!run) return;
    run.style = HIGHLIGHT;
    if (isPadded) {
      run.text = `[${run.text.slice(1, -1)}]`;
      return;
    }
    // A place with no padding borrows from its neighbours, which on the rim must first be made.
    for (const outside of x === 0 ? [-1] : x === 2 * width ? [x + 1] : []) {
      for (const runs of rows.values()) if (!runs.has(outside)) runs.set(outside, { text: " ", style: "" });
    }
    const [before, after] = [rows.get(y)?.get(x - 1), rows.get(y)?.get(x + 1)];
    if (before) before.text = `${before.text.slice(0, -1)}${before.text.endsWith("]") ? "|" : "["}`;
    if (after) after.text = `${after.text.startsWith("[") ? "|" : "]"}${after.text.slice(1)}`;
  };
  for (const cell of cells)
    if (isHighlighted(cell)) bracket(2 * cell.row + 1, 2 * cell.column + 1, hasPadding && !cell.split);
  for (const [index, line] of [...edges, ...bridges].entries()) {
    if (!isHighlighted(line)) continue;
    const places = placesOf(line, index >= edges.length);
    for (const [y, x] of places.slice(1, -1)) Object.assign(rows.get(y)?.get(x) ?? {}, { style: HIGHLIGHT });
    const [y, x] = middleOf(places);
    // Between a ring and the water, brackets would take the ring's place.
    const isLongBridge = index >= edges.length && x % 2 === 0 && places.length > 3;
    const middle = isLongBridge ? places[(places.length >> 2) * 2][1] : x;
    bracket(y, middle, middle % 2 === 1);
  }
}
