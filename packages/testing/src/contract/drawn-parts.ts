import type { Choice, Drawing, Line, Model, Solution } from "@puzzle-kit/core";
import { show } from "./example.js";

type Position = Line["from"];

export function placeOf({ row, column }: Position): string {
  return `row ${row}, column ${column}`;
}

function linesOf({ edges = [], bridges = [] }: Drawing): { line: Line; name: string; isEdge: boolean }[] {
  return [...edges, ...bridges].map((line, index) => {
    const isEdge = index < edges.length;
    const [from, to] = [line.from, line.to].toSorted((a, b) => a.row - b.row || a.column - b.column).map(placeOf);
    return { line, isEdge, name: `the drawing's ${isEdge ? "edge" : "bridge"} from ${from} to ${to}` };
  });
}

export function assertInModel(name: string, offers: readonly { choice: Choice }[] | undefined, model: Model): void {
  const stray = offers?.find(({ choice: [variable, value] }) => !model.domains[variable]?.includes(value));
  if (stray) throw new Error(`${name} offers ${show(stray.choice)}, which is no choice of the model`);
}

export function assertLinesOnBoard(drawing: Drawing, model: Model): void {
  const cells = new Map(drawing.cells.map((cell) => [placeOf(cell), cell]));
  const hasIslands = drawing.grid === "none" && drawing.cells.some(({ circled }) => circled);
  const within = (index: number, last: number): boolean => Number.isInteger(index) && index >= 0 && index <= last;
  const names = new Set<string>();
  for (const { line, name, isEdge } of linesOf(drawing)) {
    const { from, to, choices = [] } = line;
    const isOnBoard = (end: Position): boolean =>
      isEdge ? within(end.row, drawing.height) && within(end.column, drawing.width) : cells.has(placeOf(end));
    if (![from, to].every(isOnBoard)) throw new Error(`${name} is off the board`);
    if ((from.row === to.row) === (from.column === to.column))
      throw new Error(`${name} is not along a row or a column`);
    if (names.has(name)) throw new Error(`${name} is listed twice`);
    names.add(name);
    const odd = [line, ...choices].find(({ count = 0 }) => !within(count, 2));
    if (odd) throw new Error(`${name} has a count of ${show(odd.count)}, which must be 0, 1 or 2`);
    if (hasIslands && !isEdge && ![from, to].every((end) => cells.get(placeOf(end))?.circled)) {
      throw new Error(`${name} does not join two circled cells`);
    }
    assertInModel(name, choices, model);
  }
}

/** A label is a clue about its whole cage, so some rule must speak of all the cage's cells. */
export function assertCages({ cells, cages = [] }: Drawing, model: Model): void {
  const cellAt = new Map(cells.map((cell) => [placeOf(cell), cell]));
  const caged = new Set<string>();
  for (const cage of cages) {
    const places = cage.cells.map(placeOf);
    for (const place of places) {
      if (!cellAt.has(place)) throw new Error(`the drawing's cage at ${place} is off the board`);
      if (caged.has(place)) throw new Error(`the drawing's cell at ${place} is in two cages`);
      caged.add(place);
    }
    const offered = places.map((place) => new Set(cellAt.get(place)?.choices?.map(({ choice }) => choice[0])));
    if (!cage.label || places.length < 2 || model.hidden?.length || offered.some(({ size }) => size !== 1)) continue;
    if (!model.constraints.some(({ variables }) => offered.every(([variable]) => variables.includes(variable)))) {
      throw new Error(`no rule of the model covers the drawing's cage ${show(cage.label)} at ${places[0]}`);
    }
  }
}

/** Each line and each shaded cell shows what its own choices say. What is ruled out may be left undrawn. */
export function assertOffersShown(values: Solution, drawing: Drawing, blank: Drawing): void {
  const holds = ({ choice: [variable, value] }: { choice: Choice }): boolean => values[variable] === value;
  const mismatch = (name: string, choice: Choice, field: string, promised: unknown, shown: unknown): Error =>
    new Error(
      `${name} offers the choice ${show(choice)} with ${field} ${show(promised)}, but then has ${shown === undefined ? "none" : show(shown)}`,
    );
  const drawn = new Map(linesOf(drawing).map(({ name, line }) => [name, line.count]));
  for (const { name, line } of linesOf(blank)) {
    const { choices = [] } = line;
    const [count, offer] = [drawn.get(name), choices.find(holds)];
    if (offer && offer.count !== (count ?? 0)) throw mismatch(name, offer.choice, "count", offer.count, count);
    if (choices.length > 0 && !offer && count && count !== line.count) {
      throw new Error(`${name} is drawn for ${show(values)}, which makes none of its choices`);
    }
  }
  const cells = new Map(drawing.cells.map((cell) => [placeOf(cell), cell]));
  for (const cell of blank.cells) {
    const [offer, after] = [cell.choices?.find(holds), cells.get(placeOf(cell))];
    if (offer?.fill && !after?.given && offer.fill !== (after?.fill ?? "clear")) {
      throw mismatch(`the drawing's cell at ${placeOf(cell)}`, offer.choice, "fill", offer.fill, after?.fill);
    }
  }
}

/** A choice, made by itself, draws a line that offers it, if it draws any: one solution may hide a swap of two. */
export function assertLineOffer(choice: Choice, blank: Drawing, alone: Drawing): void {
  const before = new Map(linesOf(blank).map(({ name, line }) => [name, line]));
  const offers = (line: Line | undefined) => line?.choices?.some((offer) => `${offer.choice}` === `${choice}`);
  const drawn = linesOf(alone).filter(({ name, line }) => line.count && line.count !== before.get(name)?.count);
  const offering = [...before].find(([, line]) => offers(line));
  if (offering && drawn.length > 0 && !drawn.some(({ name }) => offers(before.get(name)))) {
    throw new Error(`${offering[0]} offers the choice ${show(choice)}, but that choice draws ${drawn[0].name}`);
  }
}

/** Where the rows have lines of corners between the lines of cells, a choice changes them where its edge is drawn. */
export function assertEdgeLikeRows(
  choice: Choice,
  blank: Drawing,
  before: readonly string[],
  after: readonly string[],
): void {
  const isLattice =
    before.length === 2 * blank.height + 1 && before.every((row, y) => (row === before[0]) === (y % 2 === 0));
  const changed = isLattice ? [...before.keys()].filter((y) => before[y] !== after[y]) : [];
  if (changed.length === 0) return;
  for (const { line, name, isEdge } of linesOf(blank)) {
    if (!isEdge || !line.choices?.some((offer) => offer.count > 0 && `${offer.choice}` === `${choice}`)) continue;
    const y = line.from.row + line.to.row;
    const pitch = (before[0].length - 1) / blank.width;
    const x = ((line.from.column + line.to.column) / 2) * pitch;
    const differs = (x: number): boolean => (before[y][x] ?? " ") !== (after[y]?.[x] ?? " ");
    if (Number.isInteger(pitch) && pitch > 1 ? differs(Math.floor(x)) || differs(Math.ceil(x)) : changed.includes(y))
      continue;
    throw new Error(`${name} offers the choice ${show(choice)}, but the rows show that elsewhere: ${show(after)}`);
  }
}
