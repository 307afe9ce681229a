import type { Drawing } from "@puzzle-kit/core";
import { drawSvg } from "@puzzle-kit/grid";
import type { Grid, GridCell, GridLine } from "../protocol/board.js";
import { type Reach, reachesOf } from "../protocol/places.js";
import { regionName } from "./format.js";

const SPOKEN = {
  conflict: "in conflict",
  focus: "highlighted",
  involved: "involved",
  rule: "under the rule",
  suggested: "from the solution",
};

/** Places to pick out. Each name is a CSS class. */
export type Highlights = { readonly [Kind in keyof typeof SPOKEN]?: readonly number[] | undefined };

const speak = ({ kind, direction, count }: Reach): string =>
  `${kind} ${direction} ${count === undefined ? "open" : ["ruled out", "drawn", "double"][count]}`;

/** The grid as `drawSvg` takes it. Each cell and line offers its place as its one choice, which is how it is found. */
export function drawingOf(grid: Grid): Drawing {
  const { height, width, edges, bridges } = grid;
  const choiceOf = (place: number) => [place, -1] as const;
  const placed = (lines: readonly GridLine[], first: number) =>
    lines.map((line, index) => ({ ...line, choices: [{ choice: choiceOf(first + index), count: 1 }] }));
  const cells = grid.cells.map((cell) => ({
    ...cell,
    blocked: cell.blocked || cell.crossed,
    choices: (cell.pencilMarks && grid.pencilSlots.length > 0 ? grid.pencilSlots : [""]).map((text) => ({
      choice: choiceOf(cell.row * width + cell.column),
      text,
    })),
  }));
  return {
    ...grid,
    cells,
    regionNames: namesOf(grid),
    edges: placed(edges, height * width),
    bridges: placed(bridges, height * width + edges.length),
  };
}

/** Names tell regions apart without colour, unless the cells' own letters do. */
function namesOf({ shading, regionNames, cells }: Grid): readonly string[] | undefined {
  if (regionNames || shading !== "regions" || cells.some(({ glyph, text }) => /\p{L}/u.test(glyph ?? text ?? ""))) {
    return regionNames;
  }
  const length = Math.min(cells.length, Math.max(0, ...cells.map(({ region }) => (region ?? -1) + 1)));
  return Array.from({ length }, (_, region) => regionName(region, undefined));
}

/** The board's picture. It is drawn here from checked data, never by a worker, so that no plugin can put markup in it. */
export function pictureOf(grid: Grid, highlights: Highlights): Element {
  const lists = Object.entries(highlights).map(
    ([kind, places = []]) => [kind, places.map((place) => [place, -1] as const)] as const,
  );
  const svg = drawSvg(drawingOf(grid), {
    classes: Object.fromEntries(lists),
    highlight: lists.flatMap(([kind, choices]) => (kind === "suggested" ? [] : choices)),
  });
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** What a screen reader says of each cell, by its place. */
export function labelsOf(grid: Grid, highlights: Highlights): Map<number, string> {
  const lit = (Object.keys(SPOKEN) as (keyof Highlights)[]).map((kind) => ({
    kind,
    places: new Set(highlights[kind]),
  }));
  const litAt = (place: number) => lit.filter(({ places }) => places.has(place)).map(({ kind }) => SPOKEN[kind]);
  const placeOf = ({ row, column }: { row: number; column: number }) => row * grid.width + column;
  const names = namesOf(grid);
  const reaches = reachesOf(grid);
  const cages = new Map(grid.cages.flatMap(({ cells, label }) => cells.map((cell) => [placeOf(cell), label])));
  const marks = new Map<string, string>();
  for (const mark of grid.marks) {
    const key = `${placeOf(mark)} ${mark.side}`;
    marks.set(key, `${marks.get(key) ?? `${mark.side} mark`} ${mark.text}`);
  }
  return new Map(
    grid.cells.map((cell) => {
      const place = placeOf(cell);
      const name = names?.[cell.region ?? -1];
      const parts = [
        `Row ${cell.row + 1}, column ${cell.column + 1}: ${contentOf(cell)}`,
        name && `region ${name}`,
        cages.get(place) && `cage ${cages.get(place)}`,
        ...["top", "right", "bottom", "left"].map((side) => marks.get(`${place} ${side}`)),
        ...litAt(place),
        ...(reaches.get(place) ?? []).map((line) => [speak(line), ...litAt(line.place)].join(" and ")),
      ];
      return [place, parts.filter(Boolean).join(", ")];
    }),
  );
}

function contentOf({ split, blocked, text, given, fill, pencilMarks, crossed }: GridCell): string {
  if (split) {
    const clues = [split.across && `${split.across} across`, split.down && `${split.down} down`];
    return clues.filter(Boolean).join(", ") || "block";
  }
  if (blocked) return "blocked";
  if (text && given) return `${text}, given`;
  if (pencilMarks) return `one of ${pencilMarks.join(" ")}`;
  return fill ?? (text || (crossed ? "ruled out" : "empty"));
}
