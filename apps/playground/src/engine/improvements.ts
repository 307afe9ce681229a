import type { Solution } from "@puzzle-kit/core";
import { timer } from "./bounded.js";

/** A search can improve thousands of times a second, and no page can draw them all. */
const REPORT_MS = 40;

type OnImprove = (solution: Solution, value: number) => void;

/** Options for `optimize` that report its improvements no faster than a page can follow, and always the latest. */
export function paced(report: OnImprove): { onImprove: OnImprove; onProgress(): void } {
  let unreported: Parameters<OnImprove> | undefined;
  let isDue = (): boolean => true;
  function flush(): void {
    if (!unreported || !isDue()) return;
    report(...unreported);
    unreported = undefined;
    isDue = timer(REPORT_MS);
  }
  return {
    onProgress: flush,
    onImprove(solution, value) {
      unreported = [solution, value];
      flush();
    },
  };
}
