import type { ChoiceIndex } from "../model/choices.js";
import { hasGivens, type Problem } from "../network/problem.js";
import type { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";
import { LargeGroup } from "./large.js";
import { countFixing, keepsSet, type ListedGroup, listGroup } from "./listed.js";
import { Pattern } from "./pattern.js";
import type { Permutation } from "./permutation.js";
import type { Generators } from "./verify.js";

export type Group = ListedGroup | LargeGroup;

/** The group that skips nothing. Its one element is a stand-in for the identity, and is never applied. */
export const NO_GROUP: ListedGroup = [/* @__PURE__ */ new Int32Array(0)];

const listed = /* @__PURE__ */ memoised(({ permutations }: Generators, budget: Budget) =>
  permutations.length === 0 ? NO_GROUP : listGroup(permutations, permutations[0].length, budget),
);

const exactGroup = /* @__PURE__ */ memoised(({ permutations }: Generators, budget: Budget) =>
  LargeGroup.from(permutations, permutations[0].length, true, budget),
);

export function keepsGivens({ givens }: Problem): (permutation: Permutation) => boolean {
  return (permutation) => keepsSet(permutation, givens.take) && keepsSet(permutation, givens.drop);
}

/** Every symmetry that keeps the givens, if the declared group is small enough to list. */
export function listedGroup(problem: Problem, generators: Generators): ListedGroup | undefined {
  const keeps = keepsGivens(problem);
  return listed(generators, problem.budget)?.filter((element, index) => index === 0 || keeps(element));
}

/** Every symmetry that keeps the givens, which is what defines a class. */
export function wholeGroup(problem: Problem, generators: Generators): Group {
  const { givens, budget, network } = problem;
  const small = listedGroup(problem, generators);
  if (small) return small;
  const group = exactGroup(generators, budget);
  if (!hasGivens(problem)) return group;
  const pattern = new Pattern(group, [...givens.take, ...givens.drop], budget, givens.take.length);
  const keeping = pattern.stabiliserGenerators();
  const degree = network.choices.count;
  return listGroup(keeping, degree, budget) ?? new LargeGroup(keeping, degree, pattern.stabiliserOrder());
}

/** Some of the symmetries that keep the givens, found cheaply. Any subgroup keeps a total exact. */
export function someGroup(problem: Problem, generators: Generators): Group {
  const { budget, network } = problem;
  const keeping = generators.permutations.filter(keepsGivens(problem));
  const degree = network.choices.count;
  return (
    listedGroup(problem, generators) ??
    listGroup(keeping, degree, budget) ??
    LargeGroup.from(keeping, degree, false, budget)
  );
}

export function orderOf(group: Group): bigint {
  return group instanceof LargeGroup ? group.order : BigInt(group.length);
}

/** How many elements map a solution to itself. */
export function stabiliserOrder(group: Group, chosen: Int32Array, choices: ChoiceIndex, budget: Budget): bigint {
  if (group instanceof LargeGroup) return new Pattern(group, choices.visible(chosen), budget).stabiliserOrder();
  return group.length === 1 ? 1n : BigInt(countFixing(group, chosen, choices));
}
