import type { Model, Solution } from "@puzzle-kit/core";
import { conflictsOf, layersOf } from "@puzzle-kit/core/internal";
import { clip, MOST } from "../protocol/limits.js";
import type { Reply } from "../protocol/methods.js";
import { boardOf } from "./board.js";
import { timer } from "./bounded.js";
import type { Layout } from "./layout.js";
import { fitsBeside } from "./marks.js";
import type { Opened } from "./problem.js";
import { solutionShown } from "./solved.js";

const NARROWING_MS = 250;

/** The reader's board and what is plainly wrong with it. It looks for no solution, so that it answers at once. */
export function show(opened: Opened): Reply<"show"> {
  const { model, givens, marks } = opened;
  const layout = opened.layout();
  const isBare = givens.required.length + givens.forbidden.length === 0;
  const conflicts = isBare ? { choices: [], rules: [] } : conflictsOf(model, givens, timer(NARROWING_MS));
  const solution = conflicts.choices.length === 0 ? solutionShown(opened) : undefined;
  return {
    board: boardOf(opened, layersOf(model, givens.required), marks.forbidden, fitsBeside(opened, givens.required)),
    instances: opened.instances,
    notes: opened.notes.slice(0, 10).map((note) => clip(note)),
    palette: layout.palette.slice(0, 100).map((text) => clip(text, MOST.label)),
    entries: entriesOf(layout),
    conflicts: layout.placesOf(conflicts.choices),
    broken: conflicts.rules.slice(0, 4).map((rule) => clip(rule)),
    solved: solution !== undefined,
    objective: model.objective && { goal: model.objective.goal, value: solution && scoreOf(model, solution) },
  };
}

function entriesOf({ cells, firstLine, hasPieces }: Layout): Reply<"show">["entries"] {
  if (hasPieces) return "pieces";
  const offers = [...cells].flatMap(([place, { choices = [] }]) => (place < firstLine ? choices : []));
  if (offers.length === 0) return "none";
  return offers.some(({ fill }) => fill === "shaded") ? "shading" : "marks";
}

function scoreOf({ objective, hidden }: Model, solution: Solution): number {
  const unseen = new Set(hidden);
  const scores = solution.map((value, variable) => (unseen.has(variable) ? 0 : objective?.score(variable, value)));
  return scores.reduce((sum: number, score = 0) => sum + score, 0);
}
