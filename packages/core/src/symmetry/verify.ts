import type { Network } from "../engine/network.js";
import { estimateNodes } from "../methods/backtrack/estimate.js";
import { Search } from "../methods/backtrack/search.js";
import { nameRule } from "../model/rule.js";
import type { Symmetry } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { type Problem, rootState } from "../network/problem.js";
import type { Budget } from "../support/budget.js";
import { PuzzleKitError, show } from "../support/errors.js";
import { memoised } from "../support/memoised.js";
import { seeded, shuffled } from "../support/random.js";
import { excludedChoices } from "./dead.js";
import { compare, imageOf, type Permutation, toPermutation } from "./permutation.js";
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

/** What the prover made of some symmetries, and where to look for a counter-example to the unproved ones. */
interface Proofs extends Generators {
  readonly suspects: number[][];
}

const ownProofs = /* @__PURE__ */ memoised((network: Network, budget: Budget) =>
  prove(network, network.model.symmetries, budget),
);

const provedPart = /* @__PURE__ */ memoised(({ permutations, verdicts }: Proofs): Generators => {
  const proved = permutations.filter((_permutation, index) => verdicts[index] === "proved");
  return { permutations: proved, verdicts: proved.map(() => "proved") };
});

const sampled = /* @__PURE__ */ memoised((proofs: Proofs, network: Network, budget: Budget): Generators => {
  sample(network, proofs, proofs.suspects, budget);
  return proofs;
});

/** The symmetries that a search may use: the model's own, verified once, unless it brings others. */
export function declaredGenerators(
  { network, budget, provedOnly }: Omit<Problem, "givens">,
  definesClasses = false,
  symmetries?: readonly Symmetry[],
): Generators {
  const proofs = symmetries ? prove(network, symmetries, budget) : ownProofs(network, budget);
  const unproved = proofs.verdicts.indexOf("sampled");
  if (unproved < 0) return proofs;
  if (!provedOnly) return sampled(proofs, network, budget);
  if (!definesClasses) return provedPart(proofs);
  throw new PuzzleKitError(
    "UNSUPPORTED",
    `classes depend on symmetry ${unproved}, which could not be proved, and only proved symmetries were allowed`,
  );
}

function prove(network: Network, symmetries: readonly Symmetry[], budget: Budget): Proofs {
  const permutations = symmetries.map((symmetry, index) => toPermutation(symmetry, index, network.choices, budget));
  if (permutations.length === 0) return { permutations, verdicts: [], suspects: [] };
  const prover = new Prover(network, budget);
  const starts = new Map<string, number[]>();
  // A symmetry may hold only once more choices are seen to be dead. Few need that, and it takes work to see.
  let sharper: Prover | undefined;
  const verdicts = permutations.map((permutation) => {
    if (prover.proves(permutation)) return "proved";
    sharper ??= new Prover(network, budget, excludedChoices(network, budget));
    if (sharper.proves(permutation)) return "proved";
    let doubts = 0;
    for (const start of prover.doubts(permutation)) {
      if (start.length > 0) starts.set(String(start), Array.from(start));
      if (++doubts * permutations.length >= STARTS) break;
    }
    return "sampled";
  });
  return { permutations, verdicts, suspects: [...starts.values()] };
}

/** Tests solutions from searches that use no symmetry: a reduced search would never meet the ones that it loses. */
function sample(network: Network, generators: Generators, suspects: number[][], budget: Budget): void {
  const state = rootState({ network, givens: { take: [], drop: [] }, budget }, false);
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
function testImages(network: Network, { permutations, verdicts }: Generators, chosen: Int32Array, steps = 8): void {
  permutations.forEach((permutation, index) => {
    if (verdicts[index] === "proved") return;
    let from = chosen;
    for (let step = 0; step < steps; step++) {
      from = testImage(network, from, permutation, `symmetry ${index} is false: it maps`);
      if (compare(from, chosen) === 0) return;
    }
  });
}

/** Tests a solution's images before any is handed out. `elements` are those in use, where the group is listed. */
export function testClass(
  network: Network,
  generators: Generators,
  chosen: Int32Array,
  elements: readonly Permutation[] | undefined,
): void {
  if (!generators.verdicts.includes("sampled")) return;
  testImages(network, generators, chosen, elements ? 1 : undefined);
  const lead = "a symmetry that was only sampled is false: together the symmetries map";
  for (const element of elements ?? []) testImage(network, chosen, element, lead);
}

function testImage({ choices, model }: Network, from: Int32Array, permutation: Permutation, lead: string): Int32Array {
  const image = imageOf(from, permutation);
  const refuse = (to: string, fault: string): never => {
    const message = `${lead} the solution ${show(choices.solution(from))} -> ${to}, ${fault}`;
    throw new PuzzleKitError("FALSE_SYMMETRY", message);
  };
  if (image.some((choice, variable) => choices.variableOf[choice] !== variable)) {
    refuse(show([...image].map((choice) => choices.pair(choice))), "which does not give each variable one value");
  }
  const values = choices.solution(image);
  const broken = model.constraints.find(
    (rule) =>
      !passes(
        rule,
        rule.variables.map((variable) => values[variable]),
      ),
  );
  if (broken) refuse(show(values), `which breaks ${nameRule(broken)}`);
  return image;
}
