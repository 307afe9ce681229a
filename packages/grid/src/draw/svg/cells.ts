import type { Cell, Drawing } from "@puzzle-kit/core";
import { keyOf, nameTags, notesShown, writingOf } from "../layout.js";
import { type Pen, SIDE, textAt } from "./pen.js";

export const RING_RADIUS = 18;

/** Stars and queens are paths, so that they look the same whatever fonts the reader has. */
const SHAPES: Readonly<Record<string, string>> = {
  "★": "m24 8 4.7 10.5 11.5 1.2-8.6 7.8 2.4 11.3-10-5.8-10 5.8 2.4-11.3-8.6-7.8 11.5-1.2z",
  "♛": "m12 33-4-18 9 8 7-14 7 14 9-8-4 18zm0 2.5h24v4h-24z",
};

function box({ row, column }: Cell, inset: number): string {
  return `x="${column * SIDE + inset}" y="${row * SIDE + inset}" width="${SIDE - 2 * inset}" height="${SIDE - 2 * inset}"`;
}

export function drawSquare(pen: Pen, cell: Cell, attributes = ""): string {
  return `<rect ${box(cell, 0)} fill="${pen.backgroundOf(cell)}"${attributes}${pen.named("square")}/>`;
}

export function drawHighlight(pen: Pen, cell: Cell): string {
  const wash = cell.split || cell.fill === "shaded" ? 0 : ".5";
  return `<rect ${box(cell, 4)} rx="7" fill="${pen.paper}" fill-opacity="${wash}" stroke="${pen.highlight}" stroke-width="3"${pen.named("highlight")}/>`;
}

/** Gives the function that draws what a cell holds. */
export function contentDrawer(pen: Pen, drawing: Drawing): (cell: Cell) => string[] {
  const { onCells } = notesShown(drawing);
  const caged = new Set(drawing.cages?.flatMap(({ cells }) => cells.map(keyOf)));
  const tagged = new Set(nameTags(drawing).map(({ cell }) => cell));
  return (cell) => {
    const [x, y] = [cell.column * SIDE, cell.row * SIDE];
    const centre = `cx="${x + SIDE / 2}" cy="${y + SIDE / 2}"`;
    const ring = cell.circled
      ? [
          `<circle ${centre} r="${RING_RADIUS}" fill="${pen.backgroundOf(cell)}" stroke="${cell.fill === "shaded" ? pen.paper : pen.line}" stroke-width="2"${pen.named("ring")}/>`,
        ]
      : [];
    const writing = writingOf(cell);
    if (cell.split) return drawSplit(pen, x, y, cell.split);
    if (writing) return [...ring, drawWriting(pen, drawing, cell, writing)];
    if (cell.blocked) {
      return [
        `<path d="M${x + 17} ${y + 17}l14 14m0-14-14 14" stroke="${pen.ink}" stroke-opacity=".6" stroke-width="3" stroke-linecap="round"${pen.named("cross")}/>`,
      ];
    }
    if (cell.fill === "clear" && onCells)
      return [...ring, `<circle ${centre} r="4" fill="${pen.entry}"${pen.named("dot")}/>`];
    return cell.fill ? ring : [...ring, ...drawPencilMarks(pen, cell, tagged.has(cell) || caged.has(keyOf(cell)))];
  };
}

function drawWriting(pen: Pen, { shading, regionNames }: Drawing, cell: Cell, writing: string): string {
  const [x, y] = [cell.column * SIDE, cell.row * SIDE];
  const isShape = Object.hasOwn(SHAPES, writing);
  const standsOut = isShape ? cell.given : !cell.given && !shading;
  const ink = cell.fill === "shaded" ? pen.paper : standsOut ? pen.entry : pen.page && pen.ink;
  const style = `${ink ? ` fill="${ink}"` : ""}${pen.named("text")}`;
  if (isShape) return `<path d="M${x} ${y}${SHAPES[writing]}"${style}/>`;
  // Where the regions' names are clues, a cell's text keeps clear of them.
  const [largest, drop] = regionNames?.length && !shading ? [26, 4] : [28, 0];
  const size = Math.min(largest, Math.ceil(52 / [...writing].length)) * (cell.circled ? 0.8 : 1);
  return textAt(x + SIDE / 2, y + SIDE / 2 + drop, size, writing, `${cell.given ? ' font-weight="700"' : ""}${style}`);
}

function drawSplit(pen: Pen, x: number, y: number, { across, down }: NonNullable<Cell["split"]>): string[] {
  if (!across && !down) return [];
  const clue = (text: string | undefined, dx: number, dy: number) => {
    const style = ` font-weight="700" fill="${pen["block-ink"]}"${pen.named("clue")}`;
    return text ? [textAt(x + dx, y + dy, Math.min(16, 34 / text.length), text, style)] : [];
  };
  const diagonal = `<path d="M${x + 1} ${y + 1}l${SIDE - 2} ${SIDE - 2}" stroke="${pen["block-ink"]}" stroke-opacity=".7"/>`;
  return [diagonal, ...clue(across, 34, 14), ...clue(down, 14, 35)];
}

/** Each mark keeps the place that its text has among the cell's choices, so that rubbing one out moves no other. */
function drawPencilMarks(
  pen: Pen,
  { row, column, pencilMarks = [], choices = [] }: Cell,
  isLabelled: boolean,
): string[] {
  if (pencilMarks.length === 0) return [];
  const offered = [...new Set(choices.map(({ text }) => text))];
  const keepsPlaces = offered.length <= 16 && pencilMarks.every((text) => offered.includes(text));
  const slots = keepsPlaces ? offered : [...new Set(pencilMarks)];
  // One mark in the middle of a cell would pass for an entry.
  const across = Math.max(2, Math.ceil(Math.sqrt(slots.length)));
  const [left, top, bottom] = isLabelled ? [7, 14, 5] : [4, 4, 4];
  const width = (SIDE - 2 * left) / across;
  const height = (SIDE - top - bottom) / Math.max(2, Math.ceil(slots.length / across));
  const longest = slots.reduce((most, text) => Math.max(most, [...text].length), 1);
  // A digit is about seven tenths as tall as its font's size.
  const size = Math.min(16, 1.2 * height, (1.4 * width) / longest);
  return slots.flatMap((text, slot) => {
    const x = column * SIDE + left + ((slot % across) + 0.5) * width;
    const y = row * SIDE + top + (Math.floor(slot / across) + 0.5) * height;
    return pencilMarks.includes(text)
      ? [textAt(x, y, size, text, ` fill="${pen.entry}"${pen.named("pencil-mark")}`)]
      : [];
  });
}
