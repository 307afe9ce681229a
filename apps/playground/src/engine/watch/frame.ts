import type { TraceOptions } from "@puzzle-kit/core";
import { layersOf, traceTree } from "@puzzle-kit/core/internal";
import { clip } from "../../protocol/limits.js";
import type { Reply, Requests } from "../../protocol/methods.js";
import type { Goal, Tree } from "../../protocol/watch.js";
import { boardOf } from "../board.js";
import { sentence } from "../explain.js";
import { keepLast } from "../last.js";
import type { Opened } from "../problem.js";
import { levelsOf } from "./branches.js";
import { decision, narrate, summarise } from "./narrate.js";
import { optionsOf } from "./options.js";
import { type Decided, Replay } from "./replay.js";
import { type Scene, sceneOf } from "./scene.js";

type Picture = Pick<Reply<"frame">, "board" | "causes">;

/** The most steps for one request, so that the reader sees a long way being covered, and can turn elsewhere. */
const LONGEST_RUN = 50_000;

const lastSearch = keepLast<{ scene: Scene; outlook: Tree["outlook"]; replay?: Replay }>();

export function frame(opened: Opened, { query, ...goal }: Requests["frame"]): Reply<"frame"> {
  const options = optionsOf(opened, query);
  const kept = lastSearch(query, () => ({
    outlook: outlookOf(opened, options),
    scene: sceneOf(opened, query.symmetry),
  }));
  const { scene, outlook } = kept;
  const isUsable = kept.replay && kept.replay.steps <= goal.step && !(goal.plain && kept.replay.isFinished);
  const replay = (isUsable && kept.replay) || new Replay(traceTree(opened.model, options).entries);
  // Set aside while it runs: a trace that has thrown would next look like one that has ended.
  delete kept.replay;
  const arrived = approach(replay, goal);
  const headline = replay.isFinished ? undefined : narrate(scene, replay);
  while (arrived && goal.settle && replay.upcoming?.type === "remove") replay.advance();
  if (!replay.upcoming && !goal.plain) replay.finish();
  kept.replay = replay;

  return {
    ...(headline && !replay.isFinished
      ? { ...headline, ...pictureOf(opened, scene, replay) }
      : { ...summarise(scene, replay), ...resultOf(opened, scene, replay) }),
    step: replay.steps,
    arrived,
    ended: !replay.upcoming,
    tree: { ...levelsOf(scene, replay, goal.pages ?? {}), outlook, image: scene.image },
    nodes: replay.nodes,
    solutions: replay.solutions,
  };
}

/** Runs towards a goal, and says whether it got there. */
function approach(replay: Replay, { step, until }: Goal): boolean {
  const limit = replay.steps + LONGEST_RUN;
  const runWhile = (isShort: () => boolean): boolean => {
    while (replay.upcoming && isShort()) {
      if (replay.steps >= limit) return false;
      replay.advance();
    }
    return true;
  };
  if (!runWhile(() => replay.steps < step)) return false;
  if (!until) return true;
  const parent = replay.path[until.depth];
  const fork = parent?.fork;
  return runWhile(() => parent?.fork === fork && fork?.children[until.index]?.state === "waiting");
}

function outlookOf({ model }: Opened, options: TraceOptions): Tree["outlook"] {
  for (const { type } of traceTree(model, options).entries) {
    if (type === "fork") return "guesses";
    if (type === "solution") return "solved";
  }
  return "impossible";
}

function pictureOf(opened: Opened, scene: Scene, { path, decided, latest }: Replay): Picture {
  const removed = decided.filter(({ step }) => step.type === "remove");
  const made = decided.filter(({ step }) => step.type !== "remove");
  const choicesOf = (entries: readonly Decided[]) => entries.map(({ step }) => step.choice);
  // A cell is explained by the choice that filled it, or else by its latest removal.
  const causes = new Map<number, Decided>();
  for (const entry of [...removed, ...made]) {
    for (const place of scene.placesOf([entry.step.choice])) causes.set(place, entry);
  }
  const placed = [...opened.givens.required, ...choicesOf(made)];
  const layers = latest?.type === "solution" ? [latest.solution] : layersOf(opened.model, placed);
  return {
    board: boardOf(opened, layers, [...opened.givens.forbidden, ...choicesOf(removed)]),
    causes: [...causes].map(([place, { number, depth, step }]) => ({
      place,
      step: number,
      // A branch of several choices is left at its first undo, while the others still stand.
      depth: depth > 0 && depth < path.length ? depth - 1 : undefined,
      text: clip(sentence(decision(scene, step, path[depth] ?? path[0]))),
    })),
  };
}

/** The board at the end: the first solution, or else the puzzle. With no guess, all the steps still stand. */
function resultOf(opened: Opened, scene: Scene, replay: Replay): Picture {
  if (replay.nodes === 0) return pictureOf(opened, scene, replay);
  const { required, forbidden } = opened.givens;
  const layers = replay.first ? [replay.first] : layersOf(opened.model, required);
  return { board: boardOf(opened, layers, forbidden), causes: [] };
}
