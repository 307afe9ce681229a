import { type Instance, range } from "@puzzle-kit/core";
import { type Grid, readGrids } from "@puzzle-kit/grid";
import { drawnBoxHeight } from "./boxes.js";
import { BLANK } from "./format.js";
import { isMap, isSizeLine, LAYER, UNLABELLED } from "./layer-format.js";
import { cagesOf, type Places, regionsOf, shortfall } from "./maps.js";
import { cellName, checkSide, invalid, type SudokuSpec, usualSymbols } from "./spec.js";
import { choicesOf, findSymbols } from "./symbols.js";
import { titleNotes, type Variants, withDeclared, withVariants } from "./variants.js";

type Role = "clues" | "sums" | "cages" | "regions";
/** A grid of clues or sums, a map of cages, or a map of regions. */
type Kind = "n" | "c" | "r";

/** The orders that a puzzle's grids may have, the longest first. */
const ORDERS: readonly (readonly Role[])[] = [
  "clues sums cages regions",
  "clues regions sums cages",
  "regions clues sums cages",
  "sums cages regions",
  "regions sums cages",
  "clues sums cages",
  "sums cages",
  "clues regions",
  "regions clues",
  "regions",
  "clues",
].map((order) => order.split(" ") as Role[]);
const KINDS: Readonly<Record<Role, Kind>> = { clues: "n", sums: "n", cages: "c", regions: "r" };

/** Reads jigsaws and Killers, and any plain grids among them. */
export function* readLayered(text: string, variants: Variants): Generator<Instance<SudokuSpec>> {
  // Where dashes are the blanks, a row of them is no ruled line.
  const dashed = /\d"?[ \t,;]"?-(?![-\w])|-"?[ \t,;]"?\d/.test(text);
  const grids = readGrids(dashed ? text.replace(/(?<![^\s,;"/])-(?![^\s,;"/])/g, ".") : text, LAYER);
  const waiting: Grid[] = [];
  let fault: unknown;
  let previous: readonly Role[] | undefined;
  for (;;) {
    try {
      while (waiting.length < 4 && !fault) {
        const { done, value } = grids.next();
        if (done) break;
        if (!isSolution(value)) waiting.push(value);
      }
    } catch (error) {
      fault = error;
    }
    const next = waiting.findIndex((grid, at) => at > 0 && startsPuzzle(grid, waiting[0]));
    const kinds = kindsOf(waiting.slice(0, next < 0 ? undefined : next), variants);
    const order = ORDERS.find((roles) => roles.every((role, at) => KINDS[role] === kinds[at]));
    // The grid that could not be read may belong to this puzzle, unless it has all that the one before had.
    if (fault && next < 0 && (!order || order !== previous)) throw fault;
    if (waiting.length === 0) return;
    if (!order) throw invalid("this is a grid of cages, which needs a grid of sums above it", waiting[0].rows[0].line);
    const own = waiting.splice(0, order.length);
    yield instanceOf(own, (role) => own[order.indexOf(role)], variants);
    previous = order;
  }
}

function isSolution({ heading, rows }: Grid): boolean {
  const isTitled = heading.some(({ text }) => /^\W*(solution|solved|answer)\b/i.test(text));
  return (
    isTitled &&
    rows.every(({ cells }) => new Set(cells).size === cells.length && !cells.some((cell) => UNLABELLED.test(cell)))
  );
}

function startsPuzzle({ heading, rows }: Grid, first: Grid): boolean {
  if (heading.some(isSizeLine)) return true;
  if (rows.length === first.rows.length) return false;
  if (!isMap(cellsOf(rows))) return true;
  throw invalid(`this map has ${rows.length} rows, but the grid above it has ${first.rows.length}`, rows[0].line);
}

/** Sums may look like a map of cages, where equal ones touch. They are not, if such a map follows. */
function kindsOf(grids: readonly Grid[], variants: Variants): Kind[] {
  const kinds = grids.map((grid) => kindOf(grid, variants));
  const maySum = (at: number) => kinds[at - 1] !== "n" || labelsOf(grids[at]).includes(undefined);
  for (const at of kinds.keys()) if (kinds[at] === "c" && kinds[at + 1] === "c" && maySum(at)) kinds[at] = "n";
  return kinds;
}

