import { type Choice, type Givens, type Instance, type PartialAssignment, range } from "@puzzle-kit/core";
import { readGrids, readSize } from "@puzzle-kit/grid";
import { withoutDecoration } from "./board.js";
import { drawnBoxHeight } from "./boxes.js";
import { sudokuFormat } from "./format.js";
import { readPuzzles } from "./grids.js";
import { LAYER, needsLayers } from "./layer-format.js";
import { readLayered } from "./layers.js";
import { withoutPzprExtras } from "./links.js";
import { crossedOut } from "./pencil.js";
import { hasSoloIds, readSoloIds } from "./solo.js";
import { invalid, SIDES, type SudokuSpec, specOfSide } from "./spec.js";
import { choicesOf, findSymbols } from "./symbols.js";
import { readVariants, titleNotes, type Variants, withDeclared, withScopeCaveats, withVariants } from "./variants.js";

const PENCILLED = "the pencil marks are read as clues: a digit that a cell's marks lack is ruled out";

export function* parse(text: string, options?: { readonly variant?: unknown }): Iterable<Instance<SudokuSpec>> {
  const variants = readVariants(options);
  // Any number is let through, so that the message names Sudoku's own sizes.
  const size = /^\s*[-+]?\d{1,10}(\.\d)?\s*$/.test(text)
    ? Number(text)
    : readSize(text, { max: 25, square: true })?.width;
  if (size !== undefined) yield { spec: withVariants(specOfSide(size), variants) };
  else {
    const isLayered = () => variants.has("jigsaw") || variants.has("killer") || needsLayers(text);
    const instances = (hasSoloIds(text) ? readSoloIds : isLayered() ? readLayered : readPlain)(text, variants);
    yield* /variant/i.test(text) ? withScopeCaveats(instances) : instances;
  }
}

function* readPlain(text: string, variants: Variants): Iterable<Instance<SudokuSpec>> {
  const specs = new Map<number, SudokuSpec>();
  for (const grid of readPuzzles(withoutPzprExtras(text))) {
    const side = grid.rows.length;
    if (!specs.has(side)) specs.set(side, specOfSide(side));
    const found = side > 9 ? findSymbols(grid) : { spec: specs.get(side) as SudokuSpec };
    const required = choicesOf(grid, found.spec);
    const boxHeight = drawnBoxHeight(grid);
    const rules = grid.heading.length > 0 ? withDeclared(variants, grid.heading) : variants;
    const spec = withVariants(boxHeight ? { ...found.spec, boxHeight } : found.spec, rules);
    const notes = grid.heading.length > 0 ? titleNotes(grid.heading, spec).concat(found.notes ?? []) : found.notes;
    const forbidden = crossedOut(grid, spec, required);
    if (forbidden.length > 0) yield { spec, givens: { required, forbidden }, notes: [...(notes ?? []), PENCILLED] };
    else yield notes?.length ? { spec, givens: { required }, notes } : { spec, givens: { required } };
  }
}

/** What is written on one board of the instance's size and symbols. */
function readBoard(spec: SudokuSpec, text: string, isPlayers = false): { required: Choice[]; forbidden: Choice[] } {
  const side = spec.symbols.length;
  const isUsual = SIDES.includes(side) && (side < 25 || spec.symbols[24] === "25");
  const plain = withoutDecoration(spec, withoutPzprExtras(text));
  const [first, second, third] = readGrids(plain, isUsual ? sudokuFormat(isPlayers) : LAYER);
  // A saved game has the player's entries in a grid below the clues.
  const isSaved = second && /^\s*pzprv3|^\s*\[state\]/im.test(text) && (!third || /^\s*\[solution\]/im.test(text));
  if (second && !(isSaved && isPlayers)) throw invalid("expected one board, but here is another", second.rows[0].line);
  const entries = [first, second, third].find((grid) => grid?.heading.some(({ text }) => /\[state\]/i.test(text)));
  const grid = entries ?? second ?? first;
  if (grid.rows.length !== side) {
    throw invalid(`the puzzle has ${side} rows, but this board has ${grid.rows.length}`, grid.rows[0].line);
  }
  const required = choicesOf(grid, spec);
  return { required, forbidden: crossedOut(grid, spec, required) };
}

export function readAnswer(
  { spec }: Instance<SudokuSpec>,
  answer: readonly string[] | readonly number[],
): PartialAssignment {
  const { symbols } = spec;
  const cells = symbols.length ** 2;
  if (typeof answer[0] === "string") {
    const written = new Map(readBoard(spec, answer.join("\n")).required);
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
  const board = readBoard(spec, text, true);
  const required = board.required.filter(([cell, value]) => clues.get(cell) !== value);
  return board.forbidden.length > 0 ? { required, forbidden: board.forbidden } : { required };
}
