import type { Choice, Givens, Model, Symmetry } from "@puzzle-kit/core";
import fc from "fast-check";
import { Dice, seedArbitrary } from "./dice.js";
import { readHiding } from "./hidden.js";

/** A choice with all its images. */
function orbitOf(choice: Choice, symmetries: readonly Symmetry[]): Choice[] {
  const orbit = new Map([[`${choice}`, choice]]);
  for (const [variable, value] of orbit.values()) {
    for (const symmetry of symmetries) {
      const image = symmetry(variable, value);
      orbit.set(`${image}`, image);
    }
  }
  return [...orbit.values()];
}

/** Generators of a random subgroup. They are products, which filtering the model's own generators cannot find. */
function drawSubgroup(dice: Dice, symmetries: readonly Symmetry[]): Symmetry[] {
  if (symmetries.length === 0 || dice.oneIn(4)) return [];
  return dice.list(1, dice.oneIn(4) ? 2 : 1, (): Symmetry => {
    const word = dice.list(1, 4, () => dice.pick(symmetries));
    return (variable, value) => word.reduce<Choice>(([a, x], symmetry) => symmetry(a, x), [variable, value]);
  });
}

/**
 * Random givens for a model: a few required and forbidden choices, or none. They may repeat or contradict each other.
 * Where the model has symmetries, the givens often keep some of them. They name hidden variables only with
 * `{ hidden: "any" }`, so by default they also serve as a player's marks.
 *
 * @throws `INVALID_INPUT` for an unknown `hidden`.
 * @example
 * ```ts
 * import { count } from "@puzzle-kit/core";
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 * import { bruteForce, givensArbitrary } from "@puzzle-kit/testing";
 * import fc from "fast-check";
 *
 * const model = nqueensModel(5);
 * fc.assert(
 *   fc.property(givensArbitrary(model), (givens) => {
 *     return count(model, { givens }) === BigInt(bruteForce(model, { givens }).length);
 *   }),
 * );
 * ```
 */
export function givensArbitrary(
  model: Model,
  options?: { readonly hidden?: "none" | "any" | undefined } | undefined,
): fc.Arbitrary<Givens> {
  const skipped = new Set(readHiding(options) === "any" ? [] : model.hidden);
  const variables = model.domains.flatMap((domain, variable) =>
    domain.length > 0 && !skipped.has(variable) ? [variable] : [],
  );
  if (variables.length === 0) return fc.constant({});

  return fc.tuple(seedArbitrary(), fc.array(seedArbitrary(), { maxLength: 3 })).map(([seed, picks]) => {
    const subgroup = drawSubgroup(new Dice(seed), model.symmetries);
    const required: Choice[] = [];
    const forbidden: Choice[] = [];
    for (const dice of picks.map((pick) => new Dice(pick))) {
      // The shortest of a few orbits, since a long one leaves no solution.
      const [orbit] = dice
        .list(1, 4, () => {
          const variable = dice.pick(variables);
          return orbitOf([variable, dice.pick(model.domains[variable])], subgroup);
        })
        .sort((a, b) => a.length - b.length);
      const possible = new Set(orbit.map(([variable]) => variable)).size === orbit.length;
      const list = dice.oneIn(possible ? 3 : 20) ? required : forbidden;
      for (const choice of orbit) list.push(choice);
    }
    return { ...(required.length > 0 && { required }), ...(forbidden.length > 0 && { forbidden }) };
  });
}
