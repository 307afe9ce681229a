import { distinct } from "../engine/primitive.js";
import { type Rule, toRule } from "../model/rule.js";
import type { Choice, Condition, Constraint } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { invalidModel, show } from "../support/errors.js";
import { build, type Digesting, type Kind, kindOf } from "./kind.js";
import { FALSE, type Literal, or, TRUE } from "./literals.js";
import type { Lowering } from "./lowering.js";
import { literalFor } from "./reify.js";

/** A condition as it was when its builder was called. */
export type Nested = Choice | Rule | true;

/** `what` names it in a message. */
export function readCondition(condition: Condition, what: () => string): Choice | Rule {
  if (Array.isArray(condition)) {
    const { 0: variable, 1: value } = condition;
    if (condition.length === 2 && Number.isInteger(variable) && typeof value === "number") return [variable, value];
  } else if (typeof (condition as Constraint)?.check === "function") return toRule(condition as Constraint, -1);
  throw invalidModel(`${what()} must be a choice, [variable, value], or a constraint; but it is ${show(condition)}`);
}

/** What a kind that is made of conditions has to say. Each of its functions gets them in order. */
export interface Compound {
  readonly name: string;
  /** All that defines it besides the conditions. */
  definition(): string;
  holds(truths: readonly boolean[]): boolean;
  lower(to: Lowering, literals: readonly Literal[], rule: Rule): void;
}

/** Compiling and checking recurse into conditions. */
const DEEPEST = 400;
/** How many compounds' checks are under way, and the number of the outermost. */
const calls = { open: 0, outermost: 0 };

/** Many rules may share a condition, at many depths. Within one outermost call, it answers the same values once. */
function onceEach(check: (values: readonly number[]) => boolean): (values: readonly number[]) => boolean {
  let latest = { call: -1, values: [] as readonly number[], holds: false };
  return (values) => {
    if (calls.open === 0) calls.outermost++;
    if (latest.call === calls.outermost && latest.values.every((value, at) => value === values[at]))
      return latest.holds;
    calls.open++;
    try {
      latest = { call: calls.outermost, values: [...values], holds: check(values) };
      return latest.holds;
    } finally {
      calls.open--;
    }
  };
}

export function buildCompound(conditions: readonly Nested[], compound: Compound): Constraint {
  const { name, definition, holds, lower } = compound;
  const mentioned: number[] = [];
  let depth = 1;
  for (const condition of conditions) {
    if (condition === true) continue;
    if (isChoice(condition)) mentioned.push(condition[0]);
    else {
      for (const variable of condition.variables) mentioned.push(variable);
      depth = Math.max(depth, 1 + (kindOf(condition)?.depth ?? 0));
    }
  }
  if (depth > DEEPEST) throw invalidModel(`${name} passes the limit of ${DEEPEST} conditions, one inside another`);
  const kind: Kind = {
    name,
    depth,
    conditions,
    over: (others) => buildCompound(others, compound),
    digest(_rule, into) {
      into.digest.addText(definition());
      into.digest.add(conditions.length);
      for (const condition of conditions) digestCondition(condition, into);
    },
    lower: (rule, to) =>
      lower(
        to,
        conditions.map((condition) => literalOf(to, condition)),
        rule,
      ),
  };
  // A search seldom calls the check, so it is put together when something does.
  let check: ((values: readonly number[]) => boolean) | undefined;
  return build(distinct(mentioned), kind, (values, variables) => {
    check ??= onceEach(testOf(conditions, variables, holds));
    return check(values);
  });
}

function testOf(
  conditions: readonly Nested[],
  variables: readonly number[],
  holds: Compound["holds"],
): (values: readonly number[]) => boolean {
  const placeOf = new Map(variables.map((variable, place) => [variable, place]));
  const place = (variable: number): number => placeOf.get(variable) as number;
  const tests = conditions.map((condition): ((values: readonly number[]) => boolean) => {
    if (condition === true) return () => true;
    const places = isChoice(condition) ? [place(condition[0])] : condition.variables.map(place);
    if (isChoice(condition)) return (values) => values[places[0]] === condition[1];
    return (values) =>
      passes(
        condition,
        places.map((at) => values[at]),
      );
  });
  return (values) => holds(tests.map((test) => test(values)));
}

function isChoice(condition: Nested): condition is Choice {
  return Array.isArray(condition);
}

function digestCondition(condition: Nested, into: Digesting): void {
  if (condition === true || isChoice(condition)) into.digest.addText(String(condition));
  else into.nest(condition);
}

function literalOf(to: Lowering, condition: Nested): Literal {
  to.budget.tick();
  if (condition === true) return TRUE;
  if (!isChoice(condition)) {
    // Builders' constraints are frozen, so one that is used again is the same.
    const owner = Object.isFrozen(condition.source) && condition.variables === condition.source.variables;
    return literalFor(to, owner ? condition.source : condition, condition);
  }
  const choice = to.choices.find(condition[0], condition[1]);
  return choice < 0 ? FALSE : or(to, [choice]);
}
