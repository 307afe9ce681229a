import { optimize, type Solution } from "@puzzle-kit/core";
import type { Reply } from "../protocol/methods.js";
import type { Improvement } from "../protocol/solve.js";
import { timer } from "./bounded.js";
import { foundOf } from "./browse.js";
import type { Opened } from "./problem.js";

/** A search can improve thousands of times a second, and no page can draw them all. */
const REPORT_MS = 40;

/** Searches until the best is proved. The page stops it by ending the worker, and keeps the latest report. */
export function best(opened: Opened, report: (improvement: Improvement) => void): Reply<"best"> {
  let unreported: { solution: Solution; value: number } | undefined;
  let isDue = (): boolean => true;
  function flush(): void {
    if (!unreported || !isDue()) return;
    report({ ...foundOf(opened, unreported.solution), value: unreported.value });
    unreported = undefined;
    isDue = timer(REPORT_MS);
  }
  const result = optimize(opened.model, {
    givens: opened.givens,
    onProgress: flush,
    onImprove(solution, value) {
      unreported = { solution, value };
      flush();
    },
  });
  return result.status === "optimal" ? { ...foundOf(opened, result.solution), value: result.value } : undefined;
}
