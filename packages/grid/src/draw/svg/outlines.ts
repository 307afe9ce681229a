import type { Drawing } from "@puzzle-kit/core";
import { cageTags, inReadingOrder, keyOf, layOut, nameTags } from "../layout.js";
import { escaped, type Pen, SIDE } from "./pen.js";

const CAGE_INSET = 5;

/** The frame and the heavy lines between regions; or the dots that stand for a grid. */
export function drawWalls(pen: Pen, drawing: Drawing): string[] {
  const { at, wallAbove, wallLeft } = layOut(drawing);
  let [walls, dots] = ["", ""];
  for (let row = 0; row <= drawing.height; row++) {
    for (let column = 0; column <= drawing.width; column++) {
      const corner = `M${column * SIDE} ${row * SIDE}`;
      if (wallAbove(row, column)) walls += `${corner}h${SIDE}`;
      if (wallLeft(row, column)) walls += `${corner}v${SIDE}`;
      if (drawing.grid !== "dots") continue;
      if (at(row, column) || at(row - 1, column) || at(row, column - 1) || at(row - 1, column - 1))
        dots += `${corner}h.01`;
    }
  }
  return [
    walls &&
      `<path d="${walls}" fill="none" stroke="${pen.line}" stroke-width="3" stroke-linecap="square"${pen.named("walls")}/>`,
    dots && `<path d="${dots}" stroke="${pen.line}" stroke-width="6" stroke-linecap="round"${pen.named("dots")}/>`,
  ].filter(Boolean);
}

export function drawDiagonals(pen: Pen, { diagonals, height, width }: Drawing): string[] {
  const path = `M0 0L${width * SIDE} ${height * SIDE}M${width * SIDE} 0L0 ${height * SIDE}`;
  return diagonals
    ? [`<path d="${path}" stroke="${pen.line}" stroke-opacity=".25" stroke-width="2"${pen.named("diagonals")}/>`]
    : [];
}

/** Each straight run of an outline is one stroke, so that its dashes are even. The outline parts for the label. */
export function drawCages(pen: Pen, { cages = [] }: Drawing): string[] {
  return cages.flatMap(({ cells, label }) => {
    const keys = new Set(cells.map(keyOf));
    const sorted = cells.toSorted(inReadingOrder);
    let path = "";
    for (const { row, column } of sorted) {
      for (const [down, across, out] of [
        [0, 1, -1],
        [0, 1, 1],
        [1, 0, -1],
        [1, 0, 1],
      ]) {
        const has = (along: number, aside: number) =>
          keys.has(keyOf({ row: row + along * down + aside * across, column: column + along * across + aside * down }));
        const isOnRun = (along: number) => has(along, 0) && !has(along, out);
        if (!isOnRun(0) || isOnRun(-1)) continue;
        let run = 1;
        while (isOnRun(run)) run++;
        const isAtLabel = label && out < 0 && row === sorted[0].row && column === sorted[0].column;
        const gap = isAtLabel ? (down ? 12 : Math.min(36, 2 + 7.5 * label.length)) : 0;
        const start = (has(-1, 0) ? -CAGE_INSET : CAGE_INSET) + gap;
        const end = run * SIDE + (has(run, 0) ? CAGE_INSET : -CAGE_INSET);
        const aside = out < 0 ? CAGE_INSET : SIDE - CAGE_INSET;
        path += `M${column * SIDE + (down ? aside : start)} ${row * SIDE + (down ? start : aside)}${down ? "v" : "h"}${end - start}`;
      }
    }
    if (!path) return [];
    const [x, y] = [sorted[0].column * SIDE + 3.5, sorted[0].row * SIDE + 13];
    const style = `font-size="11" font-weight="700" text-anchor="start"${pen.named("label")}`;
    return [
      `<path d="${path}" fill="none" stroke="${pen.line}" stroke-dasharray="3 2.5"${pen.named("cage")}/>`,
      ...(label ? [`<text x="${x}" y="${y}" ${style}>${escaped(label)}</text>`] : []),
    ];
  });
}

/** A name gives way to a cage's label. Where no colour tells regions apart, names are clues, and so are bold. */
export function drawNames(pen: Pen, drawing: Drawing): string[] {
  const labels = cageTags(drawing);
  return nameTags(drawing).map(({ cell, name }) => {
    const [x, anchor] = labels.has(keyOf(cell)) ? [SIDE - 7, "end"] : [4, "start"];
    const y = cell.row * SIDE + (drawing.cages?.length ? 16 : 13);
    const weight = drawing.shading ? "" : ' font-weight="700"';
    return `<text x="${cell.column * SIDE + x}" y="${y}" font-size="11" text-anchor="${anchor}"${weight}${pen.named("label")}>${escaped(name)}</text>`;
  });
}
