import type { Network } from "../../engine/network.js";
import type { Problem } from "../../network/problem.js";
import type { ColouredGraph } from "../graph/automorphisms.js";
import { MOST_ENTRIES } from "../rows.js";
import { Canvas } from "./canvas.js";
import { drawKeys, pairTests } from "./keys.js";
import { drawPosted } from "./primitives.js";

interface Drawing {
  /** Its first vertices are the choices, and its automorphisms are likely symmetries. */
  readonly graph: ColouredGraph;
  /** The variables that no rule and no given mentions. The graph holds them still. */
  readonly free: number[];
}

/** The least ticks that it takes to draw a network, found without drawing it. */
export function leastWork(network: Network): number {
  const { keys, choices, posted, first } = network;
  let work = network.choiceCount + 2 * (keys.claimed.length - network.choiceCount) + 16 * posted.length;
  for (const { primitive, isImplied } of posted) {
    const form = isImplied ? undefined : primitive.form?.();
    if (form?.is === "diagram") work += 4 * form.diagram.sources.length;
  }
  for (let variable = 0; variable < choices.variableCount && network.hasPairRules; variable++)
    work += (first[variable + 1] - first[variable]) * pairTests(network, variable);
  return work;
}

/** The rules and the givens as a coloured graph, less the dead choices; undefined if that takes over `mostWork` ticks. */
export function drawProblem(problem: Problem, isDead: Uint8Array, mostWork: number): Drawing | undefined {
  const { network, givens, budget } = problem;
  const { first, choices } = network;
  const end = budget.work + mostWork;
  const canvas = new Canvas(isDead, budget);
  const drawVariables = drawKeys(canvas, network);
  const posted = network.posted.filter(({ isImplied }) => !isImplied);
  const mostEntries = Math.min(MOST_ENTRIES, mostWork / 8 / posted.length);
  for (const each of posted) {
    if (budget.work > end) return undefined;
    drawPosted(canvas, network, each, mostEntries);
  }
  const live = (all: readonly number[]): number[] => [...new Set(all)].filter((choice) => !isDead[choice]);
  canvas.add("required", live(givens.take));
  canvas.add("forbidden", live(givens.drop));

  const [used, free]: number[][] = [[], []];
  for (let variable = 0; variable < network.variableCount; variable++) {
    const isOwn = variable < choices.variableCount;
    let isUsed = !isOwn;
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) isUsed ||= canvas.isUsed[choice] > 0;
    (isUsed ? used : free).push(variable);
    budget.tick();
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) {
      if (isDead[choice] || !isUsed) canvas.pin(choice);
      else if (isOwn) canvas.paint(choice, network.isVisible(variable) ? "visible" : "hidden");
      else canvas.paint(choice, choice === first[variable] ? "false" : "true");
    }
  }
  drawVariables(used);
  return budget.work > end ? undefined : { graph: canvas.graph(), free };
}
