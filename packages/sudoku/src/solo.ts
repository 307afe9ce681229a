// Game IDs of Solo, in Simon Tatham's Portable Puzzle Collection: `3x3xk:clues,cage walls,sums`, or `7j:clues,walls`.
import { type Choice, type Instance, range } from "@puzzle-kit/core";
import { cagesOf, partsOf, regionsOf } from "./maps.js";
import { boxShape, cellName, checkSide, invalid, type SudokuSpec, usualSymbols } from "./spec.js";
import { type Variants, withDeclared, withVariants } from "./variants.js";

/** Alone on its line, or at the end of a link to the game's page. A title such as "3x3: easy" has a space. */
const ID =
  /^[\s"]*(?:\S{0,200}\/(\w+)\.html#)?(\d{1,4})(?:x(\d{1,4})|(?=j))([a-z\d]{0,12})([:#])([\w,]{5,}|[a-z])[\s",;]*$/;
/** Those of Keen, Towers, Pattern and Unequal, whose parts are far shorter than a Sudoku on one line. */
const OTHER_ID = /^\s*\d\d?(x\d\d?)?[a-z]*:(\w+,[amsd]\d\w+|([\d.]{0,15}\/){7}\S*|(\d[A-Z]*,){9}\S*)\s*$/;

function linesOf(text: string, limit?: number): string[] {
  return text.split(/\r*\n|\r/, limit).map((line) => line.replace(/%(3A|2C|23)/gi, decodeURIComponent));
}

/** Whether the first puzzle of a text is a game ID. A plain one may also stand after a label such as "9x9:". */
export function hasSoloIds(text: string): boolean {
  const opening = text.slice(0, 20_000);
  if (!/[:#]/.test(opening)) return false;
  const first = linesOf(opening, 20).find((line) => ID.test(line) || OTHER_ID.test(line) || isNoTitle(line)) ?? "";
  return ID.test(first) ? /#\d+\W*$|:[\d_]*[a-wyz]|:\d+_\d+_\d+_\d+_/.test(first) : OTHER_ID.test(first);
}

/** One ID a line, among titles and comments. */
export function* readSoloIds(text: string, variants: Variants): Generator<Instance<SudokuSpec>> {
  const heading: { text: string }[] = [];
  for (const [index, line] of linesOf(text).entries()) {
    const match = ID.exec(line);
    if (match) yield readId(match, withDeclared(variants, heading.splice(0)), index + 1);
    else if (OTHER_ID.test(line)) throw invalid("this looks like a game ID of another puzzle than Solo", index + 1);
    else if (isNoTitle(line)) throw invalid("expected a title, or a Solo game ID alone on its line", index + 1);
    else heading.push({ text: line });
  }
}

/** A damaged ID, a link, or cells. */
function isNoTitle(line: string): boolean {
  const start = line.slice(0, 300);
  const isRow = /^[-.\d\s,;|]+$/.test(start) && /\d.*\.\W*\.|\.\W*\..*\d|(\d\D*){9}/.test(start);
  return isRow || /\b\d+(x\d+|j)\w*[:#]\S|:\w{12}|\?\w+\/\d|[.\d]{12}/.test(start);
}

function readId(match: RegExpExecArray, variants: Variants, line: number): Instance<SudokuSpec> {
  const [, game = "solo", bands, stacks = "1", flags, mark, body] = match;
  if (game !== "solo") throw invalid(`this is a link to the game ${game}, but Sudoku's is solo`, line);
  if (mark === "#") throw invalid("this is a random seed, which only Solo can expand; copy its game ID instead", line);
  // Symmetry and difficulty only steered the generator.
  const rules = flags.replace(/d[tbiaeu]|[rm]d?\d|a/g, "");
  if (/[^jxk]/.test(rules)) throw invalid(`this game ID is not one of Solo's, which have no "${flags}"`, line);
  const side = Number(bands) * Number(stacks);
  const isJigsaw = rules.includes("j") || stacks === "1";
  const needed = 1 + Number(isJigsaw) + 2 * Number(rules.includes("k"));
  const parts = body.split(",").filter(Boolean);
  if (!isJigsaw && side > 25)
    throw invalid(`this game ID is not of a Sudoku that can be read: as Solo's, its side would be ${side}`, line);
  checkSide(side, isJigsaw, line);
  if (parts.length !== needed)
    throw invalid(`this Solo game ID needs ${needed} parts after its colon, but has ${parts.length}`, line);

  const required = numbersOf(parts[0], side, "clues", line).flatMap((value, cell): Choice[] => {
    if (value > side) throw invalid(`this Sudoku uses 1 to ${side}, but ${cellName(side, cell)} has ${value}`, line);
    return value > 0 ? [[cell, value]] : [];
  });
  const symbols = usualSymbols(side);
  const boxHeight = Number(bands);
  if (!isJigsaw && boxHeight === 1) throw invalid("a box needs at least 2 rows, but this game ID gives it 1", line);
  const spec: SudokuSpec = {
    symbols,
    ...(isJigsaw
      ? { regions: regionsOf(walledParts(parts[1], side, line), () => line) }
      : boxHeight !== boxShape({ symbols }).height && { boxHeight }),
    ...(rules.includes("k") && {
      cages: cagesOf(
        walledParts(parts[needed - 2], side, line),
        numbersOf(parts[needed - 1], side, "sums", line),
        () => line,
      ),
    }),
    ...(rules.includes("x") && { diagonal: true }),
  };
  return { spec: withVariants(spec, variants, line), givens: { required } };
}

/** A letter is a run of 1 to 26 empty cells, and `_` parts two numbers. */
function numbersOf(code: string, side: number, what: string, line: number): number[] {
  const tokens = code.match(/\d+|[^_]/g) ?? [];
  const runOf = (token: string) => (/\d/.test(token) ? 1 : /[a-z]/.test(token) ? token.charCodeAt(0) - 96 : Number.NaN);
  const length = tokens.reduce((total, token) => total + runOf(token), 0);
  if (length !== side * side) {
    const found = Number.isNaN(length) ? "a capital letter" : length;
    throw invalid(
      `a Solo game ID of side ${side} has ${what} for ${side * side} cells, but this has ${found}; is it another game's?`,
      line,
    );
  }
  return tokens.flatMap((token) => (/\d/.test(token) ? Number(token) : range(runOf(token)).map(() => 0)));
}

/**
 * The inner edges come row by row, then column by column, and last one wall that is not there. `_` is a wall, `a` to `y`
 * are 1 to 25 open edges and a wall, and `z` is 25 with no wall.
 */
function walledParts(code: string, side: number, line: number): number[] {
  const half = side * (side - 1);
  const edges = code
    .slice(0, 2 * half + 2)
    .replace(/[a-z]/g, (run) => (run === "z" ? " ".repeat(25) : `${" ".repeat(run.charCodeAt(0) - 96)}_`));
  if (edges.length !== 2 * half + 1 || /[^ _]/.test(edges)) {
    throw invalid(`the walls in this Solo game ID do not fit a grid of side ${side}`, line);
  }
  return partsOf(side, (cell, next) => {
    const first = Math.min(cell, next);
    const [row, column] = [Math.floor(first / side), first % side];
    return edges[Math.abs(cell - next) === 1 ? row * (side - 1) + column : half + column * (side - 1) + row] === " ";
  });
}
