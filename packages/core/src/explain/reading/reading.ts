import { kindOf } from "../../constraints/kind.js";
import { Network, nothingLowered } from "../../engine/network.js";
import { distinct, type Primitive } from "../../engine/primitive.js";
import type { Decisions } from "../../model/givens.js";
import type { Rule } from "../../model/rule.js";
import type { Choice } from "../../model/types.js";
import type { Budget } from "../../support/budget.js";
import { memoised } from "../../support/memoised.js";
import type { PlayerState } from "./board.js";
import { type Meaning, meaningOf } from "./meaning.js";

/** What can only be asked whether it has a solution: one general rule, or all those that hidden variables tie together. */
export interface Part {
  readonly rules: readonly Rule[];
  readonly scope: readonly number[];
  /** The all-different rules that it is read with, each with the variables that they share. */
  readonly beside: readonly (readonly [rule: Rule, shared: readonly number[]])[];
}

/** A model as a player reads it. */
export interface Reading {
  /** The model's own choices, under keys and rules on pairs alone. Its only primitives report changes to the parts. */
  readonly network: Network;
  /** Those of one rule come first, and there are `plainParts` of them. */
  readonly parts: readonly Part[];
  readonly plainParts: number;
  /** The rules in force, each without the switches that it was behind. Its `index` is that of the model's own. */
  readonly rules: readonly Rule[];
  /** By variable: the first of those that reads it. */
  readonly ruleOn: readonly (Rule | undefined)[];
}

/** A wider rule is read alone: the all-different rules within it would be most of the puzzle. */
const WIDEST_JOINED = 16;

/** If the rule is `when(choice, rule)`, those two. The inner rule answers to the outer one's name, if that has one. */
export const switchOf = /* @__PURE__ */ memoised((outer: Rule): readonly [Choice, Rule] | undefined => {
  const kind = kindOf(outer);
  const [condition, inner] = (kind?.name === "when" && kind.conditions) || [];
  if (!Array.isArray(condition) || !(inner as Rule).check) return undefined;
  const rule = inner as Rule;
  if (rule.variables.includes(condition[0])) return undefined;
  const name = outer.name ?? rule.name;
  // The wording of keys looks at the source's name, and a builder's `check` does not look at its source.
  const { source } = outer.name && !rule.propagate && kindOf(rule) ? outer : rule;
  const sentence = outer.sentence ?? outer.source.sentence ?? rule.source.sentence;
  return [condition as unknown as Choice, { ...rule, index: outer.index, name, source, sentence }];
});

const hasSwitches = /* @__PURE__ */ memoised(({ model }: Network) => model.constraints.some((rule) => switchOf(rule)));
const latest = /* @__PURE__ */ new WeakMap<Network, Reading>();

/** `givens` is asked for only if the model has switches, which they may decide. A `solution` only makes it quicker. */
export function readingOf(network: Network, budget: Budget, givens: () => Decisions, solution?: Int32Array): Reading {
  const rules = hasSwitches(network) ? inForce(network, givens()) : network.model.constraints;
  let reading = latest.get(network);
  if (
    reading?.rules !== rules &&
    !(reading?.rules.length === rules.length && reading.rules.every((rule, at) => rule === rules[at]))
  ) {
    reading = assemble(network, rules, budget, solution);
    latest.set(network, reading);
  }
  return reading as Reading;
}

function inForce({ model, choices }: Network, { take, drop }: Decisions): Rule[] {
  const taken = new Map(take.map((choice) => [choices.variableOf[choice], choice]));
  const dropped = new Set(drop);
  const isOut = (choice: number): boolean =>
    choice < 0 || dropped.has(choice) || (taken.get(choices.variableOf[choice]) ?? choice) !== choice;
  const bare = (rule: Rule): Rule[] => {
    const behind = switchOf(rule);
    if (!behind) return [rule];
    const [[variable, value], inner] = behind;
    if (isOut(choices.find(variable, value))) return [];
    const isOn = choices.values[variable].every((other) => other === value || isOut(choices.find(variable, other)));
    return isOn ? bare(inner) : [rule];
  };
  return model.constraints.flatMap(bare);
}

