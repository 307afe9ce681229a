import type { Cell, Choice, Drawing, Line } from "@puzzle-kit/core";
import { among, inReadingOrder } from "../layout.js";
import { contentDrawer, drawHighlight, drawSquare } from "./cells.js";
import { lineDrawer } from "./lines.js";
import { drawMarks } from "./marks.js";
import { drawCages, drawDiagonals, drawNames, drawWalls } from "./outlines.js";
import { escaped, penFor, SIDE } from "./pen.js";

/**
 * Draws a board as a standalone SVG document, with no script, style, id or outside resource. All text is escaped.
 *
 * With `page`, each cell is a `<g class="pk-cell">` with `data-row` and `data-column`. Edges and bridges are `pk-edge`
 * and `pk-bridge`, with `data-from` and `data-to`. Any of them that offers choices has them in `data-choices`, as JSON.
 * Colours follow the page's `color-scheme`, and these custom properties, set on any element around the board or on one
 * cell: `--pk-paper`, `--pk-ink`, `--pk-line`, `--pk-entry`, `--pk-highlight`, `--pk-shaded`, `--pk-block`,
 * `--pk-block-ink`, `--pk-light`, `--pk-dark`, and `--pk-region-0` onwards.
 *
 * @throws Nothing.
 * @example
 * ```ts
 * import { drawSvg } from "@puzzle-kit/grid";
 *
 * const cells = [{ row: 0, column: 0, text: "7" }, { row: 0, column: 1, pencilMarks: ["1", "2"] }];
 * const drawing = { height: 1, width: 2, cells };
 * console.log(drawSvg(drawing, { title: "1 < 2" }).includes("<title>1 &#60; 2</title>")); // true
 *
 * const svg = drawSvg(drawing, { page: true, classes: { selected: [{ row: 0, column: 1 }] } });
 * console.log(svg.includes('<g class="pk-cell selected" data-row="0" data-column="1">')); // true
 * ```
 */
export function drawSvg(
  drawing: Drawing,
  options?:
    | {
        /** What to point out: cells by position, and the cells and lines that offer a choice. */
        readonly highlight?: readonly ({ readonly row: number; readonly column: number } | Choice)[] | undefined;
        /** Names the picture for screen readers. */
        readonly title?: string | undefined;
        /**
         * Draws for a web page, with classes, data attributes and custom properties. Otherwise the file is smaller, and
         * has plain colours that any program can show. It is on by default if there are `classes`.
         */
        readonly page?: boolean | undefined;
        /** Your own class names, each with the cells and lines that get it, listed as for `highlight`. */
        readonly classes?:
          | Readonly<
              Record<string, readonly ({ readonly row: number; readonly column: number } | Choice)[] | undefined>
            >
          | undefined;
      }
    | undefined,
): string {
  const { cells, edges = [], bridges = [] } = drawing;
  const page = options?.page ?? options?.classes !== undefined;
  const pen = penFor(drawing, page);
  const isHighlighted = among(options?.highlight);
  const drawContent = contentDrawer(pen, drawing);
  const drawLine = lineDrawer(pen, drawing);
  const group = grouper(options?.classes ?? {});

  const ruling =
    drawing.grid || drawing.shading === "chequered"
      ? 'shape-rendering="crispEdges"'
      : `stroke="${pen.line}" stroke-opacity=".25"`;
  const highlightOf = (cell: Cell) => (isHighlighted(cell) ? [drawHighlight(pen, cell)] : []);
  const lines = (list: readonly Line[], kind: "edge" | "bridge") =>
    list.flatMap((line) => {
      const { target, strokes } = drawLine(line, kind === "bridge", isHighlighted(line));
      return page ? [group(kind, line, [target, ...strokes])] : strokes;
    });
  const allLines = [...lines(edges, "edge"), ...lines(bridges, "bridge")];
  const outlines = [...drawDiagonals(pen, drawing), ...drawCages(pen, drawing), ...drawWalls(pen, drawing)];
  const marks = drawMarks(pen, drawing);
  const labels = [...drawNames(pen, drawing), ...marks.texts];
  const body = page
    ? [
        ...cells
          .toSorted(inReadingOrder)
          .map((cell) =>
            group("cell", cell, [drawSquare(pen, cell, ` ${ruling}`), ...highlightOf(cell), ...drawContent(cell)]),
          ),
        ...allLines,
        // What lies over the cells lets clicks through to them.
        '<g pointer-events="none">',
        ...outlines,
        ...labels,
        "</g>",
      ]
    : [
        `<g ${ruling}>`,
        ...cells.map((cell) => drawSquare(pen, cell)),
        "</g>",
        ...allLines,
        ...outlines,
        ...cells.flatMap(highlightOf),
        ...cells.flatMap(drawContent),
        ...labels,
      ];

  const least = marks.texts.length > 0 && !page ? 40 : edges.length > 0 ? 12 : 6;
  const [top, right, bottom, left] = (["top", "right", "bottom", "left"] as const).map((side) =>
    Math.max(least, marks.reach[side]),
  );
  const [width, height] = [drawing.width * SIDE + left + right, drawing.height * SIDE + top + bottom];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${-left} ${-top} ${width} ${height}" font-family="system-ui, sans-serif" text-anchor="middle" fill="${pen.ink}"${pen.named("board")}>`,
    `<title>${escaped(options?.title ?? `A board of ${drawing.height} rows and ${drawing.width} columns`)}</title>`,
    `<rect x="${-left}" y="${-top}" width="${width}" height="${height}" rx="6" fill="${pen.paper}"${pen.named("paper")}/>`,
    ...body,
    "</svg>",
  ].join("\n");
}

/** Gives the function that wraps a part's shapes in the element that a page styles and listens to. */
function grouper(classes: Readonly<Record<string, Parameters<typeof among>[0]>>) {
  const tests = Object.entries(classes).map(([name, targets]) => ({ name, has: among(targets) }));
  return (kind: string, part: Cell | Line, shapes: readonly string[]): string => {
    const states = "row" in part ? [part.given && "given", part.blocked && "blocked", part.fill] : [];
    const own = [kind, ...states].flatMap((name) => (name ? [`pk-${name}`] : []));
    const names = [...own, ...tests.filter(({ has }) => has(part)).map(({ name }) => name)];
    const data = {
      ...("row" in part
        ? { row: part.row, column: part.column }
        : { from: [part.from.row, part.from.column], to: [part.to.row, part.to.column], count: part.count }),
      choices: part.choices?.length ? JSON.stringify(part.choices.map(({ choice }) => choice)) : undefined,
    };
    const attributes = Object.entries(data).map(([name, value]) =>
      value === undefined ? "" : ` data-${name}="${escaped(`${value}`)}"`,
    );
    return `<g class="${escaped(names.join(" "))}"${attributes.join("")}>${shapes.join("")}</g>`;
  };
}
