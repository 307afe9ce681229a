import { type Choice, type TraceStep, trace } from "@puzzle-kit/core";
import { invalidInput, layersOf } from "@puzzle-kit/core/internal";
import { clip, MOST } from "../protocol/limits.js";
import type { Reply, Requests } from "../protocol/methods.js";
import type { Branch, TraceQuery } from "../protocol/watch.js";
import { boardOf } from "./board.js";
import { timer } from "./bounded.js";
import { keepLast } from "./last.js";
import { narrate } from "./narrate.js";
import type { Opened } from "./problem.js";
import { type Node, Replay } from "./replay.js";

const TALLY_MS = 1500;
/** The path holds a step for each choice that it rules out, so a model's size is what bounds a replay's memory. */
const MOST_CHOICES = 100_000;

const lastReplay = keepLast<{ replay?: Replay }>();

function traceOf({ model, givens }: Opened, { symmetry, rowByRow }: TraceQuery): IterableIterator<TraceStep> {
  if (model.domains.reduce((choices, domain) => choices + domain.length, 0) > MOST_CHOICES) {
    throw invalidInput(
      `this board is too large to watch: it has more than ${MOST_CHOICES.toLocaleString("en")} choices`,
    );
  }
  return trace(model, {
    givens,
    order: rowByRow ? "lexicographic" : "any",
    useSymmetry: symmetry !== "none",
    symmetries: symmetry === "mirror" ? model.symmetries.slice(0, 1) : undefined,
  });
}

/** The length of a trace, or of as much of it as is quick to run. */
export function tally(opened: Opened, query: TraceQuery): Reply<"tally"> {
  const late = timer(TALLY_MS);
  let steps = 0;
  let nodes = 0;
  for (const { type } of traceOf(opened, query)) {
    if (type === "choose") nodes++;
    if (++steps % 256 === 0 && late()) return { steps, nodes, complete: false };
  }
  return { steps, nodes, complete: true };
}

export function frame(opened: Opened, { query, step, settle }: Requests["frame"]): Reply<"frame"> {
  const kept = lastReplay(query, () => ({}));
  const replay = kept.replay && kept.replay.steps <= step ? kept.replay : new Replay(traceOf(opened, query));
  // Set aside while it runs: a trace that has thrown would next look like one that has ended.
  delete kept.replay;
  while (replay.upcoming && replay.steps < step) replay.advance();
  const headline = replay.latest;
  while (settle && replay.upcoming?.type === "remove") replay.advance();
  kept.replay = replay;

  const ended = !replay.upcoming;
  const told = headline ? narrate(opened.model, headline) : "The search has not begun.";
  return {
    ...pictureOf(opened, replay),
    step: replay.steps,
    ended,
    type: headline?.type ?? "start",
    text: clip(ended ? `${headline ? told : ""} The search is over.`.trim() : told),
    focus: opened.layout().placesOf(headline ? choicesOf(headline) : []),
    levels: replay.path
      .filter(({ children }) => children.length > 0)
      .slice(-MOST.levels)
      .map(({ earlier, children }) => ({ earlier, branches: children.map((node) => branchOf(opened, node)) })),
    nodes: replay.nodes,
    solutions: replay.solutions,
  };
}

function choicesOf(step: TraceStep): readonly Choice[] {
  return "choice" in step ? [step.choice] : step.type === "skip" ? step.choices : [];
}

function pictureOf(opened: Opened, { path, latest }: Replay): Pick<Reply<"frame">, "board" | "causes"> {
  const decided = path.flatMap(({ node, decided }) =>
    decided.map((entry) => ({ ...entry, branch: node?.number ?? 0 })),
  );
  const removed = decided.filter(({ step }) => step.type === "remove");
  const made = decided.filter(({ step }) => step.type !== "remove");
  // A cell is explained by the choice that filled it, or else by its latest removal.
  const causes = new Map<number, (typeof decided)[number]>();
  for (const entry of [...removed, ...made]) {
    for (const place of opened.layout().placesOf([entry.choice])) causes.set(place, entry);
  }
  const placed = [...opened.givens.required, ...made.map(({ choice }) => choice)];
  const layers = latest?.type === "solution" ? [latest.solution] : layersOf(opened.model, placed);
  return {
    board: boardOf(opened, layers, [...opened.givens.forbidden, ...removed.map(({ choice }) => choice)]),
    causes: [...causes].map(([place, { number, branch, step }]) => ({
      place,
      step: number,
      branch,
      text: narrate(opened.model, step),
    })),
  };
}

function branchOf(opened: Opened, { number, step, ...totals }: Node): Branch {
  const { labelOf, placesOf } = opened.layout();
  const choices = choicesOf(step);
  return {
    ...totals,
    step: number,
    label: clip(choices.length > 0 ? labelOf(choices[0]) + (choices.length > 1 ? "+" : "") : "–", MOST.label),
    text: narrate(opened.model, step),
    places: placesOf(choices),
  };
}
