import { findSolution, optimize, type Solution } from "@puzzle-kit/core";
import { boardOf } from "../engine/board.js";
import { remaining } from "../engine/count.js";
import { paced } from "../engine/improvements.js";
import type { Opened } from "../engine/problem.js";
import { clip } from "../protocol/limits.js";
import type { Trial } from "../protocol/trial.js";

const OPTIMIZING_MS = 5000;

/** A solution and the count, or the best solution where the model has an objective. */
export function trial(opened: Opened, report: (sofar: Trial) => void): Trial {
  const { model, givens, instances } = opened;
  const about = { instances, notes: opened.notes.slice(0, 10).map((note) => clip(note)) };
  const none = { ...about, solutions: { count: 0n, exact: true } };
  const showing = (solution: Solution | undefined) => ({ ...about, board: solution && boardOf(opened, [solution]) });

  if (!model.objective) {
    const solution = findSolution(model, { givens });
    if (!solution) return none;
    const shown = showing(solution);
    report(shown);
    return { ...shown, solutions: remaining(opened, true) };
  }

  const { goal } = model.objective;
  const { status, solution, value } = optimize(model, {
    givens,
    timeoutMs: OPTIMIZING_MS,
    ...paced((better, score) => report({ ...showing(better), best: { goal, score, status: "searching" } })),
  });
  return status === "none" ? none : { ...showing(solution), best: { goal, score: value, status } };
}
