import type { Grid, GridCell } from "../protocol/replies.js";
import { regionHue, regionName } from "./format.js";

/** Places to pick out. Each name is a CSS class. */
export type Highlights = { readonly [Kind in "conflict" | "focus" | "involved"]?: readonly number[] | undefined };

const SIDES = [
  ["top", -1, 0],
  ["right", 0, 1],
  ["bottom", 1, 0],
  ["left", 0, -1],
] as const;

const SPOKEN = { conflict: "in conflict", focus: "highlighted", involved: "involved" };

/** Every position of a board, row by row, with all that its element needs. */
export function squaresOf(grid: Grid, highlights: Highlights) {
  const { height, width, shading } = grid;
  const cells = new Map(grid.cells.map((cell) => [cell.row * width + cell.column, cell]));
  const at = (row: number, column: number) =>
    column < 0 || column >= width ? undefined : cells.get(row * width + column);
  const lit = (["conflict", "focus", "involved"] as const).map((kind) => ({ kind, places: new Set(highlights[kind]) }));
  const marks = new Map<number, Grid["marks"]>();
  for (const mark of grid.marks) {
    const place = mark.row * width + mark.column;
    marks.set(place, [...(marks.get(place) ?? []).slice(-3), mark]);
  }

  function square(row: number, column: number) {
    const place = row * width + column;
    const cell = at(row, column);
    const region = shading === "regions" ? cell?.region : undefined;
    const kinds = lit.filter(({ places }) => places.has(place)).map(({ kind }) => kind);
    const walls = SIDES.flatMap(([side, down, across]) => {
      const neighbour = at(row + down, column + across);
      if (!cell || (neighbour && neighbour.region === cell.region)) return [];
      return [[`--${side}`, neighbour ? 1 : 2]];
    });
    const text = cell?.glyph ?? cell?.text;
    // A tag tells regions apart without colour, unless the cell's own text is a letter.
    const tag = region === undefined || /\p{L}/u.test(text ?? "") ? undefined : regionName(region, grid.regionNames);
    return {
      place,
      text,
      tag,
      candidates: cell?.candidates,
      marks: marks.get(place),
      classes: [
        ...kinds,

        {
          hole: !cell,
          shaded: shading === "chequered" && (row + column) % 2 === 1,
          chequered: shading === "chequered",
          tinted: region !== undefined,
          glyph: cell?.glyph,
          given: cell?.given,
          blocked: cell?.blocked,
          crossed: cell?.crossed,
        },
      ],
      style: {
        ...Object.fromEntries(walls),
        "--hue": region === undefined ? undefined : regionHue(region),
        "--length": Math.max(1, text?.length ?? 0),
      },
      label: [
        `Row ${row + 1}, column ${column + 1}: ${contentOf(cell)}`,
        ...(tag ? [`region ${tag}`] : []),
        ...kinds.map((kind) => SPOKEN[kind]),
      ].join(", "),
    };
  }

  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => square(row, column)));
}

function contentOf(cell: GridCell | undefined): string {
  if (!cell) return "hole";
  if (cell.blocked) return "blocked";
  if (cell.text) return cell.given ? `${cell.text}, given` : cell.text;
  if (cell.candidates) return `one of ${cell.candidates}`;
  return cell.crossed ? "ruled out" : "empty";
}
