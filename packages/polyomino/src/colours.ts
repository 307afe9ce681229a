import type { Grid, GridLine } from "@puzzle-kit/grid";
import { fault } from "./spec.js";

export const COLOURED = /[⬛⬜◼◻◾◽🟥🟧🟨🟩🟦🟪🟫]/u;
const PLAIN = /[⬛⬜◼◻◾◽]/u;

/**
 * A board of emoji squares, redrawn in `#` and `.`. Black and white are each as often the board as its background, so
 * the board is the colours that have the pieces' area, if it is known.
 */
export function fromColours(
  { rows }: Grid,
  wantedArea: number | undefined,
  isSquare: (cell: string) => boolean,
): { rows: readonly GridLine[]; note?: string } {
  const cells = rows.flatMap((row) => row.cells);
  const colours = [...new Set(cells.filter((cell) => COLOURED.test(cell)))];
  if (colours.length === 0) return { rows };
  const drawn = cells.filter(isSquare).length;
  const areas = colours.map((colour) => cells.filter((cell) => cell === colour).length);
  const fitting = Array.from({ length: 2 ** colours.length }, (_, set) => set)
    .filter((set) => areas.reduce((sum, area, bit) => sum + ((set >> bit) & 1) * area, drawn) === wantedArea)
    .map((set) => colours.filter((_, bit) => (set >> bit) & 1));
  const bright = colours.filter((colour) => !PLAIN.test(colour));
  const isAlone = colours.length === 1 && drawn === 0;
  const hasBackground =
    bright.length <= 1 && bright.length + Math.sign(drawn) === 1 && colours.length === bright.length + 1;
  const chosen = isAlone ? colours : fitting.length === 1 ? fitting[0] : hasBackground ? bright : undefined;
  if (!chosen) {
    const doubt = `any of ${colours.join(" ")} could be the squares to cover, and the pieces' area does not tell which`;
    throw fault(`${doubt}; draw # for a square and . for a hole`, rows[0].line);
  }
  const redraw = (mark: string) => (!COLOURED.test(mark) ? mark : chosen.includes(mark) ? "#" : ".");
  const holes = colours.filter((colour) => !chosen.includes(colour));
  return {
    rows: rows.map(({ line, text, cells }) => ({
      line,
      text: [...text].map(redraw).join(""),
      cells: cells.map(redraw),
    })),
    ...(holes.length > 0 && { note: `${holes.join(" and ")} ${holes.length > 1 ? "were" : "was"} read as holes` }),
  };
}
