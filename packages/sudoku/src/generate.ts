import type { Choice, GenerateContext, Instance, Model } from "@puzzle-kit/core";
import { view } from "./board.js";
import { modelOf } from "./model.js";
import { boxOf, invalid, type SudokuSpec, specOfSide } from "./spec.js";

type Context = GenerateContext<Record<never, never>>;

/** Kept so that a run of attempts compiles its model once. */
const models: Model[] = [];

export function generate(context: Context): { instance: Instance<SudokuSpec>; text: string } {
  const { size, difficulty } = context;
  if (![4, 6, 9].includes(size)) throw invalid(`Sudokus are generated in sizes 4, 6 and 9, but not ${size}`);
  const spec = specOfSide(size);
  models[size] ??= modelOf(spec);
  const model = models[size];
  const [solution] = context.solve(model, 1);
  const clues =
    difficulty === "expert"
      ? spreadClues(model, solution, context)
      : (context.removeClues(model, solution).required ?? []);
  const instance = { spec, givens: { required: clues.toSorted((a, b) => a[0] - b[0]) } };
  return { instance, text: view(instance, []).rows.join("") };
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
