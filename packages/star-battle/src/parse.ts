import type { Instance, PuzzleKitError } from "@puzzle-kit/core";
import { type Grid, readGrids, readSize } from "@puzzle-kit/grid";
import { RESERVED_MARKS, starBattleFormat } from "./format.js";
import { readHeader } from "./header.js";
import { invalid, MAX_SIZE, openBoard, type StarBattleSpec } from "./spec.js";

export function* parse(
  text: string,
  options: { readonly stars: number | undefined },
): Iterable<Instance<StarBattleSpec>> {
  const size = readSize(text, { max: MAX_SIZE, square: true });
  if (size) {
    const notes = ["a size has no regions of its own, so each row is one"];
    yield { spec: openBoard(size.width, options.stars ?? 1), notes };
  } else for (const grid of readBoards(text)) yield instanceOf(grid, options.stars);
}

/** Where one way of reading fails, the next takes over, provided that it agrees about the boards so far. */
function* readBoards(text: string): Iterable<Grid> {
  let done = 0;
  let lastLine = 0;
  let best: { error: unknown; progress: number } | undefined;
  for (const reserved of likeliestFirst(text)) {
    const known = new Set<string>();
    let index = 0;
    let wellShaped = false;
    try {
      for (const grid of readGrids(text, starBattleFormat(reserved, known))) {
        const { rows } = grid;
        known.clear();
        for (const row of rows) for (const cell of row.cells) known.add(cell);
        if (++index === done && rows[0].line !== lastLine) break;
        if (index <= done) continue;
        if (known.size !== rows.length) {
          wellShaped = true;
          throw wrongRegions(grid, known);
        }
        [done, lastLine, best] = [index, rows[0].line, undefined];
        yield grid;
      }
      if (!best) return;
    } catch (error) {
      // The reading that came furthest is most likely the one that the author meant.
      const progress = wellShaped ? Number.POSITIVE_INFINITY : ((error as PuzzleKitError).line ?? 0);
      if (!best || (index >= done && progress > best.progress)) best = { error, progress };
    }
  }
  throw best?.error;
}

/** With a column of commas as one region, a wrong reading finds a smaller board, and fails only just after it. */
function likeliestFirst(text: string): string[] {
  const fitting = RESERVED_MARKS.find((reserved) => {
    try {
      const [{ rows }, _next] = readGrids(text, starBattleFormat(reserved, new Set()));
      return new Set(rows.flatMap((row) => row.cells)).size === rows.length;
    } catch {
      return false;
    }
  });
  return [...new Set([fitting ?? RESERVED_MARKS[0], ...RESERVED_MARKS])];
}

function wrongRegions({ rows }: Grid, labels: ReadonlySet<string>): Error {
  const size = rows.length;
  const list = `${[...labels].slice(0, 24).sort().join(" ")}${labels.size > 24 ? " …" : ""}`;
  return invalid(
    `a ${size}x${size} board needs ${size} regions, but this one has ${labels.size}: ${list}`,
    rows[0].line,
  );
}

function instanceOf(grid: Grid, asked: number | undefined): Instance<StarBattleSpec> {
  const cells = grid.rows.flatMap((row) => row.cells);
  // In order, so that A or 1 has the same colour on every board.
  const labels = [...new Set(cells)].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const header = readHeader(grid);
  const stars = asked ?? header?.stars ?? 1;
  const spec = { size: grid.rows.length, stars, regions: cells.map((cell) => labels.indexOf(cell)), labels };
  if (asked !== undefined) {
    const differs = header?.sure && header.stars !== asked;
    return differs
      ? { spec, notes: [`--stars ${asked} overrides the ${header.stars} on line ${header.line}`] }
      : { spec };
  }
  if (header?.sure) return { spec };
  const assumed = header
    ? `the ${stars} on line ${header.line} was assumed to be the number of stars`
    : "one star in each row, column and region was assumed";
  return { spec, caveats: [`${assumed}; give the number with --stars, or a first line such as "2 stars"`] };
}
