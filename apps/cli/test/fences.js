// A plugin with edges and shaded cells: one loop on a 2x2 board, round the top row, which is shaded.
import { defineModel, definePuzzle, howMany, loop, named, range } from "@puzzle-kit/core";

const corner = (index) => ({ row: Math.floor(index / 3), column: index % 3 });
const ENDS = [...[0, 1, 3, 4, 6, 7].map((dot) => [dot, dot + 1]), ...range(6).map((dot) => [dot, dot + 3])];
const on = (variable) => [variable, 1];

export default definePuzzle({
  apiVersion: 1,
  name: "fences",
  description: "A loop and some shading",
  examples: ["it"],
  parse: (text) => [{ spec: text.trim() === "open" }],
  model: (isOpen) =>
    defineModel({
      domains: range(16).map(() => [0, 1]),
      constraints: [
        named("one loop", loop({ nodes: 9, edges: ENDS.map((ends, edge) => [...ends, on(edge)]) })),
        named("the top", howMany([0, 1, 2].map(on), 3)),
        ...(isOpen ? [] : [named("the bottom", howMany([4, 5].map(on), 0))]),
        named("the shading", howMany([on(12), on(13), [14, 0], [15, 0]], 4)),
      ],
    }),
  view(_, values) {
    const rows = range(5).map((y) => range(5).map((x) => (y % 2 || x % 2 ? " " : "+")));
    const edges = ENDS.map((ends, edge) => {
      const [from, to] = ends.map(corner);
      if (values[edge]) rows[from.row + to.row][from.column + to.column] = edge < 6 ? "-" : "|";
      const choices = [0, 1].map((count) => ({ choice: [edge, count], count }));
      return { from, to, count: values[edge] ?? undefined, choices };
    });
    const cells = range(4).map((cell) => {
      const choices = ["clear", "shaded"].map((fill, value) => ({
        choice: [12 + cell, value],
        text: ".#"[value],
        fill,
      }));
      const { text, fill } = choices[values[12 + cell]] ?? {};
      rows[cell < 2 ? 1 : 3][cell % 2 ? 3 : 1] = text ?? " ";
      return { row: cell >> 1, column: cell % 2, text, fill, choices };
    });
    return { rows: rows.map((row) => row.join("")), draw: () => ({ height: 2, width: 2, grid: "dots", cells, edges }) };
  },
});
