import sudoku from "@puzzle-kit/sudoku";
import { assertPuzzle } from "@puzzle-kit/testing";
import { expect, test } from "vitest";
import fences from "../../../apps/cli/test/fences.js";

const redrawn = (puzzle, change) => ({
  ...puzzle,
  view(instance, values) {
    const view = puzzle.view(instance, values);
    return { ...view, draw: () => ({ ...view.draw(), ...change(view.draw()) }) };
  },
});
const withEdges = (change) =>
  redrawn(fences, ({ edges }) => ({
    edges: edges.map((edge, i) => ({ ...edge, ...change(edge, edges[(i + 6) % 12]) })),
  }));
const withCells = (change) =>
  redrawn(fences, ({ cells }) => ({
    cells: cells.map((cell, i) => ({ ...cell, ...change(cell, cells[[0, 2, 1, 3][i]]) })),
  }));
const at = (row, column) => ({ row, column });
const transposed = ({ row, column }) => at(column, row);
const caged = (...cages) =>
  redrawn({ ...sudoku, generate: undefined, examples: ["1...\n..2.\n.3..\n...4"] }, () => ({
    cages: cages.map((cells) => ({ cells, label: "5" })),
  }));

test.each([
  ["edges and shading", { ...fences, examples: ["it", "open"] }],
  ["a cage that a rule covers", caged([at(0, 0), at(0, 1)])],
  ["edges that are left out where ruled out", withEdges(({ count }) => ({ count: count || undefined }))],
])("passes %s", (_, puzzle) => {
  expect(() => assertPuzzle(puzzle)).not.toThrow();
});

test.each([
  [
    "transposed edges",
    withEdges(({ from, to }) => ({ from: transposed(from), to: transposed(to) })),
    /show that elsewhere/,
  ],
  ["another edge's choices", withEdges((_, { choices }) => ({ choices })), /edge from .* offers the choice/],
  ["edges that are never drawn", withEdges(() => ({ count: undefined })), /with count 1, but then has none/],
  ["an edge off the board", withEdges(({ to }) => ({ to: at(to.row + 1, to.column) })), /not along|off the board/],
  ["a stray choice", withEdges(() => ({ choices: [{ choice: [40, 1], count: 1 }] })), /no choice of the model/],
  ["three strokes", withEdges(({ count }) => ({ count: count && 3 })), /must be 0, 1 or 2/],
  ["transposed shading", withCells((_, { fill }) => ({ fill })), /with fill "\w+", but then has/],
  [
    "a bridge to no island",
    redrawn(fences, ({ cells }) => ({
      grid: "none",
      cells: cells.map((cell) => ({ ...cell, circled: cell.row === 0 })),
      bridges: [{ from: at(0, 0), to: at(1, 0) }],
    })),
    /does not join two circled cells/,
  ],
  ["a cage that no rule covers", caged([at(1, 1), at(1, 2), at(2, 2)]), /no rule of the model covers/],
  ["cages that overlap", caged([at(0, 0)], [at(0, 0)]), /in two cages/],
])("catches %s", (_, puzzle, message) => {
  expect(() => assertPuzzle(puzzle)).toThrow(message);
});
