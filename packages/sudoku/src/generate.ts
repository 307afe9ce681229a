import { type Choice, type Difficulty, type GenerateContext, type Instance, type Model, range } from "@puzzle-kit/core";
import { view } from "./board.js";
import { bendRegions, growCages, splitCage, summed } from "./layouts.js";
import { modelOf } from "./model.js";
import { boxOf, type Cage, invalid, regionName, type SudokuSpec, specOfSide, usualSymbols } from "./spec.js";
import { declaration, readVariants, type SudokuOptions, withVariants } from "./variants.js";

type Context = GenerateContext<SudokuOptions>;

/** Larger cages have more ways to make their sums. */
const LARGEST_CAGE: Readonly<Record<Difficulty, number>> = { easy: 3, medium: 2, hard: 3, expert: 4 };
/** Trades keep one solution, which soon leaves none to make, so each round of them starts from a new one. */
const BENDING_ROUNDS = 8;

/** Kept so that a run of attempts compiles its empty grid once. */
const models: Record<string, Model> = {};

export function generate(context: Context): { instance: Instance<SudokuSpec>; text: string } | undefined {
  const { size, difficulty } = context;
  const variants = readVariants(context.options);
  const isJigsaw = variants.has("jigsaw");
  if (!(isJigsaw ? range(4, 10) : [4, 6, 8, 9]).includes(size)) {
    throw invalid(`Sudokus are generated in sizes 4, 6, 8 and 9, and jigsaws in 4 to 9, but not ${size}`);
  }
  const rules = new Set([...variants].filter((name) => name !== "jigsaw" && name !== "killer"));
  let spec = withVariants({ symbols: usualSymbols(size) }, rules);
  const key = JSON.stringify(spec);
  models[key] ??= modelOf(spec);
  let model = models[key];
  let [solution] = context.solve(model, 1);
  if (!solution)
    throw invalid(`no ${size}x${size} grid with boxes is ${[...rules].join(" and ")}, so none can be generated`);
  for (let round = 0; isJigsaw && round < BENDING_ROUNDS; round++) {
    if (round > 0) [solution] = context.solve(model, 1);
    const start = solution.map((_, cell) => boxOf(spec, cell));
    spec = { ...spec, regions: bendRegions(start, solution, context) };
    model = modelOf(spec);
  }
  // Regions that are all rectangles make no jigsaw.
  const { symbols, regions } = spec;
  const areBoxes = (boxHeight: number) =>
    regions?.every((region, cell) => region === boxOf({ symbols, boxHeight }, cell));
  if (range(1, size + 1).some(areBoxes)) return undefined;

  if (variants.has("killer")) {
    const cages = uniqueCages(spec, solution, context);
    if (!cages) return undefined;
    spec = { ...spec, cages };
  }
  let clues: readonly Choice[] = [];
  // Sums alone leave next to no singles, so an easy Killer has some clues too.
  if (spec.cages && difficulty === "easy") clues = context.removeClues(modelOf(spec), solution).required ?? [];
  else if (difficulty === "expert" && variants.size === 0) clues = spreadClues(model, solution, context);
  else if (!spec.cages) clues = context.removeClues(model, solution).required ?? [];
  const instance = { spec, givens: { required: clues.toSorted((a, b) => a[0] - b[0]) } };
  return { instance, text: declaration(spec) + textOf(instance) };
}

/** Splits a cage where another solution differs, until there is none. Many cages of one cell would be givens. */
function uniqueCages(spec: SudokuSpec, solution: readonly number[], context: Context): Cage[] | undefined {
  const { size, difficulty, shuffle } = context;
  let cages = growCages(solution, Math.min(LARGEST_CAGE[difficulty ?? "hard"], size - 1), context);
  while (cages.filter((cage) => cage.length === 1).length <= size / 2) {
    const draft = { ...spec, cages: summed(cages, solution) };
    const rival = context.solve(modelOf(draft), 2).find((found) => `${found}` !== `${solution}`);
    if (!rival) return draft.cages;
    const sizeAt = (cell: number) => cages.find((cage) => cage.includes(cell))?.length ?? 0;
    const differing = range(solution.length).filter((cell) => rival[cell] !== solution[cell]);
    const [cell] = shuffle(differing).sort((a, b) => sizeAt(b) - sizeAt(a));
    cages = cages.flatMap((cage) => (cage.includes(cell) ? splitCage(cage, cell, context) : [cage]));
  }
  return undefined;
}

/** One line, or else the grids of a jigsaw or a Killer. The size above them tells where each puzzle of a file starts. */
function textOf(instance: Instance<SudokuSpec>): string {
  const { symbols, regions, cages } = instance.spec;
  const side = symbols.length;
  const clues = view(instance, []).rows.join("");
  if (!regions && !cages) return clues;
  const cells = range(side * side);
  const layers = /\d/.test(clues) ? [[...clues]] : [];
  if (cages) {
    layers.push(cells.map((cell) => `${cages.find((cage) => cage.cells[0] === cell)?.sum ?? "."}`.padStart(2)));
    layers.push(cells.map((cell) => `${cages.findIndex((cage) => cage.cells.includes(cell)) + 1}`.padStart(2)));
  }
  if (regions) layers.push(regions.map(regionName));
  const gridOf = (layer: string[]) => range(side).map((row) => layer.slice(row * side, (row + 1) * side).join(" "));
  return `${side} ${side}\n${layers.map((layer) => gridOf(layer).join("\n")).join("\n\n")}`;
}

/**
 * Removes the most crowded clue first. Clues that share a line within a box give a solver its singles, so a puzzle
 * with few such pairs is expert several times as often as a random one.
 */
function spreadClues(model: Model, solution: readonly number[], { size, shuffle, solve }: Context): Choice[] {
  const spec = specOfSide(size);
  const boxes = solution.map((_, cell) => boxOf(spec, cell));
  const shareLine = (a: number, b: number) => Math.floor(a / size) === Math.floor(b / size) || a % size === b % size;
  const isSingle = (cell: number, others: readonly Choice[]) => {
    const seen = new Set<number>();
    for (const [other, value] of others) if (boxes[other] === boxes[cell] || shareLine(other, cell)) seen.add(value);
    return seen.size === size - 1;
  };
  const closeness = (a: number, b: number) => {
    const line = Number(shareLine(a, b));
    const box = Number(boxes[a] === boxes[b]);
    return line + box + 4 * line * box + Number(solution[a] === solution[b]);
  };
  let clues = solution.map((value, cell): Choice => [cell, value]);
  const untried = shuffle(clues);
  const room = solution.map(() => 0);
  while (untried.length > 0) {
    const clue = untried.sort((a, b) => room[b[0]] - room[a[0]]).pop() as Choice;
    const required = clues.filter((other) => other !== clue);
    if (!isSingle(clue[0], required) && solve(model, 1, { required, forbidden: [clue] }).length > 0) continue;
    clues = required;
    for (const [cell] of untried) room[cell] += closeness(cell, clue[0]);
  }
  return clues;
}
