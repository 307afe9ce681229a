import type { Difficulty } from "@puzzle-kit/core";
import * as v from "valibot";
import type { Problem } from "./problem.js";
import { label, list, string, text } from "./shapes.js";

export interface SetupRequests {
  describe: undefined;
  generate: {
    readonly problem: Problem;
    readonly size: number;
    readonly seed: number;
    readonly difficulty: Difficulty | undefined;
  };
}

const puzzle = v.object({
  name: text,
  description: text,
  examples: list(string(100_000), 100),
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
});

export const SETUP_REPLIES = {
  describe: list(puzzle, 100),
  generate: v.object({ input: string(100_000), difficulty: label }),
};

export type PuzzleInfo = v.InferOutput<typeof puzzle>;
