import { violations } from "../api/validation.js";
import type { Choice, Constraint, Givens, Model } from "../model/types.js";
import { describeVariable } from "../model/words.js";

/** Two queens in one row are two values of one variable, which no assignment can hold. So choices come in layers. */
export function layersOf(model: Model, choices: readonly Choice[]): (number | null)[][] {
  const layers = [model.domains.map((): number | null => null)];
  for (const [variable, value] of choices) {
    let layer = layers.find((values) => values[variable] === null || values[variable] === value);
    if (!layer) {
      layer = model.domains.map(() => null);
      layers.push(layer);
    }
    layer[variable] = value;
  }
  return layers;
}

/** The placed choices that break a rule outright, and the names of the rules. `isLate` ends the narrowing. */
export function conflictsOf(
  model: Model,
  givens: Givens,
  isLate: () => boolean,
): { choices: Choice[]; rules: string[] } {
  const { required = [], forbidden = [] } = givens;
  const [first, ...others] = layersOf(model, required);
  const ruledOut = new Set(forbidden.map(String));
  const choices = required.filter((choice) => ruledOut.has(String(choice)));
  const rules = new Set<string>();
  for (const choice of required) {
    if (others.length === 0 || others[0][choice[0]] === null) continue;
    choices.push(choice);
    rules.add(describeVariable(model, choice[0]));
  }
  for (const layer of [first, ...others]) {
    const values = layer.map((value, variable) => value ?? first[variable]);
    for (const constraint of violations(model, values)) {
      const placed = [...new Set(constraint.variables)].flatMap((variable): Choice[] =>
        values[variable] === null ? [] : [[variable, values[variable]]],
      );
      choices.push(...culprits(model, constraint, placed, isLate));
      if (constraint.name) rules.add(constraint.name);
    }
  }
  return { choices, rules: [...rules] };
}

/** A constraint may span the board, so this narrows it to the pairs that break it, or else to one minimal set. */
function culprits(model: Model, constraint: Constraint, placed: Choice[], isLate: () => boolean): Choice[] {
  const breaks = (choices: Choice[]) =>
    !isLate() && violations(model, layersOf(model, choices)[0]).includes(constraint);
  const paired = placed.flatMap((a, index) => placed.slice(0, index).flatMap((b) => (breaks([a, b]) ? [a, b] : [])));
  if (paired.length > 0) return paired;
  return placed.reduce((kept, choice) => {
    const fewer = kept.filter((other) => other !== choice);
    return breaks(fewer) ? fewer : kept;
  }, placed);
}
