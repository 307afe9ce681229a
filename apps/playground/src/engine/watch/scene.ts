import type { Choice, Drawing, Line, Symmetry } from "@puzzle-kit/core";
import { describeChoice, type Failure } from "@puzzle-kit/core/internal";
import type { SymmetryMode, Tree } from "../../protocol/watch.js";
import { drawingOf } from "../layout.js";
import type { Opened } from "../problem.js";
import { type Labeller, labellerOf } from "./labels.js";

/** The words and places with which one puzzle's search is shown. */
export interface Scene {
  readonly image: Tree["image"];
  readonly labelOf: Labeller;
  /** Choices in the puzzle's own words. */
  say(...choices: readonly Choice[]): string;
  placesOf(choices: readonly Choice[]): number[];
  /** Where a failure happened. */
  siteOf(failure: Failure | undefined): number[];
}

export function sceneOf(opened: Opened, symmetry: SymmetryMode): Scene {
  const { puzzle, instance, model } = opened;
  const { placesOf } = opened.layout();
  const blank = model.domains.map(() => null);
  const drawing = drawingOf(puzzle.view(instance, blank));
  const [first] = model.symmetries;
  return {
    image: symmetry === "mirror" && drawing && first && reflects(first, drawing, placesOf) ? "mirror image" : "image",
    labelOf: labellerOf(model, drawing),
    say: (...choices) => choices.map((choice) => describeChoice(model, ...choice)).join(" and "),
    placesOf,
    siteOf(failure) {
      const blamed = failure?.blamed() ?? [];
      // When no piece can cover a cell, the pieces reach all over the board, and that cell is what they share.
      const each = blamed.map((choice) => placesOf([choice])).filter((places) => places.length > 0);
      const shared = each[0]?.filter((place) => each.every((places) => places.includes(place))) ?? [];
      return shared.length > 0 ? shared : placesOf(blamed);
    },
  };
}

/** Whether a symmetry is a mirror of the board. A puzzle's first may as well turn it, or swap two digits. */
function reflects(symmetry: Symmetry, { height, width, cells }: Drawing, placesOf: Scene["placesOf"]): boolean {
  const mirrors: ((cell: Line["from"]) => number)[] = [
    ({ row, column }) => row * width + width - 1 - column,
    ({ row, column }) => (height - 1 - row) * width + column,
    ({ row, column }) => column * width + row,
    ({ row, column }) => (width - 1 - column) * width + height - 1 - row,
  ];
  const offers = cells.flatMap(
    (cell) => cell.choices?.map(({ choice }) => ({ cell, image: placesOf([symmetry(...choice)]) })) ?? [],
  );
  return offers.length > 0 && mirrors.some((mirror) => offers.every(({ cell, image }) => image.includes(mirror(cell))));
}
