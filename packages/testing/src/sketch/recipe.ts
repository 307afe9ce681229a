import { type Choice, defineModel, type Model, named, type Symmetry } from "@puzzle-kit/core";
import fc from "fast-check";
import { literal, type Sketch } from "./sketch.js";

/** The choices that a symmetry moves, each with its image. */
export type Moves = readonly (readonly [from: Choice, to: Choice])[];

/** A random model, in a form that can be printed and shrunk. */
export interface Recipe {
  readonly domains: readonly (readonly number[])[];
  /** In sets that were drawn together: the symmetries keep a set, but seldom one of its rules. */
  readonly rules: readonly (readonly Sketch[])[];
  readonly symmetries: readonly Moves[];
  readonly hidden: readonly number[];
  readonly variableOrder: readonly number[] | undefined;
  /** For a shrunk model: the one that was drawn, and the number there of each variable that is left. */
  readonly origin?: { readonly recipe: Recipe; readonly variables: readonly number[] };
}

const recipes = /* @__PURE__ */ new WeakMap<Model, Recipe>();

export function recipeOf(model: Model): Recipe | undefined {
  return recipes.get(model);
}

function imagesOf(moves: Moves): Record<string, Choice> {
  return Object.fromEntries(moves.map(([from, to]) => [`${from}`, to]));
}

export function symmetryOf(moves: Moves): Symmetry {
  const images = imagesOf(moves);
  return (variable, value) => images[`${variable},${value}`] ?? [variable, value];
}

/** The model, which fast-check prints as its source. */
export function modelOf(recipe: Recipe): Model {
  const { domains, rules, symmetries, hidden, variableOrder } = recipe;
  const defined = defineModel({
    domains,
    constraints: rules.flat().map(({ kind, constraint }) => named(kind, constraint)),
    symmetries: symmetries.map(symmetryOf),
    ...(hidden.length > 0 && { hidden }),
    variableOrder,
  });
  // Not enumerable, so that a changed copy does not print as its original.
  const model = Object.freeze(
    Object.defineProperty({ ...defined }, fc.toStringMethod, { value: () => sourceOf(recipe) }),
  );
  recipes.set(model, recipe);
  return model;
}

/** One expression. A condition that stands in several places is named, since the engine can tell that from copies. */
function sourceOf({ domains, rules, symmetries, hidden, variableOrder }: Recipe): string {
  const uses = new Map<Sketch, number>();
  const tally = (sketch: Sketch): string => {
    if (!uses.has(sketch)) sketch.source(tally);
    uses.set(sketch, (uses.get(sketch) ?? 0) + 1);
    return "";
  };
  for (const rule of rules.flat()) tally(rule);
  const shared = [...uses].filter(([, times]) => times > 1).map(([sketch]) => sketch);
  const print = (sketch: Sketch): string =>
    shared.includes(sketch) ? `shared${shared.indexOf(sketch)}` : sketch.source(print);

  const list = (items: readonly string[]): string =>
    items.length > 0 ? `[\n${items.map((item) => `    ${item},\n`).join("")}  ]` : "[]";
  const printSymmetry = (moves: Moves): string =>
    `(variable, value) => ${moves.length > 0 ? `(${literal(imagesOf(moves))})[[variable, value].join()] ?? ` : ""}[variable, value]`;
  const fields = [
    `domains: ${literal(domains)}`,
    `constraints: ${list(rules.flat().map((rule) => `named("${rule.kind}", ${print(rule)})`))}`,
    symmetries.length > 0 && `symmetries: ${list(symmetries.map(printSymmetry))}`,
    hidden.length > 0 && `hidden: ${literal(hidden)}`,
    variableOrder && `variableOrder: ${literal(variableOrder)}`,
  ].filter(Boolean);
  const call = `defineModel({\n${fields.map((field) => `  ${field},\n`).join("")}})`;
  const constants = shared.map((sketch, index) => `const shared${index} = ${sketch.source(print)};\n`);
  return shared.length > 0 ? `(() => {\n${constants.join("")}return ${call};\n})()` : call;
}
