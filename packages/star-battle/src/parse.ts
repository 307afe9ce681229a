import type { Instance, PuzzleKitError } from "@puzzle-kit/core";
import { type Grid, readGrids, readSize } from "@puzzle-kit/grid";
import { RESERVED_MARKS, starBattleFormat } from "./format.js";
import { readHeader } from "./header.js";
import { fromPzpr, readCellLists } from "./notations.js";
import type { PlayerRow } from "./player.js";
import { invalid, MAX_SIZE, openBoard, type StarBattleSpec } from "./spec.js";

export function* parse(
  text: string,
  options: { readonly stars: number | undefined },
): Iterable<Instance<StarBattleSpec>> {
  const size = readSize(text, { max: MAX_SIZE, square: true });
  if (size) {
    const notes = ["a size has no regions of its own, so each row is one"];
    yield { spec: openBoard(size.width, options.stars ?? 1), notes };
    return;
  }
  const rows = readCellLists(text);
  for (const grid of rows ? [{ rows, heading: [] }] : readBoards(fromPzpr(text))) yield instanceOf(grid, options.stars);
}

/** The boards that one way of reading finds, each with whether it has as many regions as rows. */
function* readOneWay(text: string, reserved: string): Generator<[Grid, boolean]> {
  let puzzle: Grid | undefined;
  for (const grid of readGrids(
    text,
    starBattleFormat(reserved, () => puzzle),
  )) {
    if ((grid.rows[0] as PlayerRow).isPlayers) continue;
    puzzle = grid;
    yield [grid, new Set(grid.rows.flatMap(({ cells }) => cells)).size === grid.rows.length];
  }
}

/** With a column of commas as one region, a wrong reading finds a smaller board, and fails only just after it. */
function startsWell(text: string, reserved: string): boolean {
  try {
    const [[, isSound], _next] = readOneWay(text, reserved);
    return isSound;
  } catch {
    return false;
  }
}

/** Where one way of reading fails, the next takes over, provided that it agrees about the boards so far. */
function* readBoards(text: string): Iterable<Grid> {
  const likeliest = RESERVED_MARKS.find((reserved) => startsWell(text, reserved)) ?? RESERVED_MARKS[0];
  let done = 0;
  let lastLine = 0;
  // The reading that came furthest is most likely the one that the author meant.
  let best: { error: unknown; progress: number } | undefined;
  for (const reserved of new Set([likeliest, ...RESERVED_MARKS])) {
    let index = 0;
    try {
      for (const [grid, isSound] of readOneWay(text, reserved)) {
        const { line } = grid.rows[0];
        if (++index === done && line !== lastLine) break;
        if (index <= done) continue;
        if (!isSound) {
          if (best?.progress !== Infinity) best = { error: wrongRegions(grid), progress: Infinity };
          break;
        }
        [done, lastLine, best] = [index, line, undefined];
        yield grid;
      }
      if (!best) return;
    } catch (error) {
      // Taking commas for regions explains nothing about a text that is plainly CSV.
      const isFarFetched = reserved === "" && /\w[,;] ?\w\w?[,;] ?\w|([,;] ?[a-z]{3,24}){3}/i.test(text);
      // A line that would have been skipped is the cause, however far another reading gets without a board.
      const { line = 0, message } = error as PuzzleKitError;
      const progress = isFarFetched ? 0 : !best && message.includes("could belong") ? Infinity : line;
      if (!best || (index >= done && progress > best.progress)) best = { error, progress };
    }
  }
  throw best?.error;
}

function wrongRegions({ rows }: Grid): Error {
  const labels = new Set(rows.flatMap((row) => row.cells));
  const size = rows.length;
  const list = `${[...labels].slice(0, 24).sort().join(" ")}${labels.size > 24 ? " …" : ""}`;
  return invalid(
    `a ${size}x${size} board needs ${size} regions, but this one has ${labels.size}: ${list}`,
    rows[0].line,
  );
}

function instanceOf(grid: Grid, asked: number | undefined): Instance<StarBattleSpec> {
  const cells = grid.rows.flatMap((row) => row.cells);
  if (cells.length === 1 && /^\d+$/.test(cells[0])) {
    throw invalid(`the lone number ${cells[0]} is no board; give one size, or a range such as 4..8`, grid.rows[0].line);
  }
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
