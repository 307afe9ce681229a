import { type Choice, type Constraint, violations } from "@puzzle-kit/core";
import { layersOf } from "./board.js";
import { timer } from "./bounded.js";
import { keyOf } from "./layout.js";
import type { Opened } from "./problem.js";

const NARROWING_MS = 250;

/** The placed choices that break a rule outright, and the names of the rules. */
export function conflictsOf(opened: Opened): { choices: Choice[]; rules: string[] } {
  const { model, givens } = opened;
  const [first, ...others] = layersOf(opened, givens.required);
  const forbidden = new Set(givens.forbidden.map(keyOf));
  const choices = givens.required.filter((choice) => forbidden.has(keyOf(choice)));
  const rules = new Set<string>();
  for (const choice of givens.required) {
    if (others.length === 0 || others[0][choice[0]] === null) continue;
    choices.push(choice);
    rules.add(model.names?.[choice[0]] ?? `variable ${choice[0]}`);
  }
  const late = timer(NARROWING_MS);
  for (const layer of [first, ...others]) {
    const values = layer.map((value, variable) => value ?? first[variable]);
    for (const constraint of violations(model, values)) {
      const placed = [...new Set(constraint.variables)].flatMap((variable): Choice[] =>
        values[variable] === null ? [] : [[variable, values[variable]]],
      );
      choices.push(...culprits(opened, constraint, placed, late));
      if (constraint.name) rules.add(constraint.name);
    }
  }
  return { choices, rules: [...rules] };
}

/** A constraint may span the board, so this narrows it to the pairs that break it, or else to one minimal set. */
function culprits(opened: Opened, constraint: Constraint, placed: Choice[], late: () => boolean): Choice[] {
  const breaks = (choices: Choice[]) =>
    !late() && violations(opened.model, layersOf(opened, choices)[0]).includes(constraint);
  const paired = placed.flatMap((a, index) => placed.slice(0, index).flatMap((b) => (breaks([a, b]) ? [a, b] : [])));
  if (paired.length > 0) return paired;
  return placed.reduce((kept, choice) => {
    const fewer = kept.filter((other) => other !== choice);
    return breaks(fewer) ? fewer : kept;
  }, placed);
}
