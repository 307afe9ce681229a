import type { Cell, Choice, Drawing, Instance, Model, Puzzle, View } from "@puzzle-kit/core";
import { MOST } from "../protocol/limits.js";

/** Where each choice lies on the board. It is empty for a board that is not drawn cell by cell. */
export interface Layout {
  /** The cells of the board with nothing placed, by place. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** The different texts that choices show. */
  readonly palette: readonly string[];
  placesOf(choices: readonly Choice[]): number[];
  /** A few characters that name a choice, such as "d4" or "7". */
  labelOf(choice: Choice): string;
}

export const keyOf = ([variable, value]: Choice): string => `${variable}.${value}`;

/** The rows are measured first, because drawing a million cells only to find them too many takes seconds. */
export function drawingOf(view: View): Drawing | undefined {
  const drawing = view.rows.length > 3 * MOST.side ? undefined : view.draw?.();
  return drawing && Math.max(drawing.height, drawing.width) <= MOST.side ? drawing : undefined;
}

export function layOut(puzzle: Puzzle, instance: Instance, model: Model): Layout {
  const blank = model.domains.map(() => null);
  const drawing = drawingOf(puzzle.view(instance, blank));
  const cells = new Map(drawing?.cells.map((cell) => [cell.row * drawing.width + cell.column, cell]));
  const shown = new Map<string, { text: string; cell: Cell; places: number[] }>();
  for (const [place, cell] of cells) {
    for (const { choice, text } of cell.choices ?? []) {
      const entry = shown.get(keyOf(choice)) ?? { text, cell, places: [] };
      entry.places.push(place);
      shown.set(keyOf(choice), entry);
    }
  }
  const palette = [...new Set([...shown.values()].map(({ text }) => text))];
  palette.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return {
    cells,
    palette,
    placesOf: (choices) => [...new Set(choices.flatMap((choice) => shown.get(keyOf(choice))?.places ?? []))],
    labelOf(choice) {
      const entry = shown.get(keyOf(choice));
      if (!entry) return drawing && shown.size > 0 ? "–" : String(choice[1]);
      return palette.length > 1 ? entry.text : `${entry.cell.row + 1},${entry.cell.column + 1}`;
    },
  };
}
