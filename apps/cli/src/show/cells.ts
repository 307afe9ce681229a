import {
  type Cell,
  type Choice,
  type Drawing,
  defineModel,
  type Instance,
  type Line,
  type Model,
  type PartialAssignment,
  type View,
  type Wording,
} from "@puzzle-kit/core";
import { describeChoice } from "@puzzle-kit/core/internal";
import type { Plugin } from "../plugin/load.js";

export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Past this many characters, a board is compared by its rows, which cost far less than its drawing. */
const LARGEST_DRAWN = 40_000;

function isSmall({ rows }: View): boolean {
  return rows.reduce((length, row) => length + row.length, 0) <= LARGEST_DRAWN;
}

/** The cells of plain rows: their words where there are spaces, and otherwise their characters. */
function splitRows(rows: readonly string[]): string[][] {
  const isSpaced = rows.some((row) => /\S\s+\S/.test(row));
  return rows.map((row) => (isSpaced ? row.trim().split(/\s+/) : [...row]));
}

/** The plugin's drawing, or a plain one made from its rows. */
export function drawingOf(view: View): Drawing {
  if (view.draw) return view.draw();
  const texts = splitRows(view.rows);
  return {
    height: texts.length,
    width: texts.reduce((width, row) => Math.max(width, row.length), 0),
    cells: texts.flatMap((cells, row) => cells.map((text, column) => ({ row, column, text }))),
  };
}

/** The cells of `after` that show something else in `before`, in reading order. */
export function changedCells(before: View, after: View): Cell[] {
  if (before.draw && after.draw && isSmall(after)) {
    const { cells, width } = after.draw();
    const indexOf = ({ row, column }: Cell): number => row * width + column;
    const old = new Map(before.draw().cells.map((cell) => [indexOf(cell), cell]));
    const differing = (key: "text" | "fill" | "region"): Cell[] =>
      cells.filter((cell) => cell[key] !== old.get(indexOf(cell))?.[key]).sort((a, b) => indexOf(a) - indexOf(b));
    return (["text", "fill", "region"] as const).map(differing).find((changed) => changed.length > 0) ?? [];
  }
  return after.rows.flatMap((line, row) => {
    if (line === before.rows[row]) return [];
    const [old, texts] = splitRows([before.rows[row] ?? "", line]);
    return texts.flatMap((text, column) => (text === old[column] ? [] : [{ row, column, text }]));
  });
}

/** The edges and bridges of `after` that are drawn differently in `before`. */
export function changedLines(before: View, after: View): Line[] {
  const ends = ({ from, to }: Line): string => `${[from.row, from.column, to.row, to.column]}`;
  const [old, lines] = [before, after].map((view) => {
    const { edges = [], bridges = [] } = (isSmall(view) && view.draw?.()) || {};
    return [...edges, ...bridges];
  });
  const counts = new Map(old.map((line) => [ends(line), line.count]));
  return lines.filter((line) => (line.count ?? 0) !== (counts.get(ends(line)) ?? 0));
}

/** The values of a board on which only these choices are made. */
export function assignment(plugin: Plugin, instance: Instance, choices: readonly Choice[]): PartialAssignment {
  const values: (number | null)[] = plugin.model(instance.spec).domains.map(() => null);
  for (const [variable, value] of choices) values[variable] = value;
  return values;
}

/** Finds the cells that a choice fills, each with the text that it puts there. There may be none. */
export function choiceLocator(plugin: Plugin, instance: Instance): (choice: Choice) => readonly Cell[] {
  // Without its givens, so that their cells are offered too.
  const viewWith = (choices: Choice[]): View =>
    plugin.puzzle.view({ spec: instance.spec }, assignment(plugin, instance, choices));
  const blank = viewWith([]);
  const offered = new Map<string, Cell[]>();
  for (const { row, column, choices } of (isSmall(blank) && blank.draw?.().cells) || []) {
    for (const { choice, text } of choices ?? []) {
      offered.set(String(choice), [...(offered.get(String(choice)) ?? []), { row, column, text }]);
    }
  }
  return (choice) => offered.get(String(choice)) ?? changedCells(blank, viewWith([choice]));
}

/** A choice as items give it: by its first cell, or by its variable where the board does not show it. */
export function choiceItem([variable, value]: Choice, [cell]: readonly Cell[]): object {
  if (!cell) return { variable, value: String(value) };
  return { row: cell.row, column: cell.column, value: cell.text ?? String(value) };
}

/** A choice in the puzzle's own words, or else by its first cell. */
export function describeOnBoard(plugin: Plugin, instance: Instance, choice: Choice, [cell]: readonly Cell[]): string {
  const model = plugin.model(instance.spec);
  if (cell && !model.names && !model.wording?.choice) return `${cell.text ?? choice[1]} in ${describePosition(cell)}`;
  return describeChoice(model, ...choice);
}

/** The instance's model. One with no words of its own gets them from the board, so that reasons name cells. */
export function wordedModel(plugin: Plugin, instance: Instance): Model {
  const model = plugin.model(instance.spec);
  if (model.wording || model.names) return model;
  const cellsOf = choiceLocator(plugin, instance);
  const wording: Wording = {
    choice: (...choice) => describeOnBoard(plugin, instance, choice, cellsOf(choice)),
    place: (...choice) => cellsOf(choice).map(describePosition)[0] ?? `variable ${choice[0]}`,
  };
  return defineModel({ ...model, wording });
}

function describePosition({ row, column }: Position): string {
  return `row ${row + 1}, column ${column + 1}`;
}
