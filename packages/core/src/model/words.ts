import type { Model } from "./types.js";

export function describeVariable(model: Model, variable: number): string {
  return model.names?.[variable] ?? `variable ${variable}`;
}

/** A choice in the model's own words, or in plain ones where it has none. */
export function describeChoice(model: Model, variable: number, value: number): string {
  return model.wording?.choice?.(variable, value) ?? `${describeVariable(model, variable)} = ${value}`;
}
