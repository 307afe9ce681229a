import type { Cell, Drawing } from "@puzzle-kit/core";
import { printable } from "../fault.js";
import { among, type Layout, layOut, nameTags, shadeOf } from "./layout.js";

// The picture is a lattice of 2 x height + 1 by 2 x width + 1 places, and a margin at -1 and beyond the end.
// Cells lie at odd (y, x), corners at even ones, and edges between them. A line with nothing on it is left out.

/** Indexed by the arms that meet: 1 up, 2 right, 4 down, 8 left. */
const CORNERS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const HIGHLIGHT = "1;38;5;231;48;5;161";

/**
 * Draws a board for a terminal, with no final line break. Regions are parted by heavy lines and highlighted cells
 * stand in brackets, so both show without colour. A region's name stands in the line above it. Control characters in
 * the drawing's text are replaced.
 *
 * @param options - `colour` adds ANSI colours, and is off by default. `highlight` lists cells to point out.
 * @throws Nothing.
 * @example
 * ```ts
 * import { drawText } from "@puzzle-kit/grid";
 *
 * const cells = [{ row: 0, column: 0, text: "Q" }, { row: 0, column: 1 }];
 * console.log(drawText({ height: 1, width: 2, cells }, { highlight: [{ row: 0, column: 0 }] })); // [Q] ·
 * ```
 */
export function drawText(
  drawing: Drawing,
  options?:
    | {
        readonly colour?: boolean | undefined;
        readonly highlight?: readonly { readonly row: number; readonly column: number }[] | undefined;
      }
    | undefined,
): string {
  const layout = layOut(drawing);
  const framed = drawing.cells.some((cell) => cell.region !== undefined);
  const marks = placeMarks(drawing);
  const isHighlighted = among(options?.highlight);
  const { ys, xs } = chooseLines(drawing, layout, framed, marks);

  let cellWidth = 3;
  for (const cell of drawing.cells) cellWidth = Math.max(cellWidth, widthOf(contentOf(cell, "·")) + 2);
  const nameAbove = new Map(nameTags(drawing).map(({ cell, name }) => [cell, printable(name)]));
  for (const name of nameAbove.values()) cellWidth = Math.max(cellWidth, widthOf(name));
  const edgeWidths = new Map<number, number>();
  for (const { x, text } of marks) {
    if (isCellLine(x, drawing.width)) cellWidth = Math.max(cellWidth, widthOf(text) + 1);
    else edgeWidths.set(x, Math.max(edgeWidths.get(x) ?? 1, widthOf(text) + (x % 2 ? 1 : 0)));
  }
  const markAt = new Map(marks.map(({ y, x, text }) => [`${y},${x}`, text]));

  const paint = (text: string, style: string) => (options?.colour && style ? `\x1b[${style}m${text}\x1b[0m` : text);
  const background = (cell: Cell | undefined) => {
    const shade = cell && shadeOf(drawing, cell);
    return shade ? `38;5;16;48;5;${shade[1]}` : "";
  };
  const drawCell = (cell: Cell) => {
    const shaded = options?.colour && drawing.shading === "chequered";
    const content = centre(contentOf(cell, shaded ? " " : "·"), cellWidth - 2);
    if (isHighlighted(cell)) return paint(`[${content}]`, HIGHLIGHT);
    // On a plain board, colour tells what was found from what was given.
    const ink = cell.given ? "1" : background(cell) ? "" : cell.text === undefined ? "2" : "36";
    return paint(` ${content} `, [ink, background(cell)].filter(Boolean).join(";"));
  };
  const drawPlace = (y: number, x: number) => {
    const width = isCellLine(x, drawing.width) ? cellWidth : (edgeWidths.get(x) ?? 1);
    const cell = layout.at(y >> 1, x >> 1);
    if (cell && y % 2 && x % 2) return drawCell(cell);
    if (x < 0) return `${centre(markAt.get(`${y},${x}`) ?? "", width - 1)} `;
    const wall = framed ? wallAt(layout, y, x) : " ";
    const mark = marks.length > 0 ? markAt.get(`${y},${x}`) : undefined;
    const name = cell && x % 2 && !mark ? nameAbove.get(cell) : undefined;
    if (name) return paint(centre(name, width, "━"), background(cell));
    const text = centre(mark ?? wall, width, "━┳┻╋".includes(wall) ? "━" : " ");
    return wall === " " && drawing.shading === "regions" ? paint(text, background(cell)) : text;
  };
  return ys
    .map((y) =>
      xs
        .map((x) => drawPlace(y, x))
        .join("")
        .trimEnd(),
    )
    .join("\n");
}

