import type { Cell, Drawing, EdgeMark } from "@puzzle-kit/core";
import { printable } from "../fault.js";
import { among, layOut, nameTags, shadeOf } from "./layout.js";

const SIDE = 48;
const INK = "#1f2430";
const FOUND_INK = "#1d5fc4";
const HIGHLIGHT = "#d7005f";

/** Stars and queens are paths, so that they look the same whatever fonts the reader has. */
const SHAPES: Readonly<Record<string, string>> = {
  "★": "m24 8 4.7 10.5 11.5 1.2-8.6 7.8 2.4 11.3-10-5.8-10 5.8 2.4-11.3-8.6-7.8 11.5-1.2z",
  "♛": "m12 33-4-18 9 8 7-14 7 14 9-8-4 18zm0 2.5h24v4h-24z",
};

/**
 * Draws a board as a standalone SVG document, with no script, style sheet or outside resource. All text is escaped.
 *
 * @param options - `highlight` lists cells to point out. `title` names the picture for screen readers.
 * @throws Nothing.
 * @example
 * ```ts
 * import { drawSvg } from "@puzzle-kit/grid";
 *
 * const svg = drawSvg({ height: 1, width: 1, cells: [{ row: 0, column: 0, text: "7" }] }, { title: "1 < 2" });
 * console.log(svg.includes("<title>1 &#60; 2</title>")); // true
 * ```
 */
export function drawSvg(
  drawing: Drawing,
  options?:
    | {
        readonly highlight?: readonly { readonly row: number; readonly column: number }[] | undefined;
        readonly title?: string | undefined;
      }
    | undefined,
): string {
  const { cells, marks = [] } = drawing;
  const margin = marks.length > 0 ? 40 : 6;
  const [width, height] = [drawing.width * SIDE + 2 * margin, drawing.height * SIDE + 2 * margin];
  const box = (cell: Cell, inset: number) =>
    `x="${cell.column * SIDE + inset}" y="${cell.row * SIDE + inset}" width="${SIDE - 2 * inset}" height="${SIDE - 2 * inset}"`;
  const lines =
    drawing.shading === "chequered" ? 'shape-rendering="crispEdges"' : `stroke="${INK}" stroke-opacity=".25"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${-margin} ${-margin} ${width} ${height}" font-family="system-ui, sans-serif" text-anchor="middle" fill="${INK}">`,
    `<title>${escaped(options?.title ?? `A board of ${drawing.height} rows and ${drawing.width} columns`)}</title>`,
    `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}" rx="6" fill="#fff"/>`,
    `<g ${lines}>`,
    ...cells.map((cell) => `<rect ${box(cell, 0)} fill="${shadeOf(drawing, cell)?.[0] ?? "#fff"}"/>`),
    "</g>",
    `<path d="${wallPath(drawing)}" fill="none" stroke="${INK}" stroke-width="3" stroke-linecap="square"/>`,
    ...cells
      .filter(among(options?.highlight))
      .map(
        (cell) => `<rect ${box(cell, 4)} rx="7" fill="#fff" fill-opacity=".5" stroke="${HIGHLIGHT}" stroke-width="3"/>`,
      ),
    ...cells.flatMap((cell) => drawContent(drawing, cell)),
    ...nameTags(drawing).map(
      ({ cell, name }) =>
        `<text x="${cell.column * SIDE + 4}" y="${cell.row * SIDE + 13}" font-size="11" text-anchor="start">${escaped(name)}</text>`,
    ),
    ...marks.map((mark) => drawMark(drawing, mark)),
    "</svg>",
  ].join("\n");
}

function wallPath(drawing: Drawing): string {
  const { wallAbove, wallLeft } = layOut(drawing);
  let path = "";
  for (let row = 0; row <= drawing.height; row++) {
    for (let column = 0; column <= drawing.width; column++) {
      if (wallAbove(row, column)) path += `M${column * SIDE} ${row * SIDE}h${SIDE}`;
      if (wallLeft(row, column)) path += `M${column * SIDE} ${row * SIDE}v${SIDE}`;
    }
  }
  return path;
}

function drawContent(drawing: Drawing, cell: Cell): string[] {
  const [x, y] = [cell.column * SIDE, cell.row * SIDE];
  const content = cell.glyph ?? cell.text;
  if (!content) {
    const cross = `<path d="M${x + 17} ${y + 17}l14 14m0-14-14 14" stroke="${INK}" stroke-opacity=".6" stroke-width="3" stroke-linecap="round"/>`;
    return cell.blocked ? [cross] : [];
  }
  if (Object.hasOwn(SHAPES, content)) {
    return [`<path d="M${x} ${y}${SHAPES[content]}"${cell.given ? ` fill="${FOUND_INK}"` : ""}/>`];
  }
  const style = cell.given ? ' font-weight="700"' : drawing.shading ? "" : ` fill="${FOUND_INK}"`;
  const size = Math.min(28, Math.ceil(52 / [...content].length));
  return [
    `<text x="${x + SIDE / 2}" y="${y + SIDE / 2}" dy=".35em" font-size="${size}"${style}>${escaped(content)}</text>`,
  ];
}

function drawMark({ height, width }: Drawing, { row, column, side, text }: EdgeMark): string {
  const position = (index: number, step: number, cells: number) => {
    const onRim = index + step < 0 || index + step >= cells;
    return (index + 0.5 + step / 2) * SIDE + (onRim ? step * 20 : 0);
  };
  const x = position(column, side === "left" ? -1 : side === "right" ? 1 : 0, width);
  const y = position(row, side === "top" ? -1 : side === "bottom" ? 1 : 0, height);
  return `<text x="${x}" y="${y}" dy=".35em" font-size="20" font-weight="700" stroke="#fff" stroke-width="6" stroke-linejoin="round" paint-order="stroke">${escaped(text)}</text>`;
}

function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
