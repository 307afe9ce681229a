import type { Cell, Choice, Drawing, Instance, Model, Puzzle, View } from "@puzzle-kit/core";
import { MOST } from "../protocol/limits.js";

/** Where each choice lies on the board. It is empty for a board that is not drawn cell by cell. */
export interface Layout {
  /** The board with nothing placed, by place. A line is like a cell that is shaded where the line is drawn. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** The different texts that choices show, but for those that leave a place clear. */
  readonly palette: readonly string[];
  /** The place of the first line. */
  readonly firstLine: number;
  /** How many places offer a choice. */
  readonly playable: number;
  /** Whether some choice lies on several cells, as a piece does. */
  readonly hasPieces: boolean;
  placesOf(choices: readonly Choice[]): number[];
  /** Whether a choice shows nothing, or only that a place is clear. A player need not mark those. */
  isBlank(choice: Choice): boolean;
}

/** One of a place's choices, with what it shows there. */
export type Offer = NonNullable<Cell["choices"]>[number];

const LINE = "―";

export const keyOf = ([variable, value]: Choice): string => `${variable}.${value}`;

export const textsOf = (offers: readonly Offer[]): string[] => [...new Set(offers.map(({ text }) => text))];

/** The rows are measured first, because drawing a million cells only to find them too many takes seconds. */
export function drawingOf(view: View): Drawing | undefined {
  const drawing = view.rows.length > 3 * MOST.side ? undefined : view.draw?.();
  return drawing && Math.max(drawing.height, drawing.width) <= MOST.side ? drawing : undefined;
}

export function layOut(puzzle: Puzzle, instance: Instance, model: Model): Layout {
  const blank = model.domains.map(() => null);
  const drawing = drawingOf(puzzle.view(instance, blank));
  const cells = new Map(drawing?.cells.map((cell) => [cell.row * drawing.width + cell.column, cell]));
  const firstLine = drawing ? drawing.height * drawing.width : 0;
  for (const [index, { from, choices = [] }] of [...(drawing?.edges ?? []), ...(drawing?.bridges ?? [])].entries()) {
    const offers = choices
      .toSorted((a, b) => a.count - b.count)
      .map(({ choice, count }) => ({ choice, text: LINE, fill: count > 0 ? ("shaded" as const) : ("clear" as const) }));
    cells.set(firstLine + index, { ...from, choices: offers });
  }
  const shown = new Map<string, { text: string; isClear: boolean; places: number[] }>();
  for (const [place, cell] of cells) {
    for (const { choice, text, fill } of cell.choices ?? []) {
      const entry = shown.get(keyOf(choice)) ?? { text, isClear: fill === "clear", places: [] };
      entry.places.push(place);
      shown.set(keyOf(choice), entry);
    }
  }
  const texts = new Set([...shown.values()].flatMap(({ text, isClear }) => (isClear ? [] : [text])));
  // A line is clicked, never typed, so it must not make a board of one mark need a keypad.
  if (texts.size > 1) texts.delete(LINE);
  const palette = [...texts];
  palette.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return {
    cells,
    palette,
    firstLine,
    playable: [...cells.values()].filter(({ choices }) => choices?.length).length,
    hasPieces: [...shown.values()].some(({ places }) => places.length > 1 && places[1] < firstLine),
    placesOf: (choices) => [...new Set(choices.flatMap((choice) => shown.get(keyOf(choice))?.places ?? []))],
    isBlank: (choice) => shown.get(keyOf(choice))?.isClear ?? true,
  };
}
