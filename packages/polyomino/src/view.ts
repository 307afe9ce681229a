import type { Cell, Choice, Drawing, Instance, PartialAssignment, View } from "@puzzle-kit/core";
import { layoutOf, type Placement } from "./layout.js";
import { LETTERS, labelAt } from "./pieces.js";
import { connectedParts, neighboursOf, squaresOf } from "./shape.js";
import type { Spec } from "./spec.js";

/**
 * Each cell's letter. A shape with one copy shows its name. Copies take the other letters in reading order, so that the
 * rows show where one ends and the next begins. Once the letters run out they come round again, on pieces that do not
 * touch; but a piece in several parts needs a letter to itself.
 */
function labelCells(spec: Spec, placed: readonly Placement[]): string[] {
  const { width, squareAt } = layoutOf(spec);
  const labels: string[] = [];
  const copies: Placement[] = [];
  for (const placement of placed) {
    const piece = spec.pieces[placement.piece];
    if (piece.copies !== 1) copies.push(placement);
    else for (const cell of placement.cells) labels[cell] = piece.name;
  }
  if (copies.length === 0) return labels;

  const free = [...LETTERS].filter(
    (letter) => !spec.pieces.some(({ name, copies }) => copies === 1 && name === letter),
  );
  const reusable =
    copies.length > free.length && spec.pieces.every(({ picture }) => connectedParts(squaresOf(picture)).length === 1);
  const reuse = ({ cells }: Placement, index: number): string | undefined => {
    const touching = cells
      .flatMap((cell) => neighboursOf(squareAt(cell)))
      .map(([row, column]) => labels[row * width + column]);
    return free.map((_, i) => free[(index + i) % free.length]).find((letter) => !touching.includes(letter));
  };
  for (const [index, placement] of copies.sort((a, b) => a.cells[0] - b.cells[0]).entries()) {
    const spare = labelAt(LETTERS.length + spec.pieces.length + index);
    const label = free[index] ?? (reusable ? reuse(placement, index) : undefined) ?? spare;
    for (const cell of placement.cells) labels[cell] = label;
  }
  return labels;
}

function draw({ spec, givens }: Instance<Spec>, placed: readonly Placement[], labels: readonly string[]): Drawing {
  const { width, placements } = layoutOf(spec);
  const choices: { choice: Choice; text: string }[][] = [];
  for (const placement of placements.flat()) {
    if (!placement) continue;
    const offer = { choice: placement.choice, text: spec.pieces[placement.piece].name };
    for (const cell of placement.cells) {
      choices[cell] ??= [];
      choices[cell].push(offer);
    }
  }
  const regions: number[] = [];
  for (const [index, { cells, piece }] of placed.entries()) {
    for (const cell of cells) regions[cell] = spec.pieces[piece].copies === 1 ? piece : spec.pieces.length + index;
  }
  const given = new Set(givens?.required?.flatMap(([variable, value]) => placements[variable]?.[value]?.cells ?? []));
  const cells = squaresOf(spec.board).map(([row, column]): Cell => {
    const cell = row * width + column;
    return { row, column, text: labels[cell], region: regions[cell], given: given.has(cell), choices: choices[cell] };
  });
  return { height: spec.board.length, width, cells, shading: "regions" };
}

export function view(instance: Instance<Spec>, values: PartialAssignment): View {
  const { spec } = instance;
  const { width, placements } = layoutOf(spec);
  const placed = values.flatMap((value, variable) => (value === null ? [] : (placements[variable][value] ?? [])));
  const labels = labelCells(spec, placed);
  const rows = spec.board.map((text, row) =>
    text.replace(/#/g, (square, column) => labels[row * width + column] ?? square),
  );
  return { rows, line: rows.join("/"), draw: () => draw(instance, placed, labels) };
}
