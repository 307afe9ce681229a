import type { SearchOptions } from "../model/options.js";
import type { Model, Symmetry } from "../model/types.js";
import { prepare } from "../network/problem.js";
import { excludedChoices, liveSizes } from "../symmetry/dead.js";
import { findAll } from "../symmetry/found/all.js";
import { holdingStill } from "../symmetry/found/open.js";
import { orderOf, wholeGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { type Permutation, toSymmetry } from "../symmetry/permutation.js";
import { declaredGenerators } from "../symmetry/verify.js";

/**
 * The found symmetries beside the declared ones that keep the givens, for a person to compare. Neither counts what it
 * does to choices that one rule settles: two cells that are sure to be blank may change places, but that tells nothing.
 */
export function surveySymmetries(
  model: Model,
  options: SearchOptions,
): { generators: Symmetry[]; groupOrder: bigint; declaredOrder: bigint } {
  const problem = prepare(model, options);
  const { network, budget } = problem;
  const { choices } = network;
  const isDead = excludedChoices(network, budget);
  const sizes = liveSizes(network, isDead);
  const isSettled = (choice: number): boolean => isDead[choice] > 0 || sizes[choices.variableOf[choice]] === 1;
  const onOpen = (all: readonly Permutation[], order: bigint): [Permutation[], bigint] => {
    const open = holdingStill(all, choices.count, isSettled, budget);
    const isSame = all.every((generator, index) => generator === open[index]);
    return [open, isSame ? order : LargeGroup.from(open, choices.count, true, budget).order];
  };
  const declared = wholeGroup(problem, declaredGenerators(problem));
  const found = findAll(problem);
  const [generators, groupOrder] = onOpen(found.generators, found.order);
  const [, declaredOrder] = onOpen(
    declared instanceof LargeGroup ? declared.generators : declared.slice(1),
    orderOf(declared),
  );
  return { generators: generators.map((each) => toSymmetry(each, choices)), groupOrder, declaredOrder };
}
