import type { Cell, Choice, Drawing, EdgeMark, Line } from "@puzzle-kit/core";

export interface Position {
  readonly row: number;
  readonly column: number;
}

export const keyOf = ({ row, column }: Position): string => `${row},${column}`;

export const inReadingOrder = (a: Position, b: Position): number => a.row - b.row || a.column - b.column;

/** Looks up a drawing's cells, and the heavy lines between them, by position. Positions off the board are holes. */
export interface Layout {
  at(row: number, column: number): Cell | undefined;
  /** Whether a heavy line runs along the top of this position. */
  wallAbove(row: number, column: number): boolean;
  /** Whether a heavy line runs along the left of this position. */
  wallLeft(row: number, column: number): boolean;
}

export function layOut({ height, width, cells, grid }: Drawing): Layout {
  const rows = Array.from({ length: height }, () => new Array<Cell | undefined>(width));
  for (const cell of cells) if (rows[cell.row]) rows[cell.row][cell.column] = cell;
  const at = (row: number, column: number) => (column < width ? rows[row]?.[column] : undefined);
  const parted = (a: Cell | undefined, b: Cell | undefined) => (a && b ? a.region !== b.region : !grid && a !== b);
  return {
    at,
    wallAbove: (row, column) => parted(at(row - 1, column), at(row, column)),
    wallLeft: (row, column) => parted(at(row, column - 1), at(row, column)),
  };
}

/** Where to write the regions' names: at the first cell of each connected part, which always has a wall above it. */
export function nameTags(drawing: Drawing): { readonly cell: Cell; readonly name: string }[] {
  const { regionNames, cells } = drawing;
  if (!regionNames) return [];
  const { at } = layOut(drawing);
  const seen = new Set<Cell>();
  return cells.toSorted(inReadingOrder).flatMap((cell) => {
    const name = regionNames[cell.region ?? -1];
    if (!name || seen.has(cell)) return [];
    const part = new Set([cell]);
    for (const reached of part) {
      const { row, column } = reached;
      seen.add(reached);
      for (const next of [at(row - 1, column), at(row + 1, column), at(row, column - 1), at(row, column + 1)]) {
        if (next && next.region === cell.region) part.add(next);
      }
    }
    return [{ cell, name }];
  });
}

/** A cell's background, as a CSS colour and as one of a terminal's 256. Dark ink is readable on every one. */
export type Shade = readonly [css: string, terminal: number];

const LIGHT_SQUARE: Shade = ["#f3e3c3", 223];
const DARK_SQUARE: Shade = ["#c9a078", 180];
const REGION_SHADES: readonly Shade[] = [
  ["#c9b6ec", 183],
  ["#ffcf9e", 216],
  ["#a5c8ff", 111],
  ["#b9e3a5", 151],
  ["#e4e4e4", 254],
  ["#ff9f8c", 210],
  ["#eef29a", 229],
  ["#c7bca9", 144],
  ["#f5b8d8", 218],
  ["#9fdfdc", 116],
  ["#ffdf6b", 221],
  ["#8fcfa0", 114],
  ["#d6e6ff", 153],
  ["#d9a0d0", 176],
  ["#aab4c4", 249],
  ["#d2fbe4", 158],
  ["#e0ae7c", 179],
  ["#a9a9f5", 147],
];

export function shadeOf({ shading }: Drawing, { row, column, region }: Cell): Shade | undefined {
  if (shading === "chequered") return (row + column) % 2 ? DARK_SQUARE : LIGHT_SQUARE;
  return shading === "regions" && region !== undefined ? REGION_SHADES[region % REGION_SHADES.length] : undefined;
}

/** Tells whether a cell is at one of the positions, or a cell or a line offers one of the choices. */
export function among(targets: readonly (Position | Choice)[] = []): (part: Cell | Line) => boolean {
  const positions = new Set(targets.flatMap((target) => ("row" in target ? [keyOf(target)] : [])));
  const choices = new Set(targets.flatMap((target) => ("row" in target ? [] : [`${target}`])));
  return (part) =>
    (positions.size > 0 && "row" in part && positions.has(keyOf(part))) ||
    (choices.size > 0 && (part.choices ?? []).some(({ choice }) => choices.has(`${choice}`)));
}

/** What is written in a cell. */
export function writingOf({ glyph, text, fill, given, split }: Cell): string | undefined {
  return split || (fill && !given) ? undefined : (glyph ?? text);
}

/** Notes of what is ruled out help a solver, but a printed solution has none. */
export function notesShown({ cells, edges = [], bridges = [] }: Drawing): { onCells: boolean; onLines: boolean } {
  return {
    onCells: cells.some((cell) => !(cell.fill || cell.text || cell.blocked || cell.split)),
    onLines: [...edges, ...bridges].some(({ count }) => count === undefined),
  };
}

/** Each cage's label goes in its first cell, whose top and left sides are always on the outline. */
export function cageTags({ cages = [] }: Drawing): Map<string, string> {
  return new Map(
    cages.flatMap(({ cells, label }) => (label && cells[0] ? [[keyOf(cells.toSorted(inReadingOrder)[0]), label]] : [])),
  );
}

/** Gives each mark its `depth` in the margin: 1 next to the board, more further out, and 0 between two cells. */
export function stackMarks({ marks = [], height, width }: Drawing): (EdgeMark & { readonly depth: number })[] {
  const listOf = (mark: EdgeMark) => `${keyOf(mark)},${mark.side}`;
  const lengths = new Map<string, number>();
  const indices = marks.map((mark) => {
    const index = lengths.get(listOf(mark)) ?? 0;
    lengths.set(listOf(mark), index + 1);
    return index;
  });
  return marks.map((mark, i) => {
    const { row, column, side } = mark;
    const isOuter = { top: row === 0, left: column === 0, bottom: row === height - 1, right: column === width - 1 };
    const depth = side === "top" || side === "left" ? (lengths.get(listOf(mark)) ?? 1) - indices[i] : indices[i] + 1;
    return { ...mark, depth: isOuter[side] ? depth : 0 };
  });
}
