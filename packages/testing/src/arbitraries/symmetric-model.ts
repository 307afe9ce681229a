import { type Choice, type Model, range } from "@puzzle-kit/core";
import fc from "fast-check";
import { holds } from "../brute-force.js";
import { listGroup, type Permutation } from "../group.js";
import type { Moves, Recipe } from "../sketch/recipe.js";
import type { Sketch } from "../sketch/sketch.js";
import { Dice, seedArbitrary } from "./dice.js";
import { drawOrbitHelpers, drawOrbitsOfVariables, type Hiding, readHiding } from "./hidden.js";
import { INVARIANT_PATTERNS } from "./invariant-patterns.js";
import { INVARIANT_RULES, type SymmetricSetting } from "./invariant-rules.js";
import { ruleSeeds } from "./model.js";
import { SHAPES } from "./shapes.js";
import { modelsOf } from "./shrinking.js";

function movesOf(choices: readonly Choice[], permutation: Permutation): Moves {
  return permutation.flatMap((to, from) => (to === from ? [] : [[choices[from], choices[to]] as const]));
}

function drawConstraints(dice: Dice, setting: SymmetricSetting): Sketch[] {
  // Now and then a rule may reject the witness, so that some models have no solution.
  const lenient = dice.oneIn(15);
  for (let attempt = 0; attempt < 12; attempt++) {
    const constraints = dice.pick(dice.oneIn(3) ? INVARIANT_PATTERNS : INVARIANT_RULES)(dice, setting);
    if (lenient || constraints.every(({ constraint }) => holds(constraint, setting.witness))) return constraints;
  }
  return [];
}

function drawRecipe(dice: Dice, rules: readonly number[], hiding: Hiding): Recipe {
  const shape = dice.pick(SHAPES)(dice);
  // One variable that every symmetry leaves alone.
  const domains = dice.oneIn(5) ? [...shape.domains, [7, -2]] : shape.domains;
  const choices = domains.flatMap((domain, variable) => domain.map((value): Choice => [variable, value]));
  const witness = domains.map((domain, variable) => domain[shape.witness[variable] ?? 0]);

  const generators: Permutation[] = [];
  let group: Permutation[] = [];
  for (const moves of shape.generators) {
    const generator = choices.map((_, choice) => moves[choice] ?? choice);
    const larger = listGroup(choices.length, [...generators, generator]);
    if (larger === undefined) continue;
    generators.push(generator);
    group = larger;
  }

  const plain = { domains, witness, choices, group };
  const helped = hiding === "any" ? !dice.oneIn(4) : hiding === "determined" && dice.oneIn(5);
  const helpers = helped ? drawOrbitHelpers(dice, plain, hiding === "any" && dice.oneIn(2)) : undefined;
  const setting = helpers?.setting ?? plain;
  const size = setting.domains.length;
  const hidden = hiding === "any" ? drawOrbitsOfVariables(dice, setting) : range(domains.length, size);
  return {
    domains: dice.oneIn(3) ? setting.domains.map((domain) => dice.sample(domain)) : setting.domains,
    rules: [
      shape.constraints,
      helpers?.definitions ?? [],
      ...rules.map((rule) => drawConstraints(new Dice(rule), setting)),
    ].filter(({ length }) => length > 0),
    symmetries: generators.map((generator) => movesOf(setting.choices, helpers?.extend(generator) ?? generator)),
    hidden,
    variableOrder: dice.oneIn(4) ? dice.sample(range(size)) : undefined,
  };
}

/**
 * Random models that are small enough for {@link bruteForce}, with true symmetries. These permute variables, values or
 * both, or move a value to another variable as a quarter turn does. Their groups have up to 800 elements.
 * `options.hidden` is as for {@link modelArbitrary}, and they shrink and print likewise, with their symmetries kept true.
 *
 * @throws `INVALID_INPUT` for an unknown `hidden`.
 * @example
 * ```ts
 * import { count } from "@puzzle-kit/core";
 * import { symmetricModelArbitrary } from "@puzzle-kit/testing";
 * import fc from "fast-check";
 *
 * fc.assert(fc.property(symmetricModelArbitrary(), (model) => count(model) === count(model, { useSymmetry: false })));
 * ```
 */
export function symmetricModelArbitrary(
  options?: { readonly hidden?: "none" | "determined" | "any" | undefined } | undefined,
): fc.Arbitrary<Model> {
  const hiding = readHiding(options);
  const seeds = fc.tuple(seedArbitrary(), ruleSeeds());
  return modelsOf(
    seeds.map(([seed, rules]) => drawRecipe(new Dice(seed), rules, hiding)),
    hiding,
  );
}
