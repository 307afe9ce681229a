import type { Drawing, Line } from "@puzzle-kit/core";
import { layOut, notesShown, type Position } from "../layout.js";
import { RING_RADIUS } from "./cells.js";
import { type Pen, rounded, SIDE } from "./pen.js";

const STROKE_GAP = 8;

/** Gives the function that draws an edge or a bridge. `target` is the area that a page's reader can click. */
export function lineDrawer(pen: Pen, drawing: Drawing) {
  const { at } = layOut(drawing);
  const { onLines } = notesShown(drawing);
  return (line: Line, isBridge: boolean, isHighlighted: boolean): { target: string; strokes: string[] } => {
    const { from, to, count } = line;
    const [dx, dy] = [(to.column - from.column) * SIDE, (to.row - from.row) * SIDE];
    const length = Math.hypot(dx, dy) || 1;
    const origin = isBridge ? SIDE / 2 : 0;
    const point = (along: number, aside: number) =>
      [
        from.column * SIDE + origin + (along * dx - aside * dy) / length,
        from.row * SIDE + origin + (along * dy + aside * dx) / length,
      ]
        .map(rounded)
        .join(" ");
    const clearance = ({ row, column }: Position) => (isBridge && at(row, column)?.circled ? RING_RADIUS : 0);
    const [start, end] = [clearance(from), length - clearance(to)];
    const stroke = (aside: number) => `M${point(start, aside)}L${point(end, aside)}`;

    // Pointed ends, so that the targets of lines that meet do not overlap.
    const half = Math.min(12, (end - start) / 2);
    const [near, far] = [start || half, end < length ? end : end - half];
    const outline = [
      point(start, 0),
      point(near, 12),
      point(far, 12),
      point(end, 0),
      point(far, -12),
      point(near, -12),
    ];
    const target = `<path d="M${outline.join("L")}z" fill="none" pointer-events="all"${pen.named("target")}/>`;

    const strokes: string[] = [];
    if (isHighlighted) {
      strokes.push(
        `<path d="M${point(start + 3, 0)}L${point(end - 3, 0)}" stroke="${pen.highlight}" stroke-opacity=".4" stroke-width="${isBridge ? 18 : 14}"${pen.named("highlight")}/>`,
      );
    }
    if (count) {
      const asides = count > 1 ? [-STROKE_GAP / 2, STROKE_GAP / 2] : [0];
      strokes.push(
        `<path d="${asides.map(stroke).join("")}" stroke="${pen.entry}" stroke-width="${isBridge ? 3 : 5}" stroke-linecap="${start > 0 ? "butt" : "round"}"${pen.named("stroke")}/>`,
      );
    } else if (count === 0 && onLines) {
      // Bridges cross in the middle of a cell, where a mark could belong to either.
      const middle = length / 2 - (isBridge && length % (2 * SIDE) === 0 ? SIDE / 2 - 6 : 0);
      const arm = (aside: number) => `M${point(middle - 4, -aside)}L${point(middle + 4, aside)}`;
      strokes.push(
        `<path d="${arm(4)}${arm(-4)}" stroke="${pen.ink}" stroke-opacity=".6" stroke-width="2" stroke-linecap="round"${pen.named("cross")}/>`,
      );
    }
    return { target, strokes };
  };
}
