import type { Problem } from "../../network/problem.js";
import { LargeGroup } from "../large.js";
import type { Permutation } from "../permutation.js";
import { Prover } from "../prove.js";
import { detect } from "./detect.js";
import { freeSymmetries } from "./free.js";

/** A few seconds. It also bounds the memory, since each generator costs a pass over the graph. */
const MOST_WORK = 40_000_000;

/** Every symmetry that can be found and proved, and the exact order of their group. */
export function findAll(problem: Problem): { generators: Permutation[]; order: bigint } {
  const { network, budget } = problem;
  const detected = detect(problem, MOST_WORK);
  if (!detected) return { generators: [], order: 1n };
  const exactOrder = (generators: readonly Permutation[]): bigint =>
    LargeGroup.from(generators, network.choices.count, true, budget).order;
  const free = freeSymmetries(network, detected.free, detected.isDead, budget);
  const prover = new Prover(network, budget, detected.isDead);
  const proved = free.generators.filter((each) => prover.proves(each));
  const freeOrder = proved.length === free.generators.length ? free.order : exactOrder(proved);
  // The two groups move different choices.
  return {
    generators: [...detected.generators, ...proved],
    order: (detected.order() ?? exactOrder(detected.generators)) * freeOrder,
  };
}
