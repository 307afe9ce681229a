import type { Cell, Choice, Drawing, Line } from "@puzzle-kit/core";
import { printable } from "../../fault.js";
import { among, keyOf, layOut, notesShown, shadeOf, writingOf } from "../layout.js";
import { pointOut, type Run } from "./brackets.js";
import { chooseLines, isCellLine, placeLabels, placeLines, placeMarks, ruler } from "./lattice.js";
import { centre, widthOf } from "./width.js";

const DIAGONAL = "38;5;16;48;5;152";
const BLOCK = "38;5;231;48;5;240";
const INKS = { thin: "2", note: "2", line: "36" };

/**
 * Draws a board for a terminal, with no final line break. Regions are parted by heavy lines, cages by dashed ones, and
 * what is highlighted stands in brackets, so all show without colour. A region's name or a cage's label stands in the
 * line above it. Pencil marks are left out. Control characters in the drawing's text are replaced.
 *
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
        /** Adds ANSI colours. Off by default. */
        readonly colour?: boolean | undefined;
        /** What to point out: cells by position, and the cells and lines that offer a choice. */
        readonly highlight?: readonly ({ readonly row: number; readonly column: number } | Choice)[] | undefined;
        /** The terminal's columns. A wider picture is packed more tightly, if it can be, and may still not fit. */
        readonly columns?: number | undefined;
      }
    | undefined,
): string {
  const colour = Boolean(options?.colour);
  const draw = (hasPadding: boolean) => drawRuns(drawing, among(options?.highlight), colour, hasPadding);
  let rows = draw(true);
  const columns = options?.columns;
  // Without padding, rings, diagonals and lines' brackets would have no room.
  const canPack = !(drawing.edges?.length || drawing.bridges?.length || drawing.diagonals);
  if (columns && canPack && rows.some((runs) => widthOf(runs.map(({ text }) => text).join("")) > columns)) {
    rows = draw(false);
  }
  const paint = ({ text, style }: Run) => (colour && style && text ? `\x1b[${style}m${text}\x1b[0m` : text);
  return rows.map((runs) => runs.map(paint).join("").trimEnd()).join("\n");
}

function drawRuns(
  drawing: Drawing,
  isHighlighted: (part: Cell | Line) => boolean,
  colour: boolean,
  hasPadding: boolean,
) {
  const { at } = layOut(drawing);
  const rule = ruler(drawing);
  const marks = placeMarks(drawing);
  const labels = placeLabels(drawing);
  const lines = placeLines(drawing, isHighlighted);
  const { ys, xs } = chooseLines(drawing, hasPadding);
  const { onCells } = notesShown(drawing);

  const padding = hasPadding ? 2 : 0;
  let [cellWidth, clueWidth] = [1 + padding, 0];
  for (const cell of drawing.cells) {
    cellWidth = Math.max(cellWidth, widthOf(printable(writingOf(cell) ?? "")) + (cell.circled ? 2 : padding));
    for (const clue of [cell.split?.across, cell.split?.down])
      if (clue) clueWidth = Math.max(clueWidth, widthOf(printable(clue)));
  }
  cellWidth = Math.max(cellWidth, 2 * clueWidth + 1);
  for (const label of labels.values()) cellWidth = Math.max(cellWidth, widthOf(label));
  const edgeWidths = new Map<number, number>();
  for (const { x, text, depth } of marks.values()) {
    if (isCellLine(x, drawing.width)) cellWidth = Math.max(cellWidth, widthOf(text) + padding / 2);
    else edgeWidths.set(x, Math.max(edgeWidths.get(x) ?? 1, widthOf(text) + (depth ? 1 : 0)));
  }

  const background = (cell: Cell | undefined) => {
    const shade = cell && shadeOf(drawing, cell);
    return shade ? `38;5;16;48;5;${shade[1]}` : "";
  };
  const drawCell = (cell: Cell): Run => {
    const writing = printable(writingOf(cell) ?? "");
    if (cell.split) {
      const [across, down] = [printable(cell.split.across ?? ""), printable(cell.split.down ?? "")];
      const filler = colour ? " " : "░";
      const text = across || down ? `${centre(down, clueWidth, filler)}╲${centre(across, clueWidth, filler)}` : "";
      return { text: centre(text, cellWidth, filler), style: BLOCK };
    }
    if (cell.fill === "shaded") return { text: centre(writing, cellWidth, "█"), style: "" };
    const isBare = drawing.grid || (colour && drawing.shading === "chequered");
    const content = writing || (cell.blocked || (cell.fill && onCells) ? "×" : isBare ? " " : "·");
    // On a plain board, colour tells what was found from what was given.
    const ink = cell.given ? "1" : background(cell) ? "" : writing ? "36" : "2";
    const diagonal = diagonalOf(drawing, cell);
    const text = cell.circled ? `(${centre(content, cellWidth - 2)})` : centre(content, cellWidth);
    if (diagonal && colour && !background(cell)) return { text, style: cell.given ? `1;${DIAGONAL}` : DIAGONAL };
    return {
      text: diagonal ? text.replace(/^ | $/g, diagonal) : text,
      style: [ink, background(cell)].filter(Boolean).join(";"),
    };
  };
  const drawPlace = (y: number, x: number): Run => {
    const width = isCellLine(x, drawing.width) ? cellWidth : (edgeWidths.get(x) ?? 1);
    const cell = at(y >> 1, x >> 1);
    const isCell = cell && y & x & 1;
    const line = lines.size > 0 ? lines.get(`${y},${x}`) : undefined;
    if (isCell && (!line || writingOf(cell) || cell.circled)) return drawCell(cell);
    const mark = marks.size > 0 ? marks.get(`${y},${x}`)?.text : undefined;
    if (x < 0) return { text: `${centre(mark ?? "", width - 1)} `, style: "" };
    const { text = " ", filler = "┳┻╋━".includes(text) ? "━" : " ", kind } = line ?? rule(y, x) ?? {};
    if (mark) return { text: centre(mark, width, filler), style: "" };
    const label = cell && x & 1 && !isCell ? labels.get(keyOf(cell)) : undefined;
    // In a corner, as in print, unless colour shows what it names.
    if (label && drawing.shading) return { text: centre(label, width, filler), style: background(cell) };
    if (label) return { text: label + filler.repeat(width - widthOf(label)), style: "" };
    // A packed cell takes in the gap to its left, so that it is about square.
    const isGap = text === " " && filler === " ";
    if (isGap && y & 1 && cell?.fill === "shaded") return { text: "█".repeat(width), style: "" };
    const isTinted = isGap && (drawing.shading === "regions" || (!hasPadding && y & 1));
    return { text: centre(text, width, filler), style: kind ? INKS[kind] : isTinted ? background(cell) : "" };
  };

  const rows = new Map(ys.map((y) => [y, new Map(xs.map((x) => [x, drawPlace(y, x)]))]));
  pointOut(rows, drawing, isHighlighted, hasPadding);
  return [...rows.values()].map((runs) => [...runs].sort(([a], [b]) => a - b).map(([, run]) => run));
}

function diagonalOf({ diagonals, width }: Drawing, { row, column }: Cell): string {
  return diagonals ? ["", "╲", "╱", "╳"][Number(row === column) + 2 * Number(row + column === width - 1)] : "";
}
