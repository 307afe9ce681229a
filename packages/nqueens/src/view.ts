import type { Cell, Choice, Drawing, Instance, PartialAssignment, View } from "@puzzle-kit/core";
import { formatRows } from "./board.js";
import type { Spec } from "./model.js";

/** A drawing holds an object for every square, so larger boards are shown as their rows alone. */
const MAX_DRAWN_SIZE = 300;

export function view(instance: Instance<Spec>, values: PartialAssignment): View {
  return {
    rows: formatRows(values),
    line: formatLine(values),
    draw: values.length > MAX_DRAWN_SIZE ? undefined : () => draw(instance, values),
  };
}

const spacedColumns: string[] = [];

/** Joins cached pieces, which is much quicker than `join` with its conversion of every number. */
function formatLine(values: PartialAssignment): string {
  while (spacedColumns.length < values.length) spacedColumns.push(` ${spacedColumns.length}`);
  let line = `${values[0] ?? "."}`;
  for (let row = 1; row < values.length; row++) {
    const column = values[row];
    line += column === null ? " ." : spacedColumns[column];
  }
  return line;
}

/** Tells whether a square is one of `squares`. */
export function among(n: number, squares: readonly Choice[] = []): (row: number, column: number) => boolean {
  const indices = new Set(squares.map(([row, column]) => row * n + column));
  return (row, column) => indices.has(row * n + column);
}

function draw({ spec: { n }, givens }: Instance<Spec>, values: PartialAssignment): Drawing {
  const isGiven = among(n, givens?.required);
  const isBlocked = among(n, givens?.forbidden);
  const cells: Cell[] = [];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      // Givens may put two queens in one row, which `values` cannot hold.
      const given = isGiven(row, column);
      const queen = given || values[row] === column;
      cells.push({
        row,
        column,
        text: queen ? "Q" : undefined,
        glyph: queen ? "♛" : undefined,
        given,
        blocked: isBlocked(row, column),
        choices: [{ choice: [row, column], text: "Q" }],
      });
    }
  }
  return { height: n, width: n, cells, shading: "chequered" };
}
