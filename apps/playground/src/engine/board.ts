import type { Cell, Choice, PartialAssignment } from "@puzzle-kit/core";
import { clip, MOST } from "../protocol/limits.js";
import type { Board, Dots, GridCell } from "../protocol/replies.js";
import { drawingOf, keyOf } from "./layout.js";
import type { Opened } from "./problem.js";

const MOST_CANDIDATES = 9;

/** The board with some choices made and others ruled out. */
export function boardOf(opened: Opened, layers: readonly PartialAssignment[], ruledOut: readonly Choice[] = []): Board {
  const [view, ...others] = layers.map((values) => opened.puzzle.view(opened.instance, values));
  const drawing = drawingOf(view);
  if (!drawing) {
    const fits = view.rows.length <= MOST.side && view.rows.every((row) => row.length <= MOST.text);
    return fits ? { kind: "rows", rows: view.rows.map(String) } : dotsOf(view.rows);
  }
  const placeOf = (cell: Cell) => cell.row * drawing.width + cell.column;
  const overlaid = others.flatMap((other) => drawingOf(other)?.cells.filter((cell) => cell.text) ?? []);
  const overlay = new Map(overlaid.map((cell) => [placeOf(cell), cell]));
  const gone = new Set(ruledOut.map(keyOf));
  return {
    kind: "grid",
    height: drawing.height,
    width: drawing.width,
    shading: drawing.shading,
    regionNames: drawing.regionNames?.map((name) => clip(name, MOST.label)),
    marks: (drawing.marks ?? []).map((mark) => ({ ...mark, text: clip(mark.text, MOST.label) })),
    cells: drawing.cells.map((cell) => {
      const { row, column, text, glyph, region, given, blocked } = cell.text
        ? cell
        : (overlay.get(placeOf(cell)) ?? cell);
      const bare = { row, column, region, given, blocked };
      if (text) return { ...bare, text: clip(text, MOST.label), glyph: glyph && clip(glyph, MOST.label) };
      return gone.size === 0 || blocked
        ? bare
        : { ...bare, ...remainsOf(opened.layout().cells.get(placeOf(cell)), gone) };
    }),
  };
}

function remainsOf(cell: Cell | undefined, gone: ReadonlySet<string>): Pick<GridCell, "crossed" | "candidates"> {
  const choices = cell?.choices ?? [];
  const left = choices.filter(({ choice }) => !gone.has(keyOf(choice)));
  if (left.length === choices.length) return {};
  if (left.length === 0) return { crossed: true };
  const texts = [...new Set(left.map(({ text }) => text))];
  return texts.length > MOST_CANDIDATES ? {} : { candidates: clip(texts.join(" "), MOST.label) };
}

/** A dot for each character but the commonest, which is taken for the background. */
function dotsOf(rows: readonly string[]): Dots {
  const tally = new Uint32Array(0x10000);
  for (const row of rows) for (let column = 0; column < row.length; column++) tally[row.charCodeAt(column)]++;
  const background = tally.indexOf(tally.reduce((most, times) => Math.max(most, times)));
  const dots: [number, number][] = [];
  rows.forEach((text, row) => {
    for (let column = 0; column < text.length && dots.length < MOST.dots; column++) {
      if (text.charCodeAt(column) !== background) dots.push([row, column]);
    }
  });
  return { kind: "dots", height: rows.length, width: rows.reduce((most, row) => Math.max(most, row.length), 0), dots };
}
