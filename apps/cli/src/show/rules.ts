import type { Constraint, Model } from "@puzzle-kit/core";

/** Some of a model's constraints, as reasons name them. */
export function ruleNames(model: Model, constraints: readonly Constraint[]): string[] {
  return constraints.map((constraint) => constraint.name ?? `constraint ${model.constraints.indexOf(constraint)}`);
}
