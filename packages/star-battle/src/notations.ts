// Ways to write a board other than a grid of one-mark labels.
import { range } from "@puzzle-kit/core";
import { type GridLine, readLink } from "@puzzle-kit/grid";
import { invalid, labelOf, MAX_SIZE } from "./spec.js";

export type Ahead = (distance: number) => GridLine | undefined;

/** A size, the number of stars, and each cell's label: `6x1.EBBB…`. */
const SBN = /^[\s"]*(\d\d?)x(\d\d?)\.(\w{4,})[\s",;]*$/;
/** A region's name of more than one mark: `grey`, `light blue`, `#ff8800`, `R12`, `104`. */
const NAME = /^#?[\p{L}\d][-\p{L}\d_ ]{0,23}$/u;

/** The board that a puzz.link address or an `.sbn` line packs into one line. */
export function readPacked({ text, line }: GridLine): { stars: number; cells: string[] } | undefined {
  const [, size, stars, labels] = SBN.exec(text) ?? [];
  if (labels) {
    const needed = Number(size) ** 2;
    if (labels.length === needed) return { stars: Number(stars), cells: [...labels] };
    throw invalid(`a ${size}x${size} board needs ${needed} cells, but this one has ${labels.length}`, line);
  }
  const link =
    text.includes("?") && readLink(text, { name: "Star Battle", genres: ["starbattle"], max: MAX_SIZE, line });
  if (!link) return undefined;
  if (text.split("?starbattle").length > 2) throw invalid("this line has a second link; give each board a line", line);
  if (link.width !== link.height) throw invalid(`a board is square, but this is ${link.height}x${link.width}`, line);
  const count = /^\d{1,3}\//.exec(link.rest)?.[0];
  if (!count) throw invalid("the link lacks its number of stars; copy the whole of it", line);
  link.take(count.length);
  const cells = link.regions().map(labelOf);
  link.end();
  return { stars: Number.parseInt(count, 10), cells };
}

/** A line's names, if it is a row of them. */
export function namesOn(line: GridLine | undefined): string[] {
  const text = line?.text ?? "";
  const parts = text.split(/[,;\t|]/.test(text) ? /[,;\t|]/ : " ").map((part) => part.replace(/["']/g, "").trim());
  const names = parts.filter(Boolean);
  return names.length >= 4 && names.length <= MAX_SIZE && names.every((name) => NAME.test(name)) ? names : [];
}

/** A grid whose regions have names. Prose is none, since it has many more words than lines. */
export function readNamed(line: GridLine, ahead: Ahead, isLabel: RegExp): GridLine[] | undefined {
  const { length } = namesOn(line);
  if (length > 0 && /[,;\t]/.test(line.text)) checkNamed(ahead, isLabel);
  const rows: GridLine[] = [];
  while (rows.length < length) {
    const row = ahead(rows.length);
    const cells = namesOn(row);
    if (!row || cells.length !== length) return undefined;
    rows.push({ line: row.line, text: row.text, cells });
  }
  const names = rows.flatMap(({ cells }) => cells);
  // Spaces may also part the labels of a larger board into groups.
  if (names.every((name) => isLabel.test(name)) || line.cells.length === length ** 2) return undefined;
  const spellings = new Map(names.map((name) => [name.length > 1 ? name.toLowerCase() : name, name]));
  const spell = (name: string) => spellings.get(name.length > 1 ? name.toLowerCase() : name) as string;
  if (spellings.size !== length && (spellings.size > length + 1 || names.some((name) => isLabel.test(name)))) {
    return undefined;
  }
  // A word above a board of the same width is its title.
  if (spellings.size !== length && !/[,;\t|]/.test(line.text) && line.cells.every((cell) => cell.length === 1)) {
    return undefined;
  }
  return rows.map((row) => ({ ...row, cells: row.cells.map(spell) }));
}

/** Rows of words pass for titles, so one that a damaged sheet has too many would be lost without this. */
function checkNamed(ahead: Ahead, isLabel: RegExp): void {
  const first = ahead(0) as GridLine;
  const { length } = namesOn(first);
  const known = new Set(namesOn(first).filter((name) => !isLabel.test(name)));
  let height = 1;
  for (; known.size > 0 && height < length + 2; height++) {
    const names = namesOn(ahead(height));
    // The first rows must show that these are regions. Later ones may bring in many new names.
    const shared = names.filter((name) => known.has(name)).length;
    if (shared === 0 || (height === 1 && shared * 3 < names.length)) break;
    if (names.length !== length && height < length) {
      throw invalid(`a Star Battle row needs ${length} cells, but this one has ${names.length}`, ahead(height)?.line);
    }
    for (const name of names) known.add(name);
  }
  if (height === length + 1) {
    throw invalid(`a Star Battle with ${length} columns needs ${length} rows, but this one has ${height}`, first.line);
  }
}

/** JSON that lists each region's cells as `[row, column]`, counted from 0 or from 1, as a grid's rows. */
export function readCellLists(text: string): GridLine[] | undefined {
  if (!/^\s*(\{\s*"[^"]*"\s*:|\[)\s*\[\s*\[\s*\d+\s*,\s*\d+\s*\]/.test(text.slice(0, 1000))) return undefined;
  let lists: unknown[];
  try {
    lists = Object.values(JSON.parse(text));
  } catch {
    throw invalid("this lists the cells of regions, but is not valid JSON", 1);
  }
  const size = lists.length;
  if (size > MAX_SIZE) throw invalid(`a board may have at most ${MAX_SIZE} regions, but this one has ${size}`, 1);
  const isCell = (cell: unknown) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  const odd = lists.findIndex((list) => !Array.isArray(list) || !list.every(isCell));
  if (odd >= 0) throw invalid(`region ${odd + 1} must be a list of cells, such as [[0, 0], [0, 1]]`, 1);
  const regions = lists as number[][][];
  const base = regions.flat(2).includes(0) ? 0 : 1;
  const cells = range(size).map(() => new Array<string>(size).fill(""));
  for (const [region, list] of regions.entries()) {
    for (const [row, column] of list) {
      const label = cells[row - base]?.[column - base];
      const cause = label ? "is listed twice" : `is off a board of ${size} regions`;
      if (label !== "") throw invalid(`the cell [${row}, ${column}] ${cause}`, 1);
      cells[row - base][column - base] = labelOf(region);
    }
  }
  const row = cells.findIndex((labels) => labels.includes(""));
  if (row >= 0) throw invalid(`the cell [${row + base}, ${cells[row].indexOf("") + base}] is in no region`, 1);
  return cells.map((labels) => ({ line: 1, text: "", cells: labels }));
}

/**
 * A pzprv3 file as a header, a grid and a player's board, on the lines that they had. It has its genre, its rows, its
 * columns, its stars and its regions on a line each. Then `#` is a star and `+` is a cross.
 */
export function fromPzpr(text: string): string {
  if (!/^\s*pzprv3/.test(text)) return text;
  const lines = text.split(/[\r\n]/.test(text.trim()) ? /\r\n?|\n/ : "/").map((line) => line.trim());
  let start = 0;
  const plain = lines.map((line, index) => {
    if (line.startsWith("pzprv3")) start = index;
    const [place, size] = [index - start, Number(lines[start + 2])];
    if (place === 1 && line !== "starbattle") throw invalid("this pzprv3 file is not of a Star Battle", index + 1);
    if (place < 6) return place === 4 ? `${line} stars` : "";
    return place < 6 + size ? line : place < 6 + 2 * size ? line.replaceAll("#", "*").replaceAll("+", "x") : "";
  });
  return `${plain.join("\n")}\n`;
}
