import { optimize } from "@puzzle-kit/core";
import type { Reply } from "../protocol/methods.js";
import type { Improvement } from "../protocol/solve.js";
import { foundOf } from "./browse.js";
import { paced } from "./improvements.js";
import type { Opened } from "./problem.js";

/** Searches until the best is proved. The page stops it by ending the worker, and keeps the latest report. */
export function best(opened: Opened, report: (improvement: Improvement) => void): Reply<"best"> {
  const result = optimize(opened.model, {
    givens: opened.givens,
    ...paced((solution, value) => report({ ...foundOf(opened, solution), value })),
  });
  return result.status === "optimal" ? { ...foundOf(opened, result.solution), value: result.value } : undefined;
}
