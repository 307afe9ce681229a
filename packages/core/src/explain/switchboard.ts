import { combinations } from "../constraints/check.js";
import { build, type Kind, kindOf } from "../constraints/kind.js";
import { type Literal, lowerCount, not, TRUE } from "../constraints/literals.js";
import { choicesOf, type Lowering } from "../constraints/lowering.js";
import { literalFor } from "../constraints/reify.js";
import { when } from "../constraints/when.js";
import { distinct } from "../engine/primitive.js";
import { advance } from "../engine/primitives/opaque.js";
import { TRUTH_TABLE_WIDTH, TruthTable } from "../engine/primitives/truth-table.js";
import { checked, defineModel } from "../model/define.js";
import { range } from "../model/range.js";
import { type Rule, toRule } from "../model/rule.js";
import type { Choice, Condition, Constraint, Model } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { type Problem, prepare } from "../network/problem.js";
import type { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";

/** One clue of a {@link Switchboard}, in choices. */
export interface Switch {
  /** Taking this puts the clue in. */
  readonly on: number;
  /** Taking this leaves it out. A placed value needs nothing. */
  readonly off: number | undefined;
  /** Whether the clue is true, be it in or out. */
  readonly holds: Literal;
  readonly readsHidden: boolean;
}

/** A model with all its clues, compiled once. Each that is a constraint stands behind a hidden variable of its own. */
export interface Switchboard {
  readonly problem: Problem;
  readonly switches: readonly Switch[];
}

const MOST_ROWS = 256;

export function switchboard(model: Model, clues: readonly Condition[], budget: Budget): Switchboard {
  const { domains, constraints, hidden = [], variableOrder } = checked(model);
  const rules: Rule[] = [];
  const places = clues.map((clue, index) => {
    const isChoice = Array.isArray(clue);
    const isKnown = isChoice
      ? clue.length === 2 && domains[clue[0]]?.includes(clue[1])
      : typeof (clue as Constraint)?.check === "function" &&
        (clue as Constraint).variables?.every?.((variable) => typeof variable === "number" && variable in domains);
    if (!isKnown) {
      throw invalidInput(`clue ${index} is ${show(clue)}, which is no [variable, value] or constraint of the model`);
    }
    return isChoice ? -1 : rules.push(toRule(clue as Constraint, -1)) - 1;
  });

  const first = domains.length;
  const truths = rules.map(() => TRUE);
  // To a grader, each is a plain `when`. It is lowered here so that its truth is at hand.
  const switched = rules.map((rule, place) => {
    const plain = when([first + place, 1], rule.source);
    const lower: Kind["lower"] = (_rule, to) => {
      truths[place] = truthOf(to, rule);
      lowerCount(to, [to.firstOf(first + place) + 1, not(to, truths[place])], 0, 1);
    };
    return build(plain.variables, { ...(kindOf(plain) as Kind), lower }, plain.check);
  });
  const whole = defineModel({
    domains: [...domains, ...rules.map(() => [0, 1])],
    constraints: [...constraints.map(({ source }) => source), ...switched],
    hidden: [...hidden, ...range(first, first + rules.length)],
    variableOrder,
  });
  const problem = prepare(whole, undefined, budget);
  const { choices } = problem.network;
  const isHidden = (variable: number): boolean => !problem.network.isVisible(variable);
  const switches = places.map((place, index): Switch => {
    if (place < 0) {
      const on = choices.find(...(clues[index] as Choice));
      return { on, off: undefined, holds: on, readsHidden: isHidden(choices.variableOf[on]) };
    }
    const off = choices.first[first + place];
    return { on: off + 1, off, holds: truths[place], readsHidden: rules[place].variables.some(isHidden) };
  });
  return { problem, switches };
}

/** A literal that is true when the rule holds. */
export function truthOf(to: Lowering, rule: Rule): Literal {
  const scope = distinct(rule.variables);
  const choices: number[] = [];
  const offsets: number[] = [];
  for (const variable of combinations(to, scope) <= MOST_ROWS ? scope : []) {
    offsets.push(choices.length);
    choices.push(...choicesOf(to, variable));
  }
  if (choices.length === 0 || choices.length + 2 > TRUTH_TABLE_WIDTH) return literalFor(to, rule, rule);

  const lists = scope.map((variable) => to.choices.values[variable]);
  const sizes = lists.map((list) => list.length);
  const places = rule.variables.map((variable) => scope.indexOf(variable));
  const digits = scope.map(() => 0);
  const rows: number[] = [];
  do {
    const values = places.map((place) => lists[place][digits[place]]);
    let row = 1 << (choices.length + +passes(rule, values));
    for (let place = 0; place < digits.length; place++) row |= 1 << (offsets[place] + digits[place]);
    rows.push(row);
  } while (advance(digits, sizes));
  to.budget.tick(rows.length);
  const shape = (): string => `truth ${choices} ${rows}`;
  return to.define(shape, (part, yes) =>
    part.custom(new TruthTable([...scope, to.variableOf(yes)], [...choices, yes - 1, yes], rows), shape),
  );
}
