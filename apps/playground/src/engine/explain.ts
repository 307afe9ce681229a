import {
  type Choice,
  checkUniqueness,
  findContradiction,
  findSolution,
  type Givens,
  grade,
  hints,
} from "@puzzle-kit/core";
import { clip } from "../protocol/limits.js";
import type { Problem } from "../protocol/problem.js";
import type { Finding } from "../protocol/solve.js";
import { unlessStopped } from "./bounded.js";
import { without } from "./edit.js";
import type { Opened } from "./problem.js";

/** The time given to what only adds to an answer: a grade, or the reason for there being no solution. */
const EXTRA_MS = 2000;

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;
}

function finding(tone: Finding["tone"], sentences: readonly string[], focus: number[] = []): Finding {
  return { tone, text: clip(sentences.filter(Boolean).map(sentence).join(" ")), focus, involved: [] };
}

export function hint(opened: Opened, problem: Problem): Finding {
  const { model, instance, marks } = opened;
  const [next] = hints(model, { givens: instance.givens, marks });
  if (!next) return finding("good", ["nothing is left to work out"]);
  const { placesOf } = opened.layout();
  const required = without(problem.required, [next.choice]);
  const forbidden = without(problem.forbidden, [next.choice]);
  (next.action === "place" ? required : forbidden).push(next.choice);
  return {
    ...finding(next.technique === "mistake" ? "bad" : "plain", [next.reason], placesOf([next.choice])),
    involved: placesOf(next.involved),
    edits: { required, forbidden, strokes: problem.strokes } as Finding["edits"],
  };
}

/** Judges the puzzle by its clues, and then the reader's marks. */
export function check(opened: Opened, problem: Problem): Finding {
  const { model, instance, givens } = opened;
  const caveats = instance.caveats ?? [];
  const { verdict, solutions } = checkUniqueness(model, { givens: instance.givens });
  if (verdict === "none") return whyNot(opened, instance.givens, "this puzzle has no solution", caveats);

  const marked = problem.required.length + problem.forbidden.length > 0;
  if (marked && !findSolution(model, { givens })) return whyNot(opened, givens, "no solution fits your marks", []);
  const marks = marked ? "your marks fit so far" : "";
  if (verdict === "unique") {
    const difficulty = unlessStopped(() => grade(model, { givens: instance.givens, timeoutMs: EXTRA_MS }));
    return finding("good", [
      `this puzzle has exactly one solution${difficulty ? `, and is ${difficulty}` : ""}`,
      marks,
    ]);
  }
  const [a, b] = solutions;
  const hidden = new Set(model.hidden);
  const differing = a.flatMap((value, variable): Choice[] =>
    value === b[variable] || hidden.has(variable)
      ? []
      : [
          [variable, value],
          [variable, b[variable]],
        ],
  );
  const places = opened.layout().placesOf(differing);
  const where = places.length > 0 ? "two of them differ in the outlined cells" : "";
  return finding("plain", ["this puzzle has more than one solution", where, marks, ...caveats], places);
}

function whyNot(opened: Opened, givens: Givens | undefined, verdict: string, caveats: readonly string[]): Finding {
  const found = unlessStopped(() => findContradiction(opened.model, { givens, timeoutMs: EXTRA_MS }));
  const places = found ? opened.layout().placesOf([...found.required, ...found.forbidden]) : [];
  return finding("bad", [verdict, found?.reason ?? "", ...caveats], places);
}
