import type { Drawing, EdgeMark } from "@puzzle-kit/core";
import { stackMarks } from "../layout.js";
import { type Pen, SIDE, textAt } from "./pen.js";

const STEPS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;

/** The marks, and how far they reach beyond each side of the board. */
export function drawMarks(pen: Pen, drawing: Drawing): { texts: string[]; reach: Record<EdgeMark["side"], number> } {
  const marks = stackMarks(drawing);
  const size = marks.some(({ depth }) => depth > 1) ? 24 : 20;
  const longest = marks.reduce((most, { text, depth }) => Math.max(most, depth ? [...text].length : 0), 1);
  const reach = { top: 0, right: 0, bottom: 0, left: 0 };
  const style = ` font-weight="700" stroke="${pen.paper}" stroke-width="6" stroke-linejoin="round" paint-order="stroke"${pen.named("mark")}`;
  const texts = marks.map(({ row, column, side, text, depth }) => {
    const [dx, dy] = STEPS[side];
    const extent = dx ? Math.ceil(0.7 * size * longest) : size;
    const out = depth && Math.max(20, Math.ceil(extent / 2) + 6) + (depth - 1) * (extent + 10);
    if (depth) reach[side] = Math.max(reach[side], out + Math.ceil(extent / 2) + 6);
    return textAt((column + 0.5 + dx / 2) * SIDE + dx * out, (row + 0.5 + dy / 2) * SIDE + dy * out, size, text, style);
  });
  return { texts, reach };
}
