import type { Choice, TraceStep } from "@puzzle-kit/core";
import { clip } from "../../protocol/limits.js";
import type { Reply } from "../../protocol/methods.js";
import type { Spots } from "../../protocol/watch.js";
import { counted, number } from "../../state/format.js";
import { sentence } from "../explain.js";
import { imageOf } from "./branches.js";
import type { Decided, Node, Replay } from "./replay.js";
import type { Scene } from "./scene.js";

/** What is said of one moment of a search. */
export type Narration = Pick<Reply<"frame">, "text" | "tone" | keyof Spots>;

const RULED_OUT = "ruled out by ";

function narration(words: string, tone: Narration["tone"] = "plain", spots: Partial<Spots> = {}): Narration {
  return { text: clip(sentence(words)), tone, focus: [], involved: [], conflict: [], ...spots };
}

/** The latest step of a replay, in the puzzle's own words. */
export function narrate(scene: Scene, replay: Replay): Narration {
  const { latest: step, passed, current, failure, path } = replay;
  const { say, placesOf, image } = scene;
  if (!step) return narration("the search has not begun");
  switch (step.type) {
    case "fail":
      return narration(`dead end: ${failure?.reason}`, "bad", {
        focus: current.fork ? [] : placesOf(current.choices ?? []),
        conflict: scene.siteOf(failure),
      });
    case "skip":
      return narration(`skip ${say(...step.choices) || "this branch"}: ${imageOf(scene, passed as Node)}`, "plain", {
        focus: placesOf(step.choices),
        involved: placesOf(step.sameAs),
      });
    case "solution": {
      const others = step.weight === 2n ? `its ${image}` : `its ${number(step.weight - 1n)} images`;
      return narration(step.weight > 1n ? `a solution, which counts for ${others} too` : "a solution", "good");
    }
    case "undo": {
      const found =
        passed && `: its branch has ${passed.solutions > 0n ? counted(passed.solutions, "solution") : "no solution"}`;
      return narration(`take back ${say(step.choice)}${found ?? ""}`, "plain", { focus: placesOf([step.choice]) });
    }
    default: {
      const alike = step.type === "choose" ? path.at(-2)?.fork?.alike : undefined;
      const why = alike ? `, one of ${alike.length} choices that are images of each other` : "";
      const spots = { focus: placesOf([step.choice]), involved: placesOf(alike ?? []) };
      return narration(decision(scene, step, current) + why, "plain", spots);
    }
  }
}

/** Why a step that is still in force was taken, in the branch `within`. */
export function decision({ say }: Scene, step: Decided["step"], within: Node): string {
  const choice = say(step.choice);
  if (!("reason" in step)) return `try ${choice}`;
  if (step.type === "remove") return `rule out ${choice}: ${objection(step)}`;
  const isOwn = within.choices?.some((own) => `${own}` === `${step.choice}`);
  return isOwn ? `try ${choice}, the last branch left here` : `place ${choice}: ${step.reason}`;
}

/** A rule's name is quoted, since it may be a clause: "the sea is connected". */
function objection({ reason, constraint }: Extract<TraceStep, { choice: Choice; reason: string }>): string {
  if (!reason.startsWith(RULED_OUT)) return reason;
  const culprit = reason.slice(RULED_OUT.length);
  return culprit === constraint?.name ? `it would break "${culprit}"` : `it clashes with ${culprit}`;
}

/** What a finished search found. */
export function summarise(scene: Scene, { nodes, deadEnds, solutions, met, failure }: Replay): Narration {
  const over = "The search is over";
  if (nodes === 0 && met > 0) return narration(`${over}: solved without guessing, since every step was forced`, "good");
  if (nodes === 0) {
    const words = `${over}: there is no solution, even before a guess, since ${failure?.reason}`;
    return narration(words, "bad", { conflict: scene.siteOf(failure) });
  }
  const work = `${counted(nodes, "node")}, with ${counted(deadEnds, "dead end")}`;
  if (met === 0) return narration(`${over}: there is no solution. Every branch failed, in ${work}`);
  const rest = solutions - BigInt(met);
  const saved = rest > 0n ? ` It found ${number(met)}, and symmetry gave the other ${number(rest)}.` : "";
  const shown = solutions > 1n ? "the first" : "it";
  return narration(`${over}: ${counted(solutions, "solution")} in ${work}.${saved} The board shows ${shown}`, "good");
}
