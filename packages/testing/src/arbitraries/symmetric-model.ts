import { type Choice, type Constraint, defineModel, type Model, range, type Symmetry } from "@puzzle-kit/core";
import fc from "fast-check";
import { holds } from "../brute-force.js";
import { Dice, seedArbitrary } from "./dice.js";
import { drawOrbitHelpers, drawOrbitsOfVariables, type Hiding, readHiding } from "./hidden.js";
import { INVARIANT_PATTERNS } from "./invariant-patterns.js";
import { INVARIANT_RULES, type SymmetricSetting } from "./invariant-rules.js";
import { ruleSeeds } from "./model.js";
import { type Permutation, SHAPES } from "./shapes.js";

const LARGEST_GROUP = 800;

/** The group's elements; `undefined` where there are too many. */
function listGroup(size: number, generators: readonly Permutation[]): Permutation[] | undefined {
  const elements = new Map<string, Permutation>([[`${range(size)}`, range(size)]]);
  for (const element of elements.values()) {
    if (elements.size > LARGEST_GROUP) return undefined;
    for (const generator of generators) {
      const product = element.map((choice) => generator[choice]);
      elements.set(`${product}`, product);
    }
  }
  return [...elements.values()];
}

function asSymmetry(choices: readonly Choice[], permutation: Permutation): Symmetry {
  const images = new Map(choices.map((choice, i) => [`${choice}`, choices[permutation[i]]]));
  const moves = [...images].filter(([from, to]) => from !== `${to}`).map(([from, to]) => `${from}->${to}`);
  return Object.assign((variable: number, value: number) => images.get(`${variable},${value}`) as Choice, {
    [fc.toStringMethod]: () => `symmetry(${moves.join(" ")})`,
  });
}

function drawConstraints(dice: Dice, setting: SymmetricSetting): Constraint[] {
  // Now and then a rule may reject the witness, so that some models have no solution.
  const lenient = dice.oneIn(15);
  for (let attempt = 0; attempt < 12; attempt++) {
    const constraints = dice.pick(dice.oneIn(3) ? INVARIANT_PATTERNS : INVARIANT_RULES)(dice, setting);
    if (lenient || constraints.every((constraint) => holds(constraint, setting.witness))) return constraints;
  }
  return [];
}

function drawModel(dice: Dice, rules: readonly number[], hiding: Hiding): Model {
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
  return defineModel({
    domains: dice.oneIn(3) ? setting.domains.map((domain) => dice.sample(domain)) : setting.domains,
    constraints: [
      ...shape.constraints,
      ...(helpers?.definitions ?? []),
      ...rules.flatMap((rule) => drawConstraints(new Dice(rule), setting)),
    ],
    symmetries: generators.map((generator) => asSymmetry(setting.choices, helpers?.extend(generator) ?? generator)),
    ...(hidden.length > 0 && { hidden }),
    variableOrder: dice.oneIn(4) ? dice.sample(range(size)) : undefined,
  });
}

/**
 * Random models that are small enough for {@link bruteForce}, with true symmetries. These permute variables, values or
 * both, or move a value to another variable as a quarter turn does. Their groups have up to 800 elements.
 * `options.hidden` is as for {@link modelArbitrary}.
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
  return fc.tuple(seedArbitrary(), ruleSeeds()).map(([seed, rules]) => drawModel(new Dice(seed), rules, hiding));
}
