import { type Model, range } from "@puzzle-kit/core";
import fc from "fast-check";
import { bruteForce } from "../brute-force.js";
import { listGroup } from "../group.js";
import { modelOf, type Recipe } from "../sketch/recipe.js";
import { smallerRecipes } from "../sketch/shrink.js";
import { mapped } from "../sketch/sketch.js";
import type { Hiding } from "./hidden.js";

/** Draws as `source` does, but shrinks the value itself rather than the seeds that it came from. */
export function shrinkingBy<T>(source: fc.Arbitrary<T>, smaller: (value: T) => Iterable<T>): fc.Arbitrary<T> {
  return new (class extends fc.Arbitrary<T> {
    generate(random: fc.Random, bias: number | undefined): fc.Value<T> {
      return source.generate(random, bias);
    }
    canShrinkWithoutContext(_value: unknown): _value is T {
      return false;
    }
    shrink(value: T): fc.Stream<fc.Value<T>> {
      return fc.stream(mapped(smaller(value), (each) => new fc.Value(each, undefined)));
    }
  })();
}

/** Whether a shrunk model is one that could have been drawn. If not, a property might fail on it for no fault. */
function keepsPromises(recipe: Recipe, hiding: Hiding): boolean {
  const { domains, hidden } = recipe;
  const isDetermined = hiding === "determined" && hidden.length > 0;
  if (!isDetermined && recipe.symmetries.flat().length === 0) return true;
  if (isDetermined && hidden.some((variable) => variable < domains.length - hidden.length)) return false;
  if (recipe.symmetries.flat().some(([[from], [to]]) => hidden.includes(from) !== hidden.includes(to))) return false;

  const model = modelOf({ ...recipe, hidden: [] });
  const all = bruteForce(model);
  const visible = range(domains.length - hidden.length);
  if (isDetermined && new Set(all.map((values) => `${visible.map((i) => values[i])}`)).size < all.length) return false;
  const known = new Set(all.map(String));
  const isTrue = model.symmetries.every((symmetry) =>
    all.every((values) => {
      const image: number[] = [];
      for (const [variable, value] of values.map((x, i) => symmetry(i, x))) image[variable] = value;
      return known.has(`${image}`);
    }),
  );
  const choices = domains.flatMap((domain, variable) => domain.map((value) => [variable, value] as const));
  const names = choices.map(String);
  const generators = model.symmetries.map((symmetry) => choices.map((each) => names.indexOf(`${symmetry(...each)}`)));
  return isTrue && listGroup(choices.length, generators) !== undefined;
}

/** Models that shrink in their rules, variables, values and symmetries, and print as source. */
export function modelsOf(recipes: fc.Arbitrary<Recipe>, hiding: Hiding): fc.Arbitrary<Model> {
  function* smaller(recipe: Recipe): Generator<Recipe> {
    for (const each of smallerRecipes(recipe)) if (keepsPromises(each, hiding)) yield each;
  }
  return shrinkingBy(recipes, smaller).map(modelOf);
}
