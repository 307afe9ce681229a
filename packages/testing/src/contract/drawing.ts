import type { Choice, Drawing, Model, Solution } from "@puzzle-kit/core";
import {
  assertCages,
  assertEdgeLikeRows,
  assertInModel,
  assertLineOffer,
  assertLinesOnBoard,
  assertOffersShown,
  placeOf,
} from "./drawn-parts.js";
import { type Example, show } from "./example.js";

const SOLUTIONS_DRAWN = 12;
const CHOICES_DRAWN = 100;

function assertOnBoard(drawing: Drawing, model: Model): void {
  const { height, width, cells, marks = [] } = drawing;
  const within = (index: number, end: number): boolean => Number.isInteger(index) && index >= 0 && index < end;
  const places = new Set<string>();
  for (const cell of cells) {
    const where = `the drawing's cell at ${placeOf(cell)}`;
    if (!within(cell.row, height) || !within(cell.column, width)) throw new Error(`${where} is off the board`);
    if (places.has(placeOf(cell))) throw new Error(`${where} is listed twice`);
    places.add(placeOf(cell));
    assertInModel(where, cell.choices, model);
  }
  const stray = marks.find(({ row, column }) => !within(row, height) || !within(column, width));
  if (stray) throw new Error(`the drawing's mark at ${placeOf(stray)} is off the board`);
  assertLinesOnBoard(drawing, model);
}

/** The cells of rows that are a plain picture of the drawing, with nothing around them. */
function gridOf(rows: readonly string[], { height, width }: Drawing): string[][] | undefined {
  return [rows.map((row) => row.trim().split(/\s+/)), rows.map((row) => [...row])].find(
    (grid) => grid.length === height && grid.every((row) => row.length === width),
  );
}

function textsOf({ cells }: Drawing): Map<string, string> {
  return new Map(cells.map((cell) => [placeOf(cell), cell.text ?? ""]));
}

/** What a solution adds to the drawing is what it adds to the rows. */
function assertLikeRows(solution: Solution, rows: readonly string[], drawing: Drawing, blank: Drawing): void {
  const grid = gridOf(rows, drawing);
  const before = textsOf(blank);
  for (const cell of grid ? drawing.cells : []) {
    const printed = grid?.[cell.row][cell.column] ?? "";
    const isPlaced = cell.choices?.some(({ choice: [i, value], text }) => solution[i] === value && text === printed);
    const isOffered = cell.choices?.some(({ text, fill }) => text === printed && fill);
    if (
      cell.fill &&
      !cell.given &&
      isOffered &&
      !cell.choices?.some(({ text, fill }) => text === printed && fill === cell.fill)
    ) {
      throw new Error(
        `the drawing is ${cell.fill} at ${placeOf(cell)}, where the rows ${show(rows)} have ${show(printed)}`,
      );
    }
    const differs = cell.text
      ? cell.text.trim() !== printed.trim() && cell.text !== before.get(placeOf(cell))
      : isPlaced &&
        !cell.glyph &&
        !cell.fill &&
        !cell.blocked &&
        cell.region === undefined &&
        /[^-\s._·0x×]/i.test(printed) &&
        drawing.shading !== "regions";
    if (!differs) continue;
    const drawn = cell.text ? show(cell.text) : "nothing";
    throw new Error(`the drawing has ${drawn} at ${placeOf(cell)}, where the rows ${show(rows)} have ${show(printed)}`);
  }
}

/** A choice, made by itself, shows in the cells that offer it: else a click on one cell would fill another. */
function assertOffer(choice: Choice, blank: Drawing, alone: Drawing): void {
  const before = textsOf(blank);
  const after = textsOf(alone);
  const changed = alone.cells.filter((cell) => (cell.text ?? "") !== before.get(placeOf(cell)));
  const isSame = ([variable, value]: Choice): boolean => variable === choice[0] && value === choice[1];
  const offering = blank.cells.filter(({ choices }) => choices?.some((offer) => isSame(offer.choice)));
  for (const cell of changed.length > 0 ? offering : []) {
    const shown = after.get(placeOf(cell));
    const offers = cell.choices ?? [];
    if (offers.some((offer) => isSame(offer.choice) && offer.text === shown)) continue;
    const where = `the drawing's cell at ${placeOf(cell)} offers the choice ${show(choice)}`;
    if (!offering.some((other) => after.get(placeOf(other)) !== before.get(placeOf(other)))) {
      throw new Error(`${where}, but that choice fills ${placeOf(changed[0])}`);
    }
    const isOneVariable = offering.length === 1 && offers.every((offer) => offer.choice[0] === choice[0]);
    const other = isOneVariable && offers.find(({ text }) => text === shown);
    if (other) throw new Error(`${where}, but then shows ${show(shown)}, the text of ${show(other.choice)}`);
  }
}

export function assertDrawings({ puzzle, instance, model, sample }: Example): void {
  const unset = model.domains.map((): number | null => null);
  const empty = puzzle.view(instance, unset);
  const blank = empty.draw?.();
  if (!blank) return;
  assertOnBoard(blank, model);
  assertCages(blank, model);
  const step = Math.ceil(sample.length / SOLUTIONS_DRAWN);
  const choices = new Map<string, Choice>();
  for (const solution of sample.filter((_, index) => index % step === 0)) {
    const { rows, draw } = puzzle.view(instance, solution);
    const drawing = draw?.();
    if (!drawing) continue;
    assertOnBoard(drawing, model);
    assertLikeRows(solution, rows, drawing, blank);
    assertOffersShown(solution, drawing, blank);
    for (const choice of solution.entries()) choices.set(`${choice}`, choice);
  }
  const stride = Math.ceil(choices.size / CHOICES_DRAWN);
  for (const choice of [...choices.values()].filter((_, index) => index % stride === 0)) {
    const { rows, draw } = puzzle.view(instance, unset.with(...choice));
    const alone = draw?.();
    if (!alone) continue;
    assertOffer(choice, blank, alone);
    assertLineOffer(choice, blank, alone);
    assertEdgeLikeRows(choice, blank, empty.rows, rows);
  }
}
