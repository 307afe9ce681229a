import { type Model, range } from "@puzzle-kit/core";
import fc from "fast-check";
import { holds } from "../brute-force.js";
import type { Recipe } from "../sketch/recipe.js";
import type { Sketch } from "../sketch/sketch.js";
import { Dice, seedArbitrary } from "./dice.js";
import { drawHidden, readHiding } from "./hidden.js";
import { NESTING_RULES } from "./nesting-rules.js";
import { RULES, type Setting } from "./rules.js";
import { modelsOf } from "./shrinking.js";

function drawSetting(dice: Dice, size: number): Setting {
  const draw = (): number[] => dice.sample(range(-4, 7), dice.pick([1, 2, 2, 3, 3, 3, 4, 4]));
  const style = dice.between(0, 4);
  if (style === 0) {
    // One array for all, with room for a permutation or nearly so.
    const shared = range(Math.min(5, size + dice.between(0, 1)));
    const order = dice.sample(shared);
    return { domains: range(size).map(() => shared), witness: range(size).map((i) => order[i % order.length]) };
  }
  const domains = range(size).map(() => (style === 1 ? dice.sample(range(4), dice.between(2, 4)) : draw()));
  const witness = domains.map((domain) => dice.pick(domain));
  if (size > 0 && dice.oneIn(25)) domains[dice.between(0, size - 1)] = [];
  return { domains, witness };
}

/** Independent random rules would leave most models with no solution, so most rules are redrawn to keep one. */
function drawConstraint(dice: Dice, setting: Setting): Sketch {
  const rule = dice.pick(dice.oneIn(3) ? NESTING_RULES : RULES);
  const possible = setting.domains.every((domain) => domain.length > 0);
  for (let redraws = possible && !dice.oneIn(12) ? 20 : 0; ; redraws--) {
    const sketch = rule(dice, setting);
    if (redraws === 0 || holds(sketch.constraint, setting.witness)) return sketch;
  }
}

/**
 * Random models that are small enough for {@link bruteForce}, with no symmetries. They use every builder, bare `check`
 * constraints and propagators, over domains that may be unsorted, negative or empty. In most, some assignments are
 * solutions and some are not. Conditions nest up to three deep. Each constraint is named for its kind.
 *
 * A failing model shrinks in its rules, variables and values. fast-check prints it as JavaScript, which builds the same
 * model given the exports of `@puzzle-kit/core`.
 *
 * `options.hidden` says which variables may be hidden: by default `"none"`. With `"determined"`, they come last and each
 * solution has exactly one completion, so an oracle that knows nothing of them lists the same arrays. With `"any"`, they
 * stand anywhere and have any number of completions.
 *
 * @throws `INVALID_INPUT` for any other `hidden`.
 * @example
 * ```ts
 * import { count } from "@puzzle-kit/core";
 * import { bruteForce, modelArbitrary } from "@puzzle-kit/testing";
 * import fc from "fast-check";
 *
 * fc.assert(fc.property(modelArbitrary(), (model) => count(model) === BigInt(bruteForce(model).length)));
 * ```
 */
export function modelArbitrary(
  options?: { readonly hidden?: "none" | "determined" | "any" | undefined } | undefined,
): fc.Arbitrary<Model> {
  const hiding = readHiding(options);
  const recipes = fc
    .tuple(fc.constantFrom(0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6), seedArbitrary(), ruleSeeds())
    .map(([size, seed, rules]): Recipe => {
      const dice = new Dice(seed);
      const setting = drawSetting(dice, size);
      const { hidden, definitions } = drawHidden(dice, setting, hiding);
      return {
        domains: setting.domains,
        rules: [...definitions, ...rules.map((rule) => drawConstraint(new Dice(rule), setting))].map((rule) => [rule]),
        symmetries: [],
        hidden,
        variableOrder: dice.oneIn(4) ? dice.sample(range(size), dice.between(0, size)) : undefined,
      };
    });
  return modelsOf(recipes, hiding);
}

/** One seed for each rule of a model; seldom none. */
export function ruleSeeds(): fc.Arbitrary<number[]> {
  return fc.oneof(
    { weight: 1, arbitrary: fc.constant<number[]>([]) },
    { weight: 24, arbitrary: fc.array(seedArbitrary(), { minLength: 1, maxLength: 4 }) },
  );
}
