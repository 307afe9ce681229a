import { type Choice, type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { type Grid, readGrids, readSize } from "@puzzle-kit/grid";
import { drawnBoxHeight } from "./boxes.js";
import { BLANK, sudokuFormat } from "./format.js";
import { readPuzzles } from "./grids.js";
import { invalid, type SudokuSpec, specOfSide } from "./spec.js";

const VARIANT = /\b(killer|jigsaw|diagonal|windoku|hyper|thermo|anti-?(king|knight)|sudoku[- ]x|x-sudoku)\b/i;

export function* parse(text: string): Iterable<Instance<SudokuSpec>> {
  // Any number is let through, so that the message names Sudoku's own four sizes.
  const size = /^\s*[-+]?\d{1,10}(\.\d)?\s*$/.test(text)
    ? Number(text)
    : readSize(text, { max: 16, square: true })?.width;
  if (size !== undefined) {
    yield { spec: specOfSide(size) };
    return;
  }
  const specs = new Map<number, SudokuSpec>();
  for (const grid of readPuzzles(text)) {
    const side = grid.rows.length;
    if (!specs.has(side)) specs.set(side, specOfSide(side));
    const { spec, notes } = side === 16 ? findSymbols(grid) : { spec: specs.get(side) as SudokuSpec, notes: undefined };
    const givens = { required: choicesOf(grid, spec) };
    const boxHeight = drawnBoxHeight(grid);
    const variant = grid.heading.find(({ text }) => VARIANT.test(text));
    const all = variant
      ? [...(notes ?? []), `line ${variant.line} names a variant, but only the plain rules are applied`]
      : notes;
    yield { spec: boxHeight ? { ...spec, boxHeight } : spec, givens, ...(all && { notes: all }) };
  }
}

/** A 16x16 is written in 0-F, 1-G, A-P or 1-16. In all but the first, 0 is a blank. */
function findSymbols({ rows }: Grid): Instance<SudokuSpec> {
  const cells = rows.flatMap((row) => row.cells.map((cell) => cell.toUpperCase()));
  const has = (pattern: RegExp) => cells.some((cell) => pattern.test(cell));
  if (has(/^\d\d/)) return { spec: { symbols: range(1, 17).map(String) } };
  if (has(/[A-P]/) && !has(/[1-9]/)) return { spec: { symbols: [..."ABCDEFGHIJKLMNOP"] } };
  const zeros = cells.filter((cell) => cell === "0").length;
  const otherBlanks = cells.some((cell) => cell !== "0" && BLANK.test(cell));
  if (has(/G/) && zeros > 0 && otherBlanks) {
    throw invalid("this Sudoku has both 0 and G as symbols, but it can use only 0 to F, or 1 to G", rows[0].line);
  }
  if (has(/G/) || (zeros > 16 && !otherBlanks)) return { spec: specOfSide(16) };
  const spec = { symbols: [..."0123456789ABCDEF"] };
  return zeros > 0 ? { spec } : { spec, notes: ["neither 0 nor G appears, so the symbols are taken to be 0 to F"] };
}

function choicesOf({ rows }: Grid, { symbols }: SudokuSpec): Choice[] {
  const side = symbols.length;
  const choices: Choice[] = [];
  rows.forEach(({ cells, line }, row) => {
    cells.forEach((cell, column) => {
      if (cell === "." || (cell === "0" && symbols[0] !== "0")) return;
      const value = symbols.indexOf(cell) + 1 || symbols.indexOf(cell.toUpperCase().replace(/^0/, "")) + 1;
      if (value > 0) choices.push([row * side + column, value]);
      else if (!BLANK.test(cell)) {
        const expected = `this ${side}x${side} Sudoku uses ${symbols[0]} to ${symbols[side - 1]}`;
        throw invalid(`${expected}, but row ${row + 1}, column ${column + 1} has "${cell}"`, line);
      }
    });
  });
  return choices;
}

/** What is written on one board of the instance's size and symbols. */
function readBoard(spec: SudokuSpec, text: string): Choice[] {
  const [grid, second] = readGrids(text, sudokuFormat());
  const side = spec.symbols.length;
  if (second) throw invalid("expected one board, but here is another", second.rows[0].line);
  if (grid.rows.length !== side) {
    throw invalid(`the puzzle has ${side} rows, but this board has ${grid.rows.length}`, grid.rows[0].line);
  }
  return choicesOf(grid, spec);
}

export function readAnswer(
  { spec }: Instance<SudokuSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const { symbols } = spec;
  const cells = symbols.length ** 2;
  if (typeof answer[0] === "string") {
    const written = new Map(readBoard(spec, answer.join("\n")));
    return range(cells).map((cell) => written.get(cell) ?? null);
  }
  if (answer.length !== cells) throw invalid(`an answer needs ${cells} cells, but this one has ${answer.length}`);
  // Numbers stand for lettered symbols by their rank.
  const least = symbols[0] === "0" ? 0 : 1;
  return (answer as readonly number[]).map((number) => {
    if (symbols[number - least]) return number - least + 1;
    throw invalid(`this Sudoku uses ${least} to ${symbols.length - 1 + least}, but the answer has ${number}`);
  });
}

export function readMarks({ spec, givens }: Instance<SudokuSpec>, text: string): Givens {
  const clues = new Map(givens?.required);
  return { required: readBoard(spec, text).filter(([cell, value]) => clues.get(cell) !== value) };
}
