import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Choice, Model } from "../model/types.js";
import { prepare, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import { seeded } from "../support/random.js";
import { minimalConflict, toDecisions, toLiterals } from "./minimal.js";
import { joinPhrases, Phrases } from "./phrases.js";

/**
 * Why an instance has no solution: some of its givens that contradict each other, none of which can be left out.
 * `undefined` if it has a solution. Both lists are empty if the model has none even without givens.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it. It takes several searches, so set one.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { allDifferent, defineModel, findContradiction, range } from "@puzzle-kit/core";
 *
 * const model = defineModel({
 *   domains: range(3).map(() => range(3)),
 *   constraints: [allDifferent(range(3))],
 *   names: ["a", "b", "c"],
 * });
 * const found = findContradiction(model, { givens: { required: [[0, 1], [1, 0], [2, 1]] } });
 * console.log(found?.reason); // no solution has a = 1 and c = 1
 * ```
 */
export function findContradiction(
  model: Model,
  options?: SearchOptions | undefined,
): { readonly required: Choice[]; readonly forbidden: Choice[]; readonly reason: string } | undefined {
  const problem = prepare(model, readOptions(options, "findContradiction", "givens order seed limit upToSymmetry"));
  const { network } = problem;
  const state = rootState({ ...problem, givens: { take: [], drop: [] } });
  const literals = toLiterals(problem.givens);
  const finder = state && new Finder(state, seeded(0));
  if (finder?.one(problem.givens)) return undefined;
  const { take, drop } = toDecisions(finder ? minimalConflict(finder, literals) : []);
  const phrases = new Phrases(network);
  const clause = (verb: string, list: readonly number[]): string[] =>
    list.length > 0 ? [`${verb} ${joinPhrases(list.map((choice) => phrases.choice(choice)))}`] : [];
  const clauses = [...clause("has", take), ...clause("does without", drop)];
  return {
    required: take.map((choice) => network.choices.pair(choice)),
    forbidden: drop.map((choice) => network.choices.pair(choice)),
    reason: clauses.length > 0 ? `no solution ${clauses.join(", and ")}` : "the rules alone allow no solution",
  };
}
