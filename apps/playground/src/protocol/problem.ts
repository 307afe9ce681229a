import type { Choice } from "@puzzle-kit/core";
import * as v from "valibot";
import { CELLS, list, natural, side, upTo } from "./shapes.js";

/** Stands for the puzzle that the editor's code exports, whatever its own name. */
export const EDITOR = "editor";

/** One cell moved into a region. */
export type Stroke = readonly [row: number, column: number, region: number];

/** What the reader has done to the board. */
export interface Edits {
  readonly required: readonly Choice[];
  readonly forbidden: readonly Choice[];
  readonly strokes: readonly Stroke[];
}

/** All that a worker needs to rebuild the board. Every request carries it, so a worker can be ended at any time. */
export interface Problem extends Edits {
  readonly puzzle: string;
  readonly input: string;
  /** As typed. The worker converts them by the plugin's declarations. */
  readonly options: Readonly<Record<string, string>>;
  /** Which of the input's instances, from 0. */
  readonly instance: number;
}

const choices = list(v.tuple([natural, v.pipe(v.number(), v.safeInteger())]), 100_000);
export const edits = v.object({
  required: choices,
  forbidden: choices,
  strokes: list(v.tuple([side, side, upTo(CELLS)]), 100_000),
});
