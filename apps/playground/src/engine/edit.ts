import { type Choice, violations } from "@puzzle-kit/core";
import { layersOf } from "@puzzle-kit/core/internal";
import type { Requests } from "../protocol/methods.js";
import type { Edits, Stroke } from "../protocol/problem.js";
import { keyOf } from "./layout.js";
import type { Opened } from "./problem.js";

export function without(choices: readonly Choice[], unwanted: readonly Choice[]): Choice[] {
  const keys = new Set(unwanted.map(keyOf));
  return choices.filter((choice) => !keys.has(keyOf(choice)));
}

/** The reader's edits after a tool is used on a cell. Using it there again undoes it. */
export function edit(opened: Opened, { problem, place, tool }: Requests["edit"]): Edits {
  const { required, forbidden, strokes } = problem;
  const unchanged = { required, forbidden, strokes };
  const cell = opened.layout().cells.get(place);
  if (!cell) return unchanged;
  if (tool.type === "paint") {
    if (cell.region === tool.region) return unchanged;
    const stroke: Stroke = [cell.row, cell.column, tool.region];
    // Tried here, so that a stroke that the plugin refuses is never kept.
    opened.puzzle.paint?.(opened.instance, ...stroke);
    return { ...unchanged, strokes: [...strokes, stroke] };
  }
  const here = (cell.choices ?? []).map(({ choice }) => choice);
  const isClue = without(here, opened.instance.givens?.required ?? []).length < here.length;
  if (isClue || cell.blocked) return unchanged;

  const erased = { required: without(required, here), forbidden: without(forbidden, here), strokes };
  const clear = cell.choices?.find(({ fill }) => fill === "clear")?.choice;
  if (clear && tool.type === "block") {
    const isMarked = without([clear], required).length === 0;
    return isMarked ? erased : { ...erased, required: [...erased.required, clear] };
  }
  if (clear && tool.type === "place" && tool.text === undefined) {
    // Each mark in turn and then "clear", whether it fits or not: a click must not turn a line into a cross.
    const ring = [...without(here, [clear]), clear];
    const next = ring[ring.findIndex((choice) => without([choice], required).length === 0) + 1];
    return next ? { ...erased, required: [...erased.required, next] } : erased;
  }
  if (tool.type === "place") {
    const offered = (cell.choices ?? []).filter(({ text }) => tool.text === undefined || text === tool.text);
    const choices = offered.map(({ choice }) => choice);
    if (choices.length === 0) return unchanged;
    const next = nextChoice(opened, choices, here);
    return next ? { ...erased, required: [...erased.required, next], forbidden: without(forbidden, [next]) } : erased;
  }
  const crossed = without(here, forbidden).length === 0;
  return tool.type === "erase" || crossed ? erased : { ...erased, forbidden: [...erased.forbidden, ...here] };
}

/** Where one text stands for many choices, as a piece does for its placements, this steps through those that fit. */
function nextChoice(opened: Opened, choices: readonly Choice[], replaced: readonly Choice[]): Choice | undefined {
  const placed = new Set(opened.givens.required.map(keyOf));
  const others = without(opened.givens.required, replaced);
  const fitting = choices.filter(
    (choice) => violations(opened.model, layersOf(opened.model, [choice, ...others])[0]).length === 0,
  );
  const ring = fitting.length > 0 ? fitting : choices;
  return ring[ring.findIndex((choice) => placed.has(keyOf(choice))) + 1];
}
