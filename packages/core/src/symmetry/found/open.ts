import type { State } from "../../engine/state.js";
import { LargeGroup } from "../large.js";
import { isIdentity, type Permutation } from "../permutation.js";

/**
 * The generators, made to hold still whatever a search from this state will not decide or does not count: so the
 * order of their group tells what they are worth. If one choice is in no solution, or in all, so is its whole orbit.
 * A generator that needs no change comes back as it is.
 */
export function onOpenChoices(state: State, generators: readonly Permutation[]): Permutation[] {
  const { network, budget } = state;
  const { count, variableOf } = network.choices;
  budget.tick((generators.length * count) >> 2);
  const { roots } = new LargeGroup(generators, count, 1n);
  const isSettled = new Uint8Array(count);
  for (let choice = 0; choice < count; choice++)
    if (!state.isOpen(choice) || !network.isVisible(variableOf[choice])) isSettled[roots[choice]] = 1;
  return generators
    .map((generator) =>
      generator.some((image, choice) => image !== choice && isSettled[roots[choice]])
        ? generator.map((image, choice) => (isSettled[roots[choice]] ? choice : image))
        : generator,
    )
    .filter((generator) => !isIdentity(generator));
}
