import { invalidModel, show } from "../support/errors.js";
import { faultInFields } from "../support/fields.js";
import { LIMITS } from "../support/limits.js";
import { nameRule, type Rule, requireArray, toRule } from "./rule.js";
import type { Model, ModelDefinition } from "./types.js";

/** A model as the engine holds it. Nothing that the caller does afterwards reaches it. */
export interface CheckedModel extends Model {
  readonly constraints: readonly Rule[];
}

const FIELDS = { domains: "", symmetries: "symmetry generators", constraints: "rules", hidden: "hiddenVariables" };
const SEARCH_OPTIONS = "givens required forbidden upToSymmetry timeoutMs maxNodes provedOnly";

const defined = /* @__PURE__ */ new WeakMap<object, CheckedModel>();

/**
 * Checks a description of a puzzle, and returns it as a model that every search accepts.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, naming the variable, constraint or symmetry at fault. What a key
 * function or a symmetry returns is checked when a search first calls it.
 * @example
 * ```ts
 * import { allDifferent, count, countClasses, defineModel, range } from "@puzzle-kit/core";
 *
 * const rows = range(8);
 * const queens = defineModel({
 *   domains: rows.map(() => range(8)),
 *   constraints: [
 *     allDifferent(rows),
 *     allDifferent(rows, (row, column) => row + column),
 *     allDifferent(rows, (row, column) => row - column),
 *   ],
 *   symmetries: [(row, column) => [row, 7 - column], (row, column) => [column, 7 - row]],
 * });
 * console.log(count(queens), countClasses(queens)); // 92n 12n
 * ```
 */
export function defineModel(definition: ModelDefinition): Model {
  const { symmetries = [], names, variableOrder, hidden, objective, wording } = definition ?? {};
  const domains = copyDomains(requireArray(definition?.domains, "domains"));
  const fault = faultInFields(definition, FIELDS, SEARCH_OPTIONS);
  if (fault) {
    throw invalidModel(
      `a model has "domains", "constraints" and "symmetries", and a search takes { givens } and other options; but this model ${fault}`,
    );
  }
  const requireVariables = (variables: readonly number[], owner: () => string): void => {
    if (!Array.isArray(variables)) throw invalidModel(`${owner()} needs an array of variables`);
    for (const variable of variables) {
      if (Number.isInteger(variable) && variable >= 0 && variable < domains.length) continue;
      throw invalidModel(
        `${owner()} names variable ${show(variable)}, but there are ${domains.length}, counted from 0`,
      );
    }
  };
  const constraints = [...requireArray(definition.constraints, "constraints")];
  const rules = constraints.map(toRule);
  for (const rule of rules) requireVariables(rule.variables, () => nameRule(rule));
  if (requireArray(symmetries, "symmetries").length > LIMITS.generators) {
    throw invalidModel(
      `${symmetries.length} symmetries are past the limit of ${LIMITS.generators}; list generators only`,
    );
  }
  const faulty = symmetries.findIndex((symmetry) => typeof symmetry !== "function");
  if (faulty >= 0) throw invalidModel(`symmetry ${faulty} is not a function`);
  if (names !== undefined && requireArray(names, "names").length !== domains.length) {
    throw invalidModel(`there are ${domains.length} variables, but ${names.length} names`);
  }
  if (variableOrder !== undefined) requireVariables(variableOrder, () => "variableOrder");
  if (hidden !== undefined) requireVariables(hidden, () => "hidden");
  const isObjective = /^m(in|ax)imize$/.test(`${objective?.goal}`) && typeof objective?.score === "function";
  if (objective !== undefined && !isObjective) {
    throw invalidModel('an objective is { goal: "minimize" or "maximize", score(variable, value) }');
  }

  const model: Model = Object.freeze({
    domains,
    constraints: Object.freeze(constraints),
    symmetries: Object.freeze([...symmetries]),
    names: names && Object.freeze([...names]),
    variableOrder: variableOrder && Object.freeze([...variableOrder]),
    ...(hidden && { hidden: Object.freeze([...hidden]) }),
    ...(objective && { objective: Object.freeze({ goal: objective.goal, score: objective.score.bind(objective) }) }),
    wording,
  });
  defined.set(model, { ...model, constraints: rules });
  return model;
}

/** A model from another copy of core, or one put together by hand, is checked like any other, and again if it changes. */
export function checked(model: Model): CheckedModel {
  const known = defined.get(model);
  if (
    known &&
    ((known.domains === model.domains && Object.isFrozen(model)) || isSealed(model) || isUnchanged(model, known))
  )
    return known;
  const fresh = defined.get(defineModel(model)) as CheckedModel;
  defined.set(model, fresh);
  return fresh;
}

function isSealed(model: Model): boolean {
  const { domains, constraints, symmetries, hidden } = model;
  return [model, domains, constraints, symmetries, hidden].every(Object.isFrozen) && domains.every(Object.isFrozen);
}

function isUnchanged(model: Model, known: CheckedModel): boolean {
  const same = <A, B>(a: readonly A[] | undefined, b: readonly B[] = [], test: (a: A, b: B) => boolean = Object.is) =>
    (a ?? []).length === b.length && b.every((each, index) => test((a as A[])[index], each));
  return (
    same(model.domains, known.domains, same) &&
    same(
      model.constraints,
      known.constraints,
      (now, rule) =>
        now === rule.source &&
        now.check === rule.check &&
        now.propagate === rule.propagate &&
        same(now.variables, rule.variables),
    ) &&
    same(model.symmetries, known.symmetries) &&
    same(model.hidden, known.hidden) &&
    same(model.names, known.names) &&
    !model.objective &&
    !known.objective &&
    model.wording === known.wording
  );
}

function copyDomains(domains: ModelDefinition["domains"]): ModelDefinition["domains"] {
  if (domains.length > LIMITS.variables) {
    throw invalidModel(`${domains.length} variables are past the limit of ${LIMITS.variables}`);
  }
  let choices = 0;
  for (const [variable, domain] of domains.entries()) {
    choices += requireArray(domain, `the domain of variable ${variable}`).length;
  }
  if (choices > LIMITS.choices) throw invalidModel(`${choices} choices are past the limit of ${LIMITS.choices}`);

  // Equal domains share one copy if they stand near each other, which keeps a board of side n at O(n) memory.
  const recent: (readonly number[])[] = [];
  return Object.freeze(
    domains.map((domain, variable) => {
      for (const copy of recent) {
        let at = copy.length === domain.length ? copy.length - 1 : Infinity;
        while (at >= 0 && at < Infinity && copy[at] === domain[at]) at--;
        if (at < 0) return copy;
      }
      const seen = new Set<number>();
      for (const value of domain) {
        const fault = seen.has(value) ? "twice" : Number.isSafeInteger(value) ? "" : "which is not a safe integer";
        if (fault) throw invalidModel(`the domain of variable ${variable} holds ${show(value)}, ${fault}`);
        seen.add(value);
      }
      if (recent.unshift(Object.freeze([...seen])) > 4) recent.pop();
      return recent[0];
    }),
  );
}