interface PlacedMark {
  readonly y: number;
  readonly x: number;
  readonly text: string;
}

function placeMarks({ marks = [], height, width }: Drawing): PlacedMark[] {
  const outward = (place: number, cells: number) => (place === 0 ? -1 : place === 2 * cells ? place + 1 : place);
  return marks.map(({ row, column, side, text }) => ({
    y: outward(2 * row + (side === "top" ? 0 : side === "bottom" ? 2 : 1), height),
    x: outward(2 * column + (side === "left" ? 0 : side === "right" ? 2 : 1), width),
    text: printable(text),
  }));
}

function isCellLine(place: number, cells: number): boolean {
  return place % 2 === 1 && place < 2 * cells;
}

/** Sudoku's boxes need only the lines that they use. Any other walls or inner marks get all, so cells stay even. */
function chooseLines({ height, width }: Drawing, layout: Layout, framed: boolean, marks: readonly PlacedMark[]) {
  const places = (cells: number) => Array.from({ length: 2 * cells + 3 }, (_, index) => index - 1);
  const walls = (cells: number, across: number, wall: (line: number, index: number) => boolean) =>
    Array.from(
      { length: framed ? cells + 1 : 0 },
      (_, line) => Array.from({ length: across }, (_, index) => wall(line, index)).filter(Boolean).length / across,
    );
  const rowWalls = walls(height, width, layout.wallAbove);
  const columnWalls = walls(width, height, (column, row) => layout.wallLeft(row, column));
  const full = [...rowWalls, ...columnWalls].some((share) => share % 1 > 0) || marks.some(({ y, x }) => (y + x) % 2);
  const choose = (cells: number, shares: readonly number[], axis: "y" | "x") =>
    places(cells).filter((place) => {
      if (place < 0 || place > 2 * cells) return marks.some((mark) => mark[axis] === place);
      return place % 2 === 1 || shares[place / 2] > 0 || (full && place > 0 && place < 2 * cells);
    });
  return { ys: choose(height, rowWalls, "y"), xs: choose(width, columnWalls, "x") };
}

function wallAt({ wallAbove, wallLeft }: Layout, y: number, x: number): string {
  const [row, column] = [y >> 1, x >> 1];
  if (y % 2) return x % 2 === 0 && wallLeft(row, column) ? "┃" : " ";
  if (x % 2) return wallAbove(row, column) ? "━" : " ";
  const arms = [wallLeft(row - 1, column), wallAbove(row, column), wallLeft(row, column), wallAbove(row, column - 1)];
  return CORNERS[arms.reduce((sum, arm, bit) => sum + (arm ? 1 << bit : 0), 0)];
}

function contentOf({ glyph, text, blocked }: Cell, empty: string): string {
  const content = glyph ?? text;
  return content ? printable(content) : blocked ? "×" : empty;
}

/** Columns on a terminal: emoji and East Asian characters take two, and accents none. */
function widthOf(text: string): number {
  if (text.length === 1 && text < "\u0300") return 1;
  const bases = text.replace(/\u200d.|\p{RI}(?=\p{RI})|[\p{M}\p{EMod}\p{Cf}]/gu, "");
  return bases.replace(/[\p{EPres}\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/gu, "..").replace(/./gu, ".").length;
}

function centre(text: string, width: number, filler = " "): string {
  const spare = Math.max(0, width - widthOf(text));
  return filler.repeat(spare - (spare >> 1)) + text + filler.repeat(spare >> 1);
}
