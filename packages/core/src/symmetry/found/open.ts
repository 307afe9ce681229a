import type { State } from "../../engine/state.js";
import type { Budget } from "../../support/budget.js";
import { LargeGroup } from "../large.js";
import { isIdentity, type Permutation } from "../permutation.js";

/**
 * The generators, made to hold still whatever a search from this state will not decide or does not count: so the
 * order of their group tells what they are worth. If one choice is in no solution, or in all, so is its whole orbit.
 */
export function onOpenChoices(state: State, generators: readonly Permutation[]): Permutation[] {
  const { network, budget } = state;
  const isSettled = (choice: number): boolean =>
    !state.isOpen(choice) || !network.isVisible(network.variableOf[choice]);
  return holdingStill(generators, network.choices.count, isSettled, budget);
}

/** The generators, less what they do on any orbit with a point that is held. One that needs no change is not copied. */
export function holdingStill(
  generators: readonly Permutation[],
  degree: number,
  isHeld: (point: number) => boolean,
  budget: Budget,
): Permutation[] {
  budget.tick((generators.length * degree) / 4);
  const { roots } = new LargeGroup(generators, degree, 1n);
  const isStill = new Uint8Array(degree);
  for (let point = 0; point < degree; point++) if (isHeld(point)) isStill[roots[point]] = 1;
  return generators
    .map((generator) =>
      generator.some((image, point) => image !== point && isStill[roots[point]])
        ? generator.map((image, point) => (isStill[roots[point]] ? point : image))
        : generator,
    )
    .filter((generator) => !isIdentity(generator));
}
