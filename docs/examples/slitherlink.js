import { defineModel, howMany, loop, range } from "@puzzle-kit/core";

/** Draw one loop along the grid's lines. A digit says how many of its cell's sides the loop uses; "." says nothing. */
export function slitherlinkModel(rows) {
  const [height, width] = [rows.length, rows[0].length];
  const corner = (row, column) => row * (width + 1) + column;
  // A variable for each line, 1 where it is drawn: first those that run across, row by row, then those that run down.
  const across = (row, column) => [row * width + column, 1];
  const down = (row, column) => [(height + 1) * width + corner(row, column), 1];
  const grid = (tall, wide, make) => range(tall).flatMap((row) => range(wide).map((column) => make(row, column)));
  const edges = [
    ...grid(height + 1, width, (r, c) => [corner(r, c), corner(r, c + 1), across(r, c)]),
    ...grid(height, width + 1, (r, c) => [corner(r, c), corner(r + 1, c), down(r, c)]),
  ];
  const sides = (r, c) => [across(r, c), across(r + 1, c), down(r, c), down(r, c + 1)];
  const clues = grid(height, width, (r, c) => (rows[r][c] === "." ? [] : howMany(sides(r, c), Number(rows[r][c]))));
  return defineModel({
    domains: edges.map(() => [0, 1]),
    constraints: [loop({ nodes: (height + 1) * (width + 1), edges }), ...clues.flat()],
  });
}
