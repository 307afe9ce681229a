import type { Constraint, Givens, Model, Solution } from "@puzzle-kit/core";

/** Whether a constraint's `check` accepts the values that it reads. */
export function holds(constraint: Constraint, values: readonly number[]): boolean {
  return constraint.check(constraint.variables.map((variable) => values[variable]));
}

/** Each variable's values that the givens leave, in rising order. */
export function allowedValues(model: Model, givens: Givens | undefined): number[][] {
  const domains = model.domains.map((domain) => [...domain].sort((a, b) => a - b));
  for (const [variable, value] of givens?.required ?? []) {
    domains[variable] = domains[variable].filter((other) => other === value);
  }
  for (const [variable, value] of givens?.forbidden ?? []) {
    domains[variable] = domains[variable].filter((other) => other !== value);
  }
  return domains;
}

/**
 * Every solution of a small model, in lexicographic order. It uses each constraint's `check` and nothing else of the
 * engine, so it is an independent oracle. Its time is up to the product of the domains' sizes. With hidden variables,
 * solutions and their order go by the visible values, and each array holds its least completion.
 *
 * @throws Whatever a constraint's `check` throws.
 * @example
 * ```ts
 * import { defineModel, range, sum } from "@puzzle-kit/core";
 * import { bruteForce } from "@puzzle-kit/testing";
 *
 * const model = defineModel({ domains: [range(3), range(3)], constraints: [sum([0, 1], 3)] });
 * console.log(JSON.stringify(bruteForce(model))); // [[1,2],[2,1]]
 * ```
 */
export function bruteForce(model: Model, options?: { readonly givens?: Givens | undefined } | undefined): Solution[] {
  const domains = allowedValues(model, options?.givens);
  const hidden = new Set(model.hidden);
  const visible = [...domains.keys()].filter((variable) => !hidden.has(variable));
  const order = [...visible, ...[...hidden].sort((a, b) => a - b)];
  const depthOf = domains.map(() => 0);
  for (const [position, variable] of order.entries()) depthOf[variable] = position + 1;
  // ready[k] holds the constraints that can be checked once the first k variables of the order are set.
  const ready = Array.from({ length: domains.length + 1 }, (): Constraint[] => []);
  for (const constraint of model.constraints) {
    ready[constraint.variables.reduce((last, variable) => Math.max(last, depthOf[variable]), 0)].push(constraint);
  }

  const found: Solution[] = [];
  const values = domains.map(() => 0);
  const extend = (depth: number): void => {
    if (!ready[depth].every((constraint) => holds(constraint, values))) return;
    if (depth === order.length) {
      found.push([...values]);
      return;
    }
    const before = found.length;
    for (const value of domains[order[depth]]) {
      values[order[depth]] = value;
      extend(depth + 1);
      if (depth >= visible.length && found.length > before) return;
    }
  };
  extend(0);
  return found;
}
