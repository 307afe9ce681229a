import type { Choice, Givens, Model, Symmetry } from "@puzzle-kit/core";
import fc from "fast-check";
import { orbitOf } from "../group.js";
import { type Recipe, recipeOf } from "../sketch/recipe.js";
import { shorter } from "../sketch/sketch.js";
import { Dice, seedArbitrary } from "./dice.js";
import { readHiding } from "./hidden.js";
import { shrinkingBy } from "./shrinking.js";

/** Generators of a random subgroup. They are products, which filtering the model's own generators cannot find. */
function drawSubgroup(dice: Dice, symmetries: readonly Symmetry[]): Symmetry[] {
  if (symmetries.length === 0 || dice.oneIn(4)) return [];
  return dice.list(1, dice.oneIn(4) ? 2 : 1, (): Symmetry => {
    const word = dice.list(1, 4, () => dice.pick(symmetries));
    return (variable, value) => word.reduce<Choice>(([a, x], symmetry) => symmetry(a, x), [variable, value]);
  });
}

function givensOf(required: readonly Choice[], forbidden: readonly Choice[]): Givens {
  return { ...(required.length > 0 && { required }), ...(forbidden.length > 0 && { forbidden }) };
}

function* fewerGivens({ required = [], forbidden = [] }: Givens): Generator<Givens> {
  for (const fewer of shorter(required)) yield givensOf(fewer, forbidden);
  for (const fewer of shorter(forbidden)) yield givensOf(required, fewer);
}

/** The first few givens that were drawn for each random model. */
const draws = /* @__PURE__ */ new WeakMap<Recipe, Givens[]>();
const DRAWS_KEPT = 8;

/**
 * fast-check's `chain` draws new givens for each smaller model, which would seldom fail as the first did. So a shrunk
 * model's first givens are what is left of its original's first, and so on.
 */
function carryOver(model: Model, skipped: ReadonlySet<number>, fresh: Givens): Givens {
  const recipe = recipeOf(model);
  if (!recipe) return fresh;
  const earlier = draws.get(recipe) ?? [];
  if (earlier.length < DRAWS_KEPT) draws.set(recipe, [...earlier, fresh]);
  const { origin } = recipe;
  const original = origin && draws.get(origin.recipe)?.[earlier.length];
  if (!original) return fresh;
  const left = (choices: readonly Choice[] = []): Choice[] =>
    choices
      .map(([variable, value]): Choice => [origin.variables.indexOf(variable), value])
      .filter(([variable, value]) => !skipped.has(variable) && model.domains[variable]?.includes(value));
  return givensOf(left(original.required), left(original.forbidden));
}

function drawnGivens(model: Model, skipped: ReadonlySet<number>): fc.Arbitrary<Givens> {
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
          return orbitOf<Choice>([variable, dice.pick(model.domains[variable])], (choice) =>
            subgroup.map((symmetry) => symmetry(...choice)),
          );
        })
        .sort((a, b) => a.length - b.length);
      const possible = new Set(orbit.map(([variable]) => variable)).size === orbit.length;
      const list = dice.oneIn(possible ? 3 : 20) ? required : forbidden;
      for (const choice of orbit) list.push(choice);
    }
    return givensOf(required, forbidden);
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
  return shrinkingBy(
    drawnGivens(model, skipped).map((givens) => carryOver(model, skipped, givens)),
    fewerGivens,
  );
}
