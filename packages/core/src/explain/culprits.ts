import type { Network } from "../engine/network.js";
import { distinct } from "../engine/primitive.js";
import type { Rule } from "../model/rule.js";
import { passes } from "../model/verdict.js";
import { compile } from "../network/compile.js";
import { rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import type { Budget } from "../support/budget.js";
import { seeded } from "../support/random.js";
import { choiceOf, toDecisions } from "./minimal.js";
import { readersOf } from "./reading/reading.js";

/** The most choices of a rule that are tried as a way to mend it. */
const MOST_MENDS = 256;

/**
 * Of rules that have no solution with the literals, a subset that has none but would without any one of its members.
 * After `mostSearches` it settles for a subset that may be larger. `near` are variables where the trouble may lie.
 *
 * Each subset is compiled for itself. Switching rules off within one network would hide their keys from the counting
 * arguments, and a subset is soon far smaller than the model.
 */
export function minimalRules(
  network: Network,
  rules: readonly Rule[],
  literals: readonly number[],
  budget: Budget,
  { near = [], mostSearches = Infinity }: { readonly near?: readonly number[]; readonly mostSearches?: number } = {},
): Rule[] {
  let searches = 0;
  const solve = (some: readonly Rule[]): number[] | undefined => {
    searches++;
    return solutionOf(network, some, literals, budget);
  };
  /** The shortest start of the list that has no solution, to within half; or exactly, so that its last rule is needed. */
  const start = (list: readonly Rule[], isExact: boolean): Rule[] => {
    let [low, high] = [0, 1];
    while (high < list.length && solve(list.slice(0, high))) [low, high] = [high, 2 * high];
    for (high = Math.min(high, list.length); isExact && high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (solve(list.slice(0, middle))) low = middle;
      else high = middle;
    }
    return list.slice(0, high);
  };
  if (!solve([])) return [];
  const given = literals.map((literal) => network.variableOf[choiceOf(literal)]);
  const early = start(outwards(rules, [...given, ...near]), true);
  const first = early.pop() as Rule;
  // The rest of a contradiction lies around any one of its rules.
  let kept = start([first, ...outwards(early, first.variables)], false);
  const needed = new Set([first]);
  for (let count = 1; needed.size < kept.length && searches < mostSearches; ) {
    const doubted = new Set(kept.filter((rule) => !needed.has(rule)).slice(-count));
    const rest = kept.filter((rule) => !doubted.has(rule));
    const solution = solve(rest);
    if (!solution) kept = rest;
    else if (doubted.size === 1) rotate(network, kept, literals, [...doubted][0], solution, needed, budget);
    count = solution ? Math.max(1, doubted.size >> 1) : 2 * count;
  }
  return kept.sort((a, b) => a.index - b.index);
}

/** The rules, those nearest to the variables first. */
function outwards(rules: readonly Rule[], from: readonly number[]): Rule[] {
  const readers = readersOf(rules);
  const reached = new Set(from);
  const found = new Set<Rule>();
  for (const variable of reached) {
    for (const rule of readers.get(variable) ?? []) {
      if (found.has(rule)) continue;
      found.add(rule);
      for (const other of rule.variables) reached.add(other);
    }
  }
  return [...new Set([...found, ...rules])];
}

/** Values that keep some of a model's rules and the literals. A variable that none of them reads gets one value. */
function solutionOf(
  { model, choices }: Network,
  constraints: readonly Rule[],
  literals: readonly number[],
  budget: Budget,
): number[] | undefined {
  const isRead = new Uint8Array(choices.variableCount);
  for (const rule of constraints) for (const variable of rule.variables) isRead[variable] = 1;
  for (const literal of literals) isRead[choices.variableOf[choiceOf(literal)]] = 1;
  const domains = choices.values.map((values, variable) => (isRead[variable] ? values : values.slice(0, 1)));
  const network = compile({ domains, constraints, symmetries: [], variableOrder: model.variableOrder }, budget);
  const own = literals.map((literal) => {
    const choice = network.choices.find(...choices.pair(choiceOf(literal)));
    return literal < 0 ? ~choice : choice;
  });
  const state = rootState({ network, givens: toDecisions(own), budget });
  const chosen = state && new Finder(state, seeded(0)).several(1)[0];
  return chosen && network.choices.solution(chosen);
}

/**
 * Model rotation. Values that break one rule alone show that it is needed; and if a change of one value mends it and
 * breaks just one other, so is that. It spares a search for each link of a long chain.
 */
function rotate(
  { choices }: Network,
  rules: readonly Rule[],
  literals: readonly number[],
  broken: Rule,
  solution: number[],
  needed: Set<Rule>,
  budget: Budget,
): void {
  const readers = readersOf(rules);
  const dropped = new Set(literals.filter((literal) => literal < 0));
  const fixed = new Set(literals.map((literal) => choices.variableOf[literal]));
  needed.add(broken);
  const open: [Rule, number[]][] = [[broken, solution]];
  for (let next = open.pop(); next; next = open.pop()) {
    const [rule, values] = next;
    const breaks = (each: Rule): boolean => {
      budget.tick(1 + (each.variables.length >> 2));
      return !passes(
        each,
        each.variables.map((variable) => values[variable]),
      );
    };
    let mends = MOST_MENDS;
    for (const variable of distinct(rule.variables).filter((each) => !fixed.has(each))) {
      const was = values[variable];
      for (const value of choices.values[variable]) {
        if (mends-- <= 0) break;
        values[variable] = value;
        if (dropped.has(~choices.find(variable, value)) || breaks(rule)) continue;
        const others = (readers.get(variable) as Rule[]).filter(breaks);
        if (others.length !== 1 || needed.has(others[0])) continue;
        needed.add(others[0]);
        open.push([others[0], [...values]]);
      }
      values[variable] = was;
    }
  }
}
