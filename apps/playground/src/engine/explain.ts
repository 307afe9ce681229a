import {
  type Choice,
  checkUniqueness,
  findContradiction,
  findSolution,
  type Givens,
  grade,
  type Hint,
  hints,
} from "@puzzle-kit/core";
import { describeChoice } from "@puzzle-kit/core/internal";
import { clip } from "../protocol/limits.js";
import type { Problem } from "../protocol/problem.js";
import type { Finding } from "../protocol/solve.js";
import { unlessStopped } from "./bounded.js";
import { fitsBeside, Marks } from "./marks.js";
import type { Opened } from "./problem.js";
import { rulesOf } from "./rules.js";
import { solutionShown } from "./solved.js";

/** The time given to what only adds to an answer: a grade, or the reason for there being no solution. */
const EXTRA_MS = 2000;

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}`;
}

function finding(tone: Finding["tone"], sentences: readonly string[], focus: number[] = []): Finding {
  return { tone, text: clip(sentences.filter(Boolean).map(sentence).join(" ")), focus, involved: [], rules: [] };
}

export function hint(opened: Opened, problem: Problem): Finding {
  const { model, instance } = opened;
  const done = finding("good", ["nothing is left to work out"]);
  if (solutionShown(opened)) return done;
  if (!findSolution(model, { givens: instance.givens })) {
    return whyNot(opened, instance.givens, "this puzzle has no solution", instance.caveats ?? []);
  }
  const { placesOf } = opened.layout();
  const marks = new Marks(opened.layout(), problem);
  const next = nextHint(opened, marks);
  if (!next) return done;

  const { action, choice, technique, reason } = next;
  const isMistake = technique === "mistake";
  const subject = describeChoice(model, ...choice);
  const verb = action === "place" ? "Place" : isMistake ? "Take back" : "Rule out";
  const move = isMistake && action === "place" ? `Do not rule out ${subject}` : `${verb} ${subject}`;
  // A wrong mark is only rubbed out: to mark its opposite would give away a step that has a reason of its own.
  if (isMistake) marks.release([next]);
  else if (action === "place") marks.require(choice);
  else marks.forbid(choice);
  const why =
    action === "remove" && reason.startsWith(`${subject} would `) ? `it${reason.slice(subject.length)}` : reason;
  return {
    ...finding(isMistake ? "bad" : "plain", [why], placesOf([choice])),
    move: clip(sentence(move)),
    involved: placesOf(next.involved),
    rules: rulesOf(opened, next.constraints),
    edits: { ...marks.stored, strokes: problem.strokes } as Finding["edits"],
  };
}

/** Passes over plain steps that would tell the player nothing, since the board has them already or cannot show them. */
function nextHint(opened: Opened, marks: Marks): Hint | undefined {
  const { placesOf, playable, firstLine } = opened.layout();
  const fits = fitsBeside(opened, opened.givens.required);
  const isNews = ({ action, choice, technique }: Hint): boolean => {
    if (playable === 0 || (technique !== "single" && technique !== "confinement")) return true;
    const places = placesOf([choice]);
    if (places.length !== 1) return places.length > 1;
    const [place] = places;
    const left = marks.leftAt(place);
    if (action === "place") return left.length > 1 || marks.shownAt(place) === undefined;
    return place >= firstLine || left.length === marks.offersAt(place).length || fits(choice);
  };
  const isPartOfLine = ({ action, choice, technique }: Hint): boolean => {
    const [place] = placesOf([choice]);
    return action === "remove" && technique === "confinement" && place >= firstLine && marks.leftAt(place).length > 2;
  };
  let held: Hint | undefined;
  for (const step of hints(opened.model, { givens: opened.instance.givens, marks: opened.marks })) {
    if (held) {
      // A rule that allows neither one bridge nor two makes one step for a player.
      const isSame = step.choice[0] === held.choice[0] && step.constraints[0] === held.constraints[0];
      if (!isSame || step.technique !== held.technique) return held;
      marks.forbid(held.choice);
      return step;
    }
    if (isPartOfLine(step)) held = step;
    else if (isNews(step)) return step;
  }
  return held;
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
  const where = places.length > 0 ? "two of them differ where the board is highlighted" : "";
  return finding("plain", ["this puzzle has more than one solution", where, marks, ...caveats], places);
}

function whyNot(opened: Opened, givens: Givens | undefined, verdict: string, caveats: readonly string[]): Finding {
  const found = unlessStopped(() => findContradiction(opened.model, { givens, timeoutMs: EXTRA_MS }));
  const places = found ? opened.layout().placesOf([...found.required, ...found.forbidden]) : [];
  const rules = rulesOf(opened, found?.constraints ?? []);
  return { ...finding("bad", [verdict, found?.reason ?? "", ...caveats], places), rules };
}
