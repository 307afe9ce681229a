import { areDistinct, ascending, type Shape } from "../engine/primitive.js";
import type { Flag } from "../engine/primitives/conditional.js";
import { Linear, linearText, type Term } from "../engine/primitives/linear.js";
import { choicesOf, type Lowering } from "./lowering.js";
import { type FreshTerm, simplify } from "./weighted.js";

/**
 * A compiled condition: a choice that is made exactly where it is true, or a constant. Anything more than one of the
 * model's own choices gets an internal variable, which the model's own determine both ways, so counts need no correction.
 */
export type Literal = number;
export const TRUE = -1;
export const FALSE = -2;

/** The other choice of a variable that has two. */
export function sibling(to: Lowering, choice: number): number | undefined {
  const first = to.firstOf(to.variableOf(choice));
  return to.firstOf(to.variableOf(choice) + 1) === first + 2 ? 2 * first + 1 - choice : undefined;
}

export function not(to: Lowering, literal: Literal): Literal {
  if (literal < 0) return TRUE + FALSE - literal;
  return sibling(to, literal) ?? amongValues(to, [literal]) - 1;
}

export function or(to: Lowering, given: readonly Literal[]): Literal {
  if (given.includes(TRUE)) return TRUE;
  const literals =
    given.length === 1 && given[0] >= 0 ? given : ascending([...new Set(given)].filter((literal) => literal !== FALSE));
  if (literals.length === 0) return FALSE;
  const variable = to.variableOf(literals[0]);
  if (literals.every((literal) => to.variableOf(literal) === variable)) {
    const others = to.firstOf(variable + 1) - to.firstOf(variable) - literals.length;
    return others === 0 ? TRUE : literals.length === 1 ? literals[0] : amongValues(to, literals);
  }
  return to.shared("or", literals.join(), () =>
    to.define(orShape(literals), (part, yes) => {
      part.key([...literals, yes - 1], 1, Infinity);
      for (const literal of literals) part.key([literal, yes - 1], 0, 1);
    }),
  );
}

export function and(to: Lowering, given: readonly Literal[]): Literal {
  const literals = given.filter((literal) => literal !== TRUE);
  return literals.length === 1
    ? literals[0]
    : not(
        to,
        or(
          to,
          literals.map((literal) => not(to, literal)),
        ),
      );
}

function orShape(literals: readonly Literal[]): Shape {
  return (names) => `or ${ascending(literals.map(names.of))}`;
}

/** An internal variable for whether one variable makes one of these choices, which are in ascending order. */
function amongValues(to: Lowering, some: readonly number[]): number {
  return to.shared("or", some.join(), () =>
    to.define(orShape(some), (part, yes) => {
      part.key([...some, yes - 1], 1, 1);
      // One choice is settled by that key alone: once the others are gone, its variable takes it.
      if (some.length === 1) return;
      const inside = new Set(some);
      const others = choicesOf(to, to.variableOf(some[0])).filter((choice) => !inside.has(choice));
      part.key([...others, yes], 1, 1);
    }),
  );
}

/** The flag that is always up. */
export function always(to: Lowering): Flag {
  return to.shared("always", "", () => {
    const yes = to.define(
      () => "true",
      (part, up) => part.exclude(up - 1),
    );
    return { variable: to.variableOf(yes), yes, no: yes - 1 };
  });
}

/** A literal as a variable of two choices, so that it can be made true, as well as false, by pruning one. */
export function flagOf(to: Lowering, literal: Literal): Flag {
  if (literal === TRUE) return always(to);
  const no = literal === FALSE ? always(to).yes : not(to, literal);
  return { variable: to.variableOf(no), yes: sibling(to, no) as number, no };
}

/** The terms that count some choices, a repeat twice. */
export function termsOf(to: Lowering, choices: Iterable<number>): FreshTerm[] {
  const terms = new Map<number, FreshTerm>();
  for (const choice of choices) {
    const variable = to.variableOf(choice);
    const first = to.firstOf(variable);
    const term = terms.get(variable) ?? { variable, first, weights: choicesOf(to, variable).fill(0) };
    term.weights[choice - first]++;
    terms.set(variable, term);
  }
  return [...terms.values()];
}

/** States that from `least` to `most` of the literals are true. */
export function lowerCount(to: Lowering, literals: readonly Literal[], least: number, most: number): void {
  const members: number[] = [];
  let known = 0;
  for (const literal of literals) {
    if (literal >= 0) members.push(literal);
    else if (literal === TRUE) known++;
  }
  const min = Math.max(0, Math.ceil(least) - known);
  const max = Math.min(members.length, Math.floor(most) - known);
  // A key counts its live members, which overstates what a variable can give if it has several.
  const isPlain = areDistinct(members.map(to.variableOf)) || (areDistinct(members) && (min === 0 || max <= 1));
  if (min > max) to.reject();
  else if (isPlain) to.key(members, min, max);
  else {
    const linear = simplify(to, termsOf(to, members), min, max);
    if (linear) to.linear(linear);
  }
}

/** Whether the terms, whose weights start at 0, add up to `min` or more. */
export function atLeast(to: Lowering, terms: readonly Term[], min: number): Literal {
  const reach = terms.reduce((total, { weights }) => total + weights.reduce((a, b) => Math.max(a, b)), 0);
  if (min <= 0 || min > reach) return min <= 0 ? TRUE : FALSE;
  const weighed = terms.flatMap(({ first, weights }) =>
    weights.flatMap((weight, index) => (weight > 0 ? [[first + index, weight] as const] : [])),
  );
  const choices = weighed.map(([choice]) => choice);
  if (weighed.every(([, weight]) => weight >= min)) return or(to, choices);
  if (min === reach && choices.length === terms.length) return and(to, choices);
  return to.shared("at least", `${min} ${weighed}`, () =>
    to.define(
      (names) => linearText(names, weighed, min, Infinity),
      (part, yes) => {
        // Each of the flag's choices weighs enough to lift one of the two bounds out of the way.
        const flag = { variable: to.variableOf(yes), first: yes - 1 };
        part.linear(new Linear([...terms, { ...flag, weights: [min, 0] }], min, Infinity));
        part.linear(new Linear([...terms, { ...flag, weights: [reach - min + 1, 0] }], -Infinity, reach));
      },
    ),
  );
}
