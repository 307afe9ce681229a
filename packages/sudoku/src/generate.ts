import type { GenerateContext, Instance, Model } from "@puzzle-kit/core";
import { view } from "./board.js";
import { modelOf } from "./model.js";
import { invalid, type SudokuSpec, specOfSide } from "./spec.js";

/** Kept so that a run of attempts compiles its model once. */
const models: Model[] = [];

export function generate({ size, solve, removeClues }: GenerateContext<Record<never, never>>): {
  instance: Instance<SudokuSpec>;
  text: string;
} {
  if (![4, 6, 9].includes(size)) throw invalid(`Sudokus are generated in sizes 4, 6 and 9, but not ${size}`);
  const spec = specOfSide(size);
  models[size] ??= modelOf(spec);
  const [solution] = solve(models[size], 1);
  const clues = removeClues(models[size], solution).required ?? [];
  const instance = { spec, givens: { required: clues.toSorted((a, b) => a[0] - b[0]) } };
  return { instance, text: view(instance, []).rows.join("") };
}
