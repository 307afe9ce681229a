import type { Model, TraceOptions } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { TraceQuery } from "../../protocol/watch.js";
import { number } from "../../state/format.js";
import type { Opened } from "../problem.js";

/** The path holds a step for each choice that it rules out, so a model's size is what bounds a replay's memory. */
const MOST_CHOICES = 100_000;

export const choicesIn = ({ domains }: Model): number => domains.reduce((sum, domain) => sum + domain.length, 0);

/** The trace that a query stands for. */
export function optionsOf({ model, givens }: Opened, { symmetry, rowByRow }: TraceQuery): TraceOptions {
  if (choicesIn(model) > MOST_CHOICES) {
    throw invalidInput(`this board is too large to watch: it has more than ${number(MOST_CHOICES)} choices`);
  }
  return {
    givens,
    order: rowByRow ? "lexicographic" : "any",
    useSymmetry: symmetry !== "none",
    symmetries: symmetry === "mirror" ? model.symmetries.slice(0, 1) : undefined,
  };
}
