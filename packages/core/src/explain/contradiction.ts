import { findPigeonhole } from "../engine/pigeonhole.js";
import { State } from "../engine/state.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Rule } from "../model/rule.js";
import type { Choice, Constraint, Model } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import { seeded } from "../support/random.js";
import { minimalRules } from "./culprits.js";
import { minimalConflict, toDecisions, toLiterals } from "./minimal.js";
import { joinPhrases, Phrases } from "./phrases.js";
import { switchOf } from "./reading/reading.js";

/**
 * Why an instance has no solution: some of its givens and rules that contradict each other, none of which can be left
 * out. `undefined` if it has a solution. No given is named if the model has no solution even without them.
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
):
  | {
      /** The givens that are needed for it, of each sort. */
      readonly required: Choice[];
      readonly forbidden: Choice[];
      /** The model's own constraints that are needed for it. */
      readonly constraints: Constraint[];
      /** All that in words; but where several placed values break a single rule, it names the values alone. */
      readonly reason: string;
    }
  | undefined {
  const problem = prepare(model, readOptions(options, "findContradiction", "givens order seed limit upToSymmetry"));
  const { network, budget } = problem;
  const state = new State(network, budget);
  const isOpen = state.open() && state.propagate() && !findPigeonhole(state);
  const finder = isOpen ? new Finder(state, seeded(0)) : undefined;
  if (finder?.one(problem.givens)) return undefined;
  const literals = finder ? minimalConflict(finder, toLiterals(problem.givens)) : [];
  const key = network.keys.list[state.failedKey];
  const near = (key?.constraint ?? state.failedBy?.constraint)?.variables ?? [];
  const rules = minimalRules(network, network.model.constraints, literals, budget, { near });
  const { take, drop } = toDecisions(literals);
  return {
    required: take.map((choice) => network.choices.pair(choice)),
    forbidden: drop.map((choice) => network.choices.pair(choice)),
    constraints: rules.map((rule) => rule.source),
    reason: describe(new Phrases(network), take, drop, rules),
  };
}

function describe(phrases: Phrases, take: readonly number[], drop: readonly number[], rules: readonly Rule[]): string {
  const has = take.length > 0 ? [`has ${joinPhrases(take.map((choice) => phrases.choice(choice)))}`] : [];
  const isEvident = rules.length === 0 || (rules.length === 1 && take.length > 1 && drop.length === 0);
  const names = phrases.rules(rules.map((rule) => switchOf(rule)?.[1] ?? rule));
  const keeps = isEvident ? [] : [`keeps ${names}`];
  if (has.length + keeps.length + drop.length === 0) return "a variable has no values";
  const since = drop.length > 0 ? ` when ${joinPhrases(drop.map((choice) => phrases.ruledOut(choice)))}` : "";
  return `no solution ${[...has, ...keeps].join(", and ") || "exists"}${since}`;
}