/** A cage has at most as many cells as a region, so there are more cages than regions, or some cells have none. */
function kindOf({ rows }: Grid, variants: Variants): Kind {
  const labels = rows.flatMap(({ cells }) => cells);
  const marks = labels.filter((label) => !UNLABELLED.test(label));
  const isPartial = labels.length - marks.length > 2;
  if (isPartial && !variants.has("killer")) return "n";
  if (!isMap(cellsOf(rows), variants.has("jigsaw"))) return "n";
  const sizes = [...new Set(marks)].map((label) => marks.filter((other) => other === label).length);
  // A slip in a map of regions may add a label, on one cell.
  const isSlip = sizes.length === rows.length + 1 && sizes.includes(1) && !variants.has("killer");
  return isPartial || (sizes.length > rows.length && !isSlip) ? "c" : "r";
}

function instanceOf(
  grids: readonly Grid[],
  layer: (role: Role) => Grid | undefined,
  variants: Variants,
): Instance<SudokuSpec> {
  const [clues, sums, cageMap, regionMap] = (["clues", "sums", "cages", "regions"] as const).map(layer);
  const side = grids[0].rows.length;
  const { line } = grids[0].rows[0];
  const regions = regionMap && regionsOf(labelsOf(regionMap), placesOf(regionMap));
  const cages = sums && cageMap && cagesOf(labelsOf(cageMap), sumsOf(sums), placesOf(cageMap), placesOf(sums));
  const heading = grids.flatMap((grid) => grid.heading);
  if (!clues) checkNoStrayClues(heading);
  const shown = { symbols: [], ...(regions && { regions }), ...(cages && { cages }) };
  const rules = withVariants(shown, withDeclared(variants, heading), line);
  checkSide(side, regions !== undefined, line);
  const found = clues ? findSymbols(clues) : { spec: { symbols: usualSymbols(side) } };
  // Sums count the symbols from 1.
  if (cages && found.spec.symbols[0] === "0")
    throw invalid(`write a Killer's clues as numbers from 1 to ${side}`, line);
  const boxHeight = regions ? undefined : drawnBoxHeight(clues ?? grids[0]);
  const spec = { ...rules, ...found.spec, ...(boxHeight && { boxHeight }) };

  const doubt = cages && shortfall(cages, side);
  if (doubt && !variants.has("killer")) {
    throw invalid(`these grids look like a Killer's, but ${doubt}; to read them as one, give --variant killer`, line);
  }
  const caveats = doubt ? [doubt] : [];
  if ((cages || regions) && !spec.diagonal) {
    const kind = cages ? "Killers" : "jigsaws";
    caveats.push(`if it has several solutions, try --variant diagonal: some ${kind} have that rule and do not say so`);
  }
  if (grids.length > 2 + Number(variants.has("jigsaw"))) {
    caveats.push(
      `the ${grids.length} grids from line ${line} are read as one puzzle; a line "${side} ${side}" starts another`,
    );
  }
  const notes = titleNotes(heading, spec).concat(found.notes ?? []);
  const givens = { required: clues ? choicesOf(clues, spec) : [] };
  return { spec, givens, ...(notes.length > 0 && { notes }), ...(caveats.length > 0 && { caveats }) };
}

/** Sparse rows of clues with spaces for blanks look like serial numbers, and the puzzle would lose them. */
function checkNoStrayClues(heading: Grid["heading"]): void {
  const numbers = heading.filter((line) => /^[\d ]+$/.test(line.text) && !isSizeLine(line));
  if (numbers.length > 1 || numbers.some(({ text }) => text.includes(" "))) {
    throw invalid("this could be a row of clues; write a dot in each blank cell, or delete it", numbers[0].line);
  }
}

function cellsOf(rows: Grid["rows"]): (readonly string[])[] {
  return rows.map(({ cells }) => cells);
}

function labelsOf({ rows }: Grid): (string | undefined)[] {
  return rows.flatMap(({ cells }) => cells.map((label) => (UNLABELLED.test(label) ? undefined : label)));
}

function placesOf({ rows }: Grid): Places {
  return (cell) => rows[Math.floor(cell / rows.length)].line;
}

function sumsOf(grid: Grid): number[] {
  const side = grid.rows.length;
  return range(side * side).map((cell) => {
    const text = grid.rows[Math.floor(cell / side)].cells[cell % side];
    if (BLANK.test(text)) return 0;
    if (/^\d+$/.test(text)) return Number(text);
    throw invalid(`a sum is a number, but ${cellName(side, cell)} has "${text}"`, placesOf(grid)(cell));
  });
}