function assemble(compiled: Network, rules: readonly Rule[], budget: Budget, solution?: Int32Array): Reading {
  const { model, choices } = compiled;
  const lowered = nothingLowered(choices.variableCount);
  const ruleOn: (Rule | undefined)[] = new Array(choices.variableCount).fill(undefined);
  const general: Rule[][] = [];
  const tied: Rule[] = [];
  const differing: [Rule, Meaning][] = [];
  for (const rule of rules) {
    for (const variable of rule.variables) ruleOn[variable] ??= rule;
    if (choices.isHidden && rule.variables.some((variable) => !compiled.isVisible(variable))) {
      tied.push(rule);
      continue;
    }
    const meaning = meaningOf(rule, compiled, budget, solution);
    for (const key of meaning.keys ?? []) lowered.keys.push(key);
    for (const choice of meaning.dead ?? []) {
      if (!lowered.dead.has(choice)) lowered.dead.set(choice, { constraint: rule, defines: -1 });
    }
    for (const pair of meaning.pairs ?? []) {
      const variable = pair.variables[pair.place];
      if (!lowered.pairRules[variable]?.push(pair)) lowered.pairRules[variable] = [pair];
    }
    if (meaning.isGeneral) general.push([rule]);
    if (meaning.differs) differing.push([rule, meaning]);
  }

  const around = new Map<number, Rule[]>();
  for (const [rule, { scope }] of general.length > 0 ? differing : []) {
    for (const variable of scope) if (!around.get(variable)?.push(rule)) around.set(variable, [rule]);
  }
  const groups = tiedGroups(compiled, tied);
  const plain = [...general, ...groups.filter(({ length }) => length === 1)].sort(([a], [b]) => a.index - b.index);
  const parts = [...plain, ...groups.filter(({ length }) => length > 1)].map((own, index): Part => {
    const scope = distinct(own.flatMap((rule) => rule.variables));
    const shared = new Map<Rule, number[]>();
    for (const variable of scope.length > WIDEST_JOINED ? [] : scope) {
      for (const rule of around.get(variable) ?? [])
        if (!shared.get(rule)?.push(variable)) shared.set(rule, [variable]);
    }
    lowered.posted.push({
      constraint: own[0],
      defines: -1,
      primitive: reporter(scope, index),
      isImplied: false,
      looksAhead: false,
    });
    const beside = [...shared].filter(([, variables]) => variables.length > 1).sort(([a], [b]) => a.index - b.index);
    return { rules: own, scope, beside };
  });

  const own = compiled.lowered;
  const isSame =
    !compiled.hasUnseen &&
    !compiled.hasPairRules &&
    !lowered.pairRules.some(Boolean) &&
    own.posted.length + parts.length + own.dead.size + lowered.dead.size === 0 &&
    own.keys.length === lowered.keys.length &&
    own.keys.every((key, at) => key === lowered.keys[at]);
  const network = isSame ? compiled : new Network(model, lowered, budget);
  return { network, parts, plainParts: plain.length, rules, ruleOn };
}

function reporter(variables: readonly number[], part: number): Primitive {
  return {
    variables,
    cost: 0,
    isIdempotent: true,
    start: (store) => () => (store as PlayerState).changed.push(part),
    refute: () => false,
  };
}

/** Rules that share a hidden variable say nothing to a player but together. */
function tiedGroups(network: Network, rules: readonly Rule[]): Rule[][] {
  const readers = readersOf(rules);
  const seen = new Set<Rule>();
  return rules.flatMap((first) => {
    if (seen.has(first)) return [];
    const group = new Set([first]);
    for (const rule of group) {
      seen.add(rule);
      for (const variable of rule.variables.filter((each) => !network.isVisible(each))) {
        for (const other of readers.get(variable) ?? []) group.add(other);
        readers.delete(variable);
      }
    }
    return [[...group].sort((a, b) => a.index - b.index)];
  });
}

/** By variable: the rules that read it. */
export function readersOf(rules: readonly Rule[]): Map<number, Rule[]> {
  const readers = new Map<number, Rule[]>();
  for (const rule of rules) {
    for (const variable of distinct(rule.variables))
      if (!readers.get(variable)?.push(rule)) readers.set(variable, [rule]);
  }
  return readers;
}
