import { type Choice, range } from "@puzzle-kit/core";
import { orbitOf } from "../group.js";
import { type Moves, type Recipe, symmetryOf } from "./recipe.js";
import { Cut, type Sketch, shorter } from "./sketch.js";

/** The recipe with only these values, and without the variables in `gone`, each of which has one value at most. */
function restrict(recipe: Recipe, domains: Recipe["domains"], gone: readonly number[]): Recipe {
  const kept = range(domains.length).filter((variable) => !gone.includes(variable));
  const cut = new Cut(
    domains,
    domains.map((_, variable) => (gone.includes(variable) ? undefined : kept.indexOf(variable))),
  );
  const stays = (choice: Choice): boolean => cut.keeps(choice[0]) && cut.allows(...choice);
  const renamed = ([variable, value]: Choice): Choice => [cut.index(variable), value];
  // Each cycle skips the choices that are gone, so what is left is still a permutation.
  const spliced = (moves: Moves): Moves => {
    const symmetry = symmetryOf(moves);
    const next = (choice: Choice): Choice => (stays(choice) ? choice : next(symmetry(...choice)));
    return moves
      .filter(([from]) => stays(from))
      .map(([from, to]) => [renamed(from), renamed(next(to))] as const)
      .filter(([from, to]) => `${from}` !== `${to}`);
  };
  const origin = recipe.origin ?? { recipe, variables: range(domains.length) };
  return {
    domains: kept.map((variable) => domains[variable]),
    rules: recipe.rules.map((set) => set.map((rule) => cut.rule(rule))),
    symmetries: recipe.symmetries.map(spliced),
    hidden: cut.scope(recipe.hidden),
    variableOrder: recipe.variableOrder && cut.scope(recipe.variableOrder),
    origin: { recipe: origin.recipe, variables: kept.map((variable) => origin.variables[variable]) },
  };
}

function distinct<T>(sets: readonly T[][]): T[][] {
  return [...new Map(sets.map((set) => [set.map(String).sort().join(" "), set])).values()];
}

function* fewerSymmetries(recipe: Recipe): Generator<Recipe> {
  const { symmetries } = recipe;
  for (const fewer of shorter(symmetries)) {
    // A symmetric model keeps a symmetry, if only the identity.
    if (fewer.length > 0 || symmetries.flat().length > 0) yield { ...recipe, symmetries: fewer.length ? fewer : [[]] };
  }
  for (const [index, moves] of symmetries.entries()) {
    const symmetry = symmetryOf(moves);
    const cycles = distinct(moves.map(([from]) => orbitOf(from, (choice) => [symmetry(...choice)])));
    for (const prime of [2, 3, 5].filter((each) => cycles.some(({ length }) => length % each === 0))) {
      const power = cycles
        .filter(({ length }) => length !== prime)
        .flatMap((cycle) => cycle.map((from, i) => [from, cycle[(i + prime) % cycle.length]] as const));
      yield { ...recipe, symmetries: symmetries.with(index, power) };
    }
  }
}

function* fewerChoices(recipe: Recipe): Generator<Recipe> {
  const { domains } = recipe;
  const symmetries = recipe.symmetries.map(symmetryOf);
  const images = (choice: Choice): Choice[] => symmetries.map((symmetry) => symmetry(...choice));
  const choicesOf = (variable: number): Choice[] => domains[variable].map((value) => [variable, value]);
  const targets = (variable: number): number[] =>
    choicesOf(variable).flatMap((choice) => images(choice).map(([to]) => to));

  const variables = range(domains.length).reverse();
  for (const gone of distinct(variables.flatMap((variable) => [orbitOf(variable, targets), [variable]]))) {
    if (gone.length === domains.length && symmetries.length > 0) continue;
    for (const at of range(Math.max(1, domains[gone[0]].length))) {
      const held = domains.map((domain, i) => (gone.includes(i) ? domain.slice(0, at + 1).slice(-1) : domain));
      yield restrict(recipe, held, gone);
    }
  }
  const choices = variables.flatMap(choicesOf);
  const withValue = (value: number): Choice[] => choices.filter((choice) => choice[1] === value);
  for (const gone of distinct(choices.flatMap((choice) => [orbitOf(choice, images), withValue(choice[1]), [choice]]))) {
    const left = domains.map((domain, i) => domain.filter((value) => !gone.some(([a, x]) => a === i && x === value)));
    if (gone.every(([variable]) => left[variable].length > 0)) yield restrict(recipe, left, []);
  }
}

function* simplerRules(rule: Sketch, { domains }: Recipe): Generator<Sketch> {
  yield* rule.simpler?.() ?? [];
  for (const gone of new Set(rule.constraint.variables)) {
    const held = domains.with(gone, domains[gone].slice(0, 1));
    const indices = domains.map((_, variable) => (variable === gone ? undefined : variable));
    yield new Cut(held, indices).rule(rule);
  }
}

/** Recipes that are one step smaller, with the largest steps first. Their symmetries need not be true. */
export function* smallerRecipes(drawn: Recipe): Generator<Recipe> {
  const recipe = { ...drawn, origin: drawn.origin ?? { recipe: drawn, variables: range(drawn.domains.length) } };
  const { rules, hidden, variableOrder } = recipe;
  for (const fewer of shorter(rules)) yield { ...recipe, rules: fewer };
  yield* fewerSymmetries(recipe);
  if (variableOrder) yield { ...recipe, variableOrder: undefined };
  for (const fewer of shorter(hidden)) yield { ...recipe, hidden: fewer };
  for (const [index, set] of rules.entries()) {
    for (const fewer of shorter(set)) if (fewer.length > 0) yield { ...recipe, rules: rules.with(index, fewer) };
  }
  yield* fewerChoices(recipe);
  for (const [index, set] of rules.entries()) {
    for (const [position, rule] of set.entries()) {
      for (const simple of simplerRules(rule, recipe)) {
        yield { ...recipe, rules: rules.with(index, set.with(position, simple)) };
      }
    }
  }
}
