import * as v from "valibot";
import { board } from "./board.js";
import { big, list, natural, text } from "./shapes.js";

/** The methods that only the sandbox has. The prefix keeps them apart from every worker's. */
export const RUN = { trial: "sandbox.trial", finish: "sandbox.finish" } as const;

/** What Run has found out about one instance, so far or in the end. */
export const TRIAL = v.object({
  instances: natural,
  notes: list(text, 10),
  board: v.optional(board),
  solutions: v.optional(v.object({ count: big, exact: v.boolean() })),
  /** For a model with an objective. */
  best: v.optional(
    v.object({
      goal: v.picklist(["minimize", "maximize"]),
      score: v.optional(v.number()),
      status: v.picklist(["searching", "stopped", "optimal"]),
    }),
  ),
});

export type Trial = v.InferOutput<typeof TRIAL>;
