import { PuzzleKitError, range } from "@puzzle-kit/core";

/** A rectangle, whose cells are numbered in reading order from 0. */
export interface Board<Cell> {
  readonly height: number;
  readonly width: number;
  readonly cells: readonly Cell[];
}

export function invalid(what: string, expected: string, found: unknown): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", `${what} must be ${expected}, but is ${JSON.stringify(found)}`);
}

export function isWhole(value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function nameCell(width: number, cell: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/** Refuses anything but a rectangle whose cells are each `null` or a clue. */
export function boardOf<Clue>(
  rows: readonly (readonly (Clue | null)[])[],
  expected: string,
  isClue: (clue: Clue) => boolean,
): Board<Clue | null> {
  if (!Array.isArray(rows) || !Array.isArray(rows[0]) || rows[0].length === 0) {
    throw invalid("the grid", "an array of rows, with at least one cell", rows);
  }
  const width = rows[0].length;
  for (const [index, row] of rows.entries()) {
    if (!Array.isArray(row) || row.length !== width) throw invalid(`row ${index + 1}`, `${width} cells long`, row);
  }
  const cells = rows.flatMap((row): (Clue | null)[] => [...row]);
  const bad = cells.findIndex((cell) => cell !== null && !isClue(cell));
  if (bad >= 0) throw invalid(nameCell(width, bad), `null or ${expected}`, cells[bad]);
  return { height: rows.length, width, cells };
}

/** The cells after this one in its row, or in its column, up to the first that does not `pass`; and that one. */
export function walk<Cell>(
  { width, cells }: Board<Cell>,
  from: number,
  direction: "across" | "down",
  pass: (cell: Cell) => boolean,
): { passed: number[]; end: number | undefined } {
  const [step, edge] = direction === "across" ? [1, from - (from % width) + width] : [width, cells.length];
  const passed: number[] = [];
  let cell = from + step;
  for (; cell < edge && pass(cells[cell]); cell += step) passed.push(cell);
  return { passed, end: cell < edge ? cell : undefined };
}

/** The cells that can be reached from `start`, side by side, through those that are `inside`. It comes first. */
export function partAt(width: number, inside: readonly boolean[], start: number): number[] {
  const part = new Set([start]);
  for (const cell of part) {
    const beside = [cell % width > 0 ? cell - 1 : -1, (cell + 1) % width > 0 ? cell + 1 : -1];
    for (const next of [cell - width, ...beside, cell + width]) if (inside[next]) part.add(next);
  }
  return [...part];
}

export function isConnected(width: number, inside: readonly boolean[]): boolean {
  return partAt(width, inside, inside.indexOf(true)).length === inside.filter(Boolean).length;
}

export function rowsOf<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  return range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
}

/** A puzzle that is one table, as its reader takes it. */
export function writeGrid(grid: readonly (readonly (number | string | null)[])[]): string {
  return [`${grid.length} ${grid[0].length}`, ...grid.map((row) => row.map((cell) => cell ?? "-").join(" "))].join(
    "\n",
  );
}
