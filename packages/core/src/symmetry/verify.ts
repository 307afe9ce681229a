import { passes } from "../constraints/verdict.js";
import { PuzzleKitError, show } from "../errors.js";
import { memoised } from "../memoised.js";
import { nameConstraint } from "../model/define.js";
import type { Network } from "../model/network.js";
import type { Symmetry } from "../model/types.js";
import type { Budget } from "../search/budget.js";
import { estimateNodes } from "../search/estimate.js";
import { seeded, shuffled } from "../search/random.js";
import { rootState } from "../search/root.js";
import { Search } from "../search/search.js";
import { compose, type Permutation, toPermutation } from "./permutation.js";
import { Prover } from "./prove.js";

export interface Generators {
  readonly permutations: readonly Permutation[];
  readonly verdicts: readonly ("proved" | "sampled")[];
}

// Sampling is one plain search from the root, then many short ones that each begin with some choices required.
// A search that looks no larger than SMALL_MODEL nodes is followed to its end, which leaves nothing to chance.
const SMALL_MODEL = 200_000;
const ROOT_NODES = 5000;
const STARTS = 400;
const START_NODES = 100;
const START_SOLUTIONS = 3;

/** The model's own symmetries, verified once. */
export const declaredGenerators = /* @__PURE__ */ memoised(
  (network: Network, budget: Budget): Generators => verify(network, network.model.symmetries, budget),
);

export function verify(network: Network, symmetries: readonly Symmetry[], budget: Budget): Generators {
  const permutations = symmetries.map((symmetry, index) => toPermutation(symmetry, index, network.choices, budget));
  if (permutations.length === 0) return { permutations, verdicts: [] };
  const prover = new Prover(network, budget);
  const starts = new Map<string, number[]>();
  const verdicts = permutations.map((permutation) => {
    let doubts = 0;
    for (const start of prover.doubts(permutation)) {
      if (start.length > 0) starts.set(String(start), Array.from(start));
      if (++doubts * permutations.length >= STARTS) break;
    }
    return doubts === 0 ? "proved" : "sampled";
  });
  if (verdicts.includes("sampled")) sample(network, { permutations, verdicts }, [...starts.values()], budget);
  return { permutations, verdicts };
}

/** Tests solutions from searches that use no symmetry: a reduced search would never meet the ones that it loses. */
function sample(network: Network, generators: Generators, suspects: number[][], budget: Budget): void {
  const state = rootState({ network, givens: { take: [], drop: [] }, budget });
  if (!state) return;
  const random = seeded(0);
  /** True if the search ran to its end. */
  const explore = (nodes: number, solutions: number, steps?: number): boolean => {
    const search = new Search(state, { random });
    let status = "paused";
    while (status !== "done" && search.nodes < nodes + state.chosen.length && search.leaves < solutions) {
      status = search.run(search.nodes + 16);
      budget.tick(256);
      if (status === "leaf") testImages(network, generators, state.chosen, steps);
    }
    search.close();
    return status === "done";
  };
  if (estimateNodes(state, false) <= SMALL_MODEL && explore(2 * SMALL_MODEL, Infinity, 1)) return;
  if (explore(ROOT_NODES, Math.min(ROOT_NODES, 200_000 / state.chosen.length))) return;
  const { count, variableCount } = network.choices;
  const singles = count > STARTS ? Array.from({ length: STARTS }, () => random(count)) : [...Array(count).keys()];
  const starts = [...suspects, ...shuffled(singles, random).map((choice) => [choice])];
  for (const take of starts.slice(0, 10 + 100_000 / variableCount)) {
    if (state.enter({ take, drop: [] }))
      explore(suspects.includes(take) ? 10 * START_NODES : START_NODES, START_SOLUTIONS);
    state.pop();
  }
}

/** Follows a solution through each unproved generator, and throws if it ever leads to something that is not one. */
export function testImages(
  network: Network,
  { permutations, verdicts }: Generators,
  chosen: Int32Array,
  steps = 8,
): void {
  const { choices, model } = network;
  permutations.forEach((permutation, index) => {
    if (verdicts[index] === "proved") return;
    let from = chosen;
    for (let step = 0; step < steps; step++) {
      const image = compose(from, permutation).sort();
      const refuse = (to: string, fault: string): never => {
        const message = `symmetry ${index} is false: it maps the solution ${show(choices.solution(from))} -> ${to}, ${fault}`;
        throw new PuzzleKitError("FALSE_SYMMETRY", message);
      };
      if (image.some((choice, variable) => choices.variableOf[choice] !== variable)) {
        refuse(show([...image].map((choice) => choices.pair(choice))), "which does not give each variable one value");
      }
      if (image.every((choice, variable) => choice === chosen[variable])) return;
      const values = choices.solution(image);
      const broken = model.constraints.findIndex(
        (each) =>
          !passes(
            each,
            each.variables.map((variable) => values[variable]),
          ),
      );
      if (broken >= 0) refuse(show(values), `which breaks ${nameConstraint(model.constraints[broken], broken)}`);
      from = image;
    }
  });
}
