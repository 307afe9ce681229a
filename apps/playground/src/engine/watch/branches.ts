import { clip, MOST } from "../../protocol/limits.js";
import { type Branch, type Level, MOST_EXPLAINED, type Pages, type Tree } from "../../protocol/watch.js";
import { counted } from "../../state/format.js";
import { sentence } from "../explain.js";
import { patternOf, toldApart } from "./labels.js";
import { type Fork, type Node, type Replay, solutionsOf } from "./replay.js";
import type { Scene } from "./scene.js";

const knownLabels = new WeakMap<Fork, string[]>();

/** A page of each level of the tree along the current path, with what their labels mean. */
export function levelsOf(scene: Scene, { path }: Replay, pages: Pages): Pick<Tree, "levels" | "height" | "glossary"> {
  const forks = path.flatMap(({ fork }) => fork ?? []);
  const lowest = Math.max(0, forks.length - MOST.levels);
  const top = Math.max(0, Math.min(pages.top ?? lowest, lowest));
  const glossary = new Map<string, Tree["glossary"][number]>();
  const levels = forks.slice(top, top + MOST.levels).map((fork, offset): Level => {
    const depth = top + offset;
    const { children, latest } = fork;
    const labels = labelsOf(scene, fork);
    const first = pages.from?.[depth] ?? latest - (latest % MOST.branches);
    const end = first + MOST.branches;
    const branches = children.slice(first, end).map((node, slot) => {
      const label = labels[first + slot];
      const kind = `${patternOf(label)} ${Boolean(fork.alike)}`;
      if (!glossary.has(kind)) glossary.set(kind, { label, text: clip(meaningOf(scene, fork, node)) });
      return { ...branchOf(scene, fork, node, path[depth + 1] === node), index: first + slot, label };
    });
    const current = depth + 1 < path.length ? latest : undefined;
    return { depth, branches, before: totalOf(children.slice(0, first)), after: totalOf(children.slice(end)), current };
  });
  return { levels, height: forks.length, glossary: [...glossary.values()].slice(0, MOST_EXPLAINED) };
}

function totalOf(nodes: readonly Node[]): Level["before"] {
  return { count: nodes.length, solutions: nodes.reduce((sum, node) => sum + solutionsOf(node), 0n) };
}

function labelsOf(scene: Scene, fork: Fork): string[] {
  const labelOf = ({ choices }: Node): string => (choices ? choices.map(scene.labelOf).join("+") || "none" : "others");
  const labels = knownLabels.get(fork) ?? toldApart(fork.children.map(labelOf));
  knownLabels.set(fork, labels);
  return labels;
}

/** What a branch assumes. */
function meaningOf({ say }: Scene, { alike }: Fork, { choices }: Node): string {
  if (!choices) return "none of the branches to its left";
  if (!alike) return say(...choices);
  if (choices.length === 0) return `neither ${say(alike[0])} nor any image of it`;
  if (choices.length >= alike.length) return say(...choices);
  return `${say(...choices)}, but ${choices.length > 1 ? "no other image of them" : "no image of it"}`;
}

/** What has become of a branch. */
function fateOf(scene: Scene, node: Node, isCurrent: boolean): string {
  const { state, nodes, failure, original } = node;
  const solutions = counted(solutionsOf(node), "solution");
  if (original) return `not searched: ${imageOf(scene, node)}`;
  if (state === "waiting") return "not searched yet";
  if (state === "open") return `being searched, with ${solutions} so far`;
  if (state === "solved") return isCurrent ? "it gives a solution" : `${solutions} in ${counted(nodes, "node")}`;
  if (nodes === 1) return `dead end: ${failure?.reason}`;
  return `every way on fails, in ${counted(nodes, "node")}. At the last dead end, ${failure?.reason}`;
}

/** Why a branch need not be searched. */
export function imageOf(scene: Scene, node: Node): string {
  const { choices = [], node: original } = node.original ?? {};
  const isKnown = original?.state !== "waiting" && original?.state !== "open";
  const solutions = solutionsOf(node) > 0n ? `has ${counted(solutionsOf(node), "solution")} too` : "fails too";
  return `it is the ${scene.image} of ${scene.say(...choices)}, so it ${isKnown ? solutions : "has as many solutions"}`;
}

function branchOf(scene: Scene, fork: Fork, node: Node, isCurrent: boolean): Omit<Branch, "index" | "label"> {
  const { state, step, choices = [], original, failure } = node;
  return {
    state,
    step,
    text: clip(`${sentence(meaningOf(scene, fork, node))} ${sentence(fateOf(scene, node, isCurrent))}`),
    spots: {
      focus: scene.placesOf(choices),
      involved: scene.placesOf(original?.choices ?? fork.alike ?? []),
      conflict: state === "failed" ? scene.siteOf(failure) : [],
    },
    solutions: solutionsOf(node),
  };
}
