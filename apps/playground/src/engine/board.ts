import type { Cell, Choice, Line, PartialAssignment } from "@puzzle-kit/core";
import type { Board, Dots, GridCell, GridLine } from "../protocol/board.js";
import { clip, MOST } from "../protocol/limits.js";
import { drawingOf, keyOf, textsOf } from "./layout.js";
import type { Opened } from "./problem.js";

/** A search rules something out of nearly every cell, and more marks than this in each would bury the board. */
const MOST_UNASKED_MARKS = 9;

/** The board with some choices made and others ruled out. `fits` thins the pencil marks of a player's board. */
export function boardOf(
  opened: Opened,
  layers: readonly PartialAssignment[],
  ruledOut: readonly Choice[] = [],
  fits?: (choice: Choice) => boolean,
): Board {
  const [view, ...others] = layers.map((values) => opened.puzzle.view(opened.instance, values));
  const drawing = drawingOf(view);
  if (!drawing) {
    const fits = view.rows.length <= MOST.side && view.rows.every((row) => row.length <= MOST.text);
    return fits ? { kind: "rows", rows: view.rows.map(String) } : dotsOf(view.rows);
  }
  const placeOf = (cell: Cell) => cell.row * drawing.width + cell.column;
  const overlaid = others.flatMap((other) => drawingOf(other)?.cells.filter((cell) => cell.text || cell.fill) ?? []);
  const overlay = new Map(overlaid.map((cell) => [placeOf(cell), cell]));
  const gone = new Set(ruledOut.map(keyOf));
  const short = (text: string | undefined) => (text === undefined ? undefined : clip(text, MOST.label));
  const positionOf = ({ row, column }: Line["from"]) => ({ row, column });
  const lineOf = ({ from, to, count, choices = [] }: Line): GridLine => {
    const left = choices.filter(({ choice }) => !gone.has(keyOf(choice)));
    // A line shows the least that it can be, as a player draws one bridge before knowing of a second.
    const least = left.length > 0 ? Math.min(...left.map(({ count }) => count)) : 0;
    const isShown = left.length < choices.length && (least > 0 || left.length < 2);
    return { from: positionOf(from), to: positionOf(to), count: count ?? (isShown ? least : undefined) };
  };
  const palette = gone.size > 0 ? opened.layout().palette : [];
  return {
    kind: "grid",
    height: drawing.height,
    width: drawing.width,
    shading: drawing.shading,
    regionNames: drawing.regionNames?.map((name) => clip(name, MOST.label)),
    marks: (drawing.marks ?? []).map((mark) => ({ ...mark, text: clip(mark.text, MOST.label) })),
    grid: drawing.grid,
    diagonals: drawing.diagonals,
    cages: (drawing.cages ?? []).map(({ cells, label }) => ({ cells: cells.map(positionOf), label: short(label) })),
    edges: (drawing.edges ?? []).map(lineOf),
    bridges: (drawing.bridges ?? []).map(lineOf),
    pencilSlots: palette.length > 16 ? [] : palette.map((text) => clip(text, MOST.label)),
    cells: drawing.cells.map((cell) => {
      const { row, column, text, glyph, region, given, blocked, fill, circled, split, pencilMarks } =
        cell.text || cell.fill ? cell : (overlay.get(placeOf(cell)) ?? cell);
      const clues = split && { across: short(split.across), down: short(split.down) };
      const bare = { row, column, region, given, blocked, fill, circled, split: clues };
      if (text || fill) return { ...bare, text: short(text), glyph: short(glyph) };
      if (pencilMarks?.length) return { ...bare, ...pencilled(pencilMarks, MOST.pencilMarks) };
      return gone.size === 0 || blocked
        ? bare
        : { ...bare, ...remainsOf(opened.layout().cells.get(placeOf(cell)), gone, fits) };
    }),
  };
}

function remainsOf(
  cell: Cell | undefined,
  gone: ReadonlySet<string>,
  fits: ((choice: Choice) => boolean) | undefined,
): Pick<GridCell, "crossed" | "pencilMarks" | "fill"> {
  const choices = cell?.choices ?? [];
  const left = choices.filter(({ choice }) => !gone.has(keyOf(choice)));
  if (left.length === choices.length) return {};
  if (left.length === 0) return { crossed: true };
  if (left.length === 1 && left[0].fill) return { fill: left[0].fill };
  if (textsOf(left).length === textsOf(choices).length) return {};
  if (!fits) return pencilled(textsOf(left), MOST_UNASKED_MARKS);
  const fitting = textsOf(left.filter(({ choice }) => fits(choice)));
  return fitting.length > 0 ? pencilled(fitting, MOST.pencilMarks) : { crossed: true };
}

function pencilled(texts: readonly string[], most: number): Pick<GridCell, "pencilMarks"> {
  return texts.length > most ? {} : { pencilMarks: texts.map((text) => clip(text, MOST.label)) };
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
