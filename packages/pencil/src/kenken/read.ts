import type { Instance } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { fault, type Lines } from "../read/lines.js";
import { located } from "../read/located.js";
import type { Format } from "../read/puzzles.js";
import { type CellFormat, checkSize, isBlank, readHeader, readTable, tokensOf } from "../read/table.js";
import { partsOf } from "./cages.js";
import { readKeen } from "./keen.js";
import { readFactors } from "./link.js";
import { type Clue, type KenkenSpec, MAX_SIDE, type Operator } from "./spec.js";

const SIGNS: Partial<Record<string, Operator>> = {
  ...{ "+": "+", "-": "-" },
  ...{ "*": "*", x: "*", X: "*", "×": "*" },
  ...{ "/": "/", "÷": "/", ":": "/" },
};

const CLUES: CellFormat<Clue | null> = {
  expected: 'a clue such as "12+", "2-", "24*", "3/" or "7", or "-" for none',
  read(token) {
    const [, before, digits, after] = /^(\D?)(\d{1,15})(\D?)$/.exec(token) ?? [];
    if (digits === undefined) return isBlank(token) ? null : undefined;
    const [sign, target] = [before + after, Number(digits)];
    if (sign === "" || sign === "?") return { target };
    return SIGNS[sign] && { target, operator: SIGNS[sign] };
  },
};

const LABELS: CellFormat<string> = {
  expected: "the number or letter of its cage",
  read: (token) => (/^(\d{1,4}|\p{L}{1,2}|\p{L}\d{1,3})$/u.test(token) ? token : undefined),
};

/** A spreadsheet's empty row, or a title, which may have as many letters as a row has labels. */
const BETWEEN = /^[\s,;"]+$|^\W*(cages?|regions?|groups?|blocks?|rooms?|layout)\b/i;

/** A table of clues, each anywhere in its cage, and then one of the cages' labels. Cages that lie apart may share one. */
function readTables(lines: Lines): Instance<KenkenSpec> {
  const header = readHeader(lines, MAX_SIDE);
  if (header && header.height !== header.width) {
    throw fault(
      `a KenKen is square, but this one has ${header.height} rows and ${header.width} columns`,
      lines.last?.line,
    );
  }
  const size = header?.width ?? tokensOf(lines.peek()?.text ?? "").length;
  const square = { height: size, width: size };
  checkSize(square, MAX_SIDE, lines.peek()?.line);
  const clues = readTable(lines, located(lines, CLUES), MAX_SIDE, square).flat();
  const end = lines.last?.line as number;
  while (BETWEEN.test(lines.peek()?.text ?? "")) lines.take();
  if (!lines.peek()) throw fault("a table of the cages must follow the clues, with a label in each cell", end);
  const labels = readTable(lines, LABELS, MAX_SIDE, square).flat();
  const cages = partsOf(size, (a, b) => labels[a] === labels[b]).map((cells) => {
    const clued = cells.filter((cell) => clues[cell].cell);
    if (clued.length === 1) return { cells, ...(clues[clued[0]].cell as Clue) };
    const found =
      clued.length === 0 ? "no clue" : `clues in both ${nameCell(size, clued[0])} and ${nameCell(size, clued[1])}`;
    const { line } = clues[clued[1] ?? cells[0]];
    throw fault(`cage ${labels[cells[0]]}, at ${nameCell(size, cells[0])}, has ${found}`, line);
  });
  const bare = cages.find(({ cells, operator }) => cells.length > 1 && !operator);
  if (!bare || !cages.some(({ operator }) => operator)) return { spec: { size, cages } };
  const slip = 'where "/" ends a row, as in an argument, divide with "÷" or ":"';
  const caveat = `the cage at ${nameCell(size, bare.cells[0])} has no operator, so it may use any; ${slip}`;
  return { spec: { size, cages }, caveats: [caveat] };
}

export const FORMAT: Format<KenkenSpec> = {
  name: "kenken",
  table: readTables,
  link: (address, line) => ({ spec: readFactors(address, line) }),
  gameId: (parameters, description, line) => ({ spec: readKeen(parameters, description, line) }),
};
