import { defineModel, range, sequence } from "@puzzle-kit/core";

/** Cells of 0 and 1 whose runs of 1 have these lengths. For 2 and 1, a state is a place in 0 1 1 0 1 0. */
function runs(cells, lengths) {
  const line = [0, ...lengths.flatMap((length) => (length > 0 ? [...Array(length).fill(1), 0] : []))];
  return sequence(cells, {
    start: 0,
    // Step along the line, or stay in a gap.
    next: (at, value) => (line[at + 1] === value ? at + 1 : line[at] === 0 && value === 0 ? at : undefined),
    accepts: (at) => at >= line.length - 2,
  });
}

/** Shade cells so that each row and column has runs of the given lengths. Cells are numbered row by row. */
export function nonogramModel(rows, columns) {
  const cell = (row, column) => row * columns.length + column;
  const across = (row) => range(columns.length).map((column) => cell(row, column));
  const down = (column) => range(rows.length).map((row) => cell(row, column));
  return defineModel({
    domains: range(rows.length * columns.length).map(() => [0, 1]),
    constraints: [
      ...rows.map((lengths, row) => runs(across(row), lengths)),
      ...columns.map((lengths, column) => runs(down(column), lengths)),
    ],
  });
}
