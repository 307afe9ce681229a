import { isSolution } from "@puzzle-kit/core";
import { conflictsOf, layersOf } from "@puzzle-kit/core/internal";
import { clip, MOST } from "../protocol/limits.js";
import type { Reply } from "../protocol/methods.js";
import { boardOf } from "./board.js";
import { timer } from "./bounded.js";
import type { Opened } from "./problem.js";

const NARROWING_MS = 250;

/** The reader's board and what is plainly wrong with it. It searches nothing, so that it answers at once. */
export function show(opened: Opened): Reply<"show"> {
  const { givens, marks } = opened;
  const layout = opened.layout();
  const layers = layersOf(opened.model, givens.required);
  const conflicts =
    givens.required.length > 0 ? conflictsOf(opened.model, givens, timer(NARROWING_MS)) : { choices: [], rules: [] };
  return {
    board: boardOf(opened, layers, marks.forbidden),
    instances: opened.instances,
    notes: opened.notes.slice(0, 10).map((note) => clip(note)),
    palette: layout.palette.slice(0, 100).map((text) => clip(text, MOST.label)),
    conflicts: layout.placesOf(conflicts.choices),
    broken: conflicts.rules.slice(0, 4).map((rule) => clip(rule)),
    solved: Boolean(marks.required?.length) && layers.length === 1 && isFinished(opened, layers[0]),
  };
}

/** A player never marks a value that shows nothing, such as an empty cell of Star Battle, so those are filled in. */
function isFinished(opened: Opened, values: readonly (number | null)[]): boolean {
  const { model, givens } = opened;
  const unseen = (variable: number) =>
    model.domains[variable].find((value) => opened.layout().isBlank([variable, value]));
  const filled = values.map((value, variable) => value ?? unseen(variable));
  return filled.every((value) => value !== undefined) && isSolution(model, filled, { givens });
}
