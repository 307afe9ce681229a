import type { Choice, Model, TraceStep } from "@puzzle-kit/core";
import { describeChoice } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import { sentence } from "./explain.js";

/** One step of a trace as a sentence, in the puzzle's own words. */
export function narrate(model: Model, step: TraceStep): string {
  const one = (choice: Choice) => describeChoice(model, ...choice);
  const all = (choices: readonly Choice[]) => choices.map(one).join(" and ") || "this branch";
  const words = () => {
    switch (step.type) {
      case "choose":
        return `try ${one(step.choice)}`;
      case "undo":
        return `take back ${one(step.choice)}`;
      case "force":
        return `place ${one(step.choice)}: ${step.reason}`;
      case "remove":
        return `rule out ${one(step.choice)}: ${step.reason}`;
      case "fail":
        return `dead end: ${step.reason}`;
      case "skip":
        return `skip ${all(step.choices)}: a symmetry maps it onto ${all(step.sameAs)}`;
      case "solution":
        return step.weight > 1n ? `a solution, which by symmetry stands for ${step.weight}` : "a solution";
    }
  };
  return clip(sentence(words()));
}
