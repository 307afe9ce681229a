import { violations } from "../api/validation.js";
import type { Constraint, Givens, Model, PartialAssignment } from "../model/types.js";
import { describeChoice, describeVariable } from "../model/words.js";

const MOST_CULPRITS = 4;
/** Narrowing a constraint down asks about the whole model once for each of its variables. */
const MOST_NARROWED = 700;

/** Why some values are not a solution. */
export function whyInvalid(model: Model, givens: Givens | undefined, given: PartialAssignment): string {
  const { domains } = model;
  if (given.length !== domains.length) return `it needs ${domains.length} values, but has ${given.length}`;
  const hidden = new Set(model.hidden);
  const values = given.map((value, variable) => (hidden.has(variable) ? null : value));
  const outside = values.findIndex(
    (value, variable) => !hidden.has(variable) && !domains[variable].includes(value as number),
  );
  if (outside >= 0) {
    return `${describeVariable(model, outside)} ${values[outside] === null ? "has no value" : `cannot be ${values[outside]}`}`;
  }
  const lacking = givens?.required?.find(([variable, value]) => !hidden.has(variable) && values[variable] !== value);
  if (lacking) return `it lacks a given: ${describeChoice(model, ...lacking)}`;
  const banned = givens?.forbidden?.find(([variable, value]) => values[variable] === value);
  if (banned) return `it has what the givens rule out: ${describeChoice(model, ...banned)}`;

  const [broken] = violations(model, values);
  if (!broken) return "the rules cannot all be kept with these values";
  const rule = broken.name ?? `constraint ${model.constraints.indexOf(broken)}`;
  const culprits = narrow(model, broken, values);
  if (culprits.length === 0 || culprits.length > MOST_CULPRITS) return `it breaks ${rule}`;
  return `it breaks ${rule}: ${culprits.map((variable) => describeChoice(model, variable, values[variable] as number)).join(" and ")}`;
}

/** The variables that break a constraint between them, with none to spare. */
function narrow(model: Model, broken: Constraint, values: PartialAssignment): number[] {
  const variables = [...new Set(broken.variables)];
  if (variables.length > MOST_NARROWED) return [];
  const kept: (number | null)[] = values.map(() => null);
  for (const variable of variables) kept[variable] = values[variable];
  for (const variable of [...variables].reverse()) {
    kept[variable] = null;
    if (!violations(model, kept).includes(broken)) kept[variable] = values[variable];
  }
  return variables.filter((variable) => kept[variable] !== null);
}
