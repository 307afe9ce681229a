import type { Difficulty } from "@puzzle-kit/core";
import * as v from "valibot";
import type { Problem } from "./problem.js";
import { label, list, natural, string, text } from "./shapes.js";

export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** With a puzzle's options, all that decides what is generated. */
export interface Recipe {
  readonly seed: string;
  readonly size: number | undefined;
  readonly difficulty: Difficulty | undefined;
}

export interface SetupRequests {
  describe: undefined;
  /** Reports the number of attempts so far. */
  generate: Recipe & Pick<Problem, "puzzle" | "options">;
  /** Which of the `earlier` boards is the same puzzle as `problem`, however each is spelled. */
  recognise: { readonly problem: Problem; readonly earlier: readonly Problem[] };
  /** Which of the puzzles named can read a text, likeliest first. */
  readers: { readonly input: string; readonly among: readonly string[] };
  /** The text of a board whose input alone gives another puzzle, if its plugin can write one. */
  write: Problem;
}

const input = string(100_000);

const puzzle = v.object({
  name: text,
  description: text,
  examples: list(input, 100),
  /** Every example, under the plugin's name for it or else a plain one. */
  named: list(v.object({ name: text, input, options: list(v.tuple([text, input]), 100) }), 100),
  options: list(
    v.object({
      name: text,
      description: text,
      type: v.picklist(["boolean", "integer", "string"]),
      default: v.optional(text),
      oneOf: v.optional(list(text, 100)),
    }),
    100,
  ),
  generates: v.boolean(),
  paints: v.boolean(),
  writes: v.boolean(),
});

export const SETUP_REPLIES = {
  describe: list(puzzle, 100),
  generate: v.object({ input, size: natural, difficulty: label }),
  recognise: v.variant("verdict", [
    v.object({ verdict: v.picklist(["unreadable", "new"]) }),
    // "unpainted": the same once the earlier board's strokes are painted on it.
    v.object({ verdict: v.picklist(["same", "unpainted"]), index: natural }),
  ]),
  readers: list(text, 100),
  write: v.optional(input),
};

export type PuzzleInfo = v.InferOutput<typeof puzzle>;
