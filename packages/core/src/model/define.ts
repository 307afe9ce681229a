import { invalidModel, show } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Constraint, Model, ModelDefinition } from "./types.js";

const defined = /* @__PURE__ */ new WeakMap<object, Model>();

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
  const { symmetries = [], names, variableOrder, wording } = definition ?? {};
  const domains = copyDomains(requireArray(definition?.domains, "domains"));
  // Ignoring this slip would make every solution a class of its own.
  if ("symmetry" in definition) throw invalidModel(`a model has "symmetries", an array, and no "symmetry"`);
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
  constraints.forEach((constraint, index) => {
    const owner = (): string => nameConstraint(constraint, index);
    if (typeof constraint?.check !== "function") throw invalidModel(`${owner()} has no check function`);
    if (constraint.check.length > 1) throw invalidModel(`the check of ${owner()} gets one array: write ([a, b]) => …`);
    if (constraint.propagate !== undefined && typeof constraint.propagate !== "function") {
      throw invalidModel(`the propagate of ${owner()} is not a function`);
    }
    requireVariables(constraint.variables, owner);
  });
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

  const model: Model = Object.freeze({
    domains,
    constraints: Object.freeze(constraints),
    symmetries: Object.freeze([...symmetries]),
    names: names && Object.freeze([...names]),
    variableOrder: variableOrder && Object.freeze([...variableOrder]),
    wording,
  });
  defined.set(model, model);
  return model;
}

/** A model from another copy of core, or one put together by hand, is checked like any other. */
export function checked(model: Model): Model {
  const known = defined.get(model) ?? defineModel(model);
  defined.set(model, known);
  return known;
}

export function nameConstraint(constraint: Constraint | undefined, index: number): string {
  return constraint?.name ? `constraint ${index} (${constraint.name})` : `constraint ${index}`;
}

export function requireArray<T>(list: readonly T[] | undefined, what: string): readonly T[] {
  if (!Array.isArray(list)) throw invalidModel(`${what} must be an array, but is ${show(list)}`);
  return list;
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

  // Neighbours with equal domains share one copy, which keeps a board of side n at O(n) memory.
  let copy: readonly number[] | undefined;
  return Object.freeze(
    domains.map((domain, variable) => {
      if (copy?.length === domain.length && copy.every((value, index) => value === domain[index])) return copy;
      const seen = new Set<number>();
      for (const value of domain) {
        const fault = seen.has(value) ? "twice" : Number.isSafeInteger(value) ? "" : "which is not a safe integer";
        if (fault) throw invalidModel(`the domain of variable ${variable} holds ${show(value)}, ${fault}`);
        seen.add(value);
      }
      copy = Object.freeze([...seen]);
      return copy;
    }),
  );
}
