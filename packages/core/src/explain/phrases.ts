import { structureOf } from "../constraints/kind.js";
import type { Network } from "../engine/network.js";
import type { State } from "../engine/state.js";
import type { Rule } from "../model/rule.js";
import type { Key } from "../model/types.js";
import { describeChoice, describeVariable } from "../model/words.js";

const MOST_NAMED = 8;

/** "a", "a and b", "a, b and c"; with semicolons where the items have commas of their own. */
export function joinPhrases(all: readonly string[], hasCommas = all.some((item) => item.includes(","))): string {
  const items = all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`] : all;
  if (items.length < 3) return items.join(" and ");
  const [between, last] = hasCommas ? ["; ", "; and "] : [", ", " and "];
  return items.slice(0, -1).join(between) + last + items.at(-1);
}

/** Puts a model's parts into its own words, or into plain ones where it has none. */
export class Phrases {
  constructor(private readonly network: Network) {}

  variable(variable: number): string {
    return describeVariable(this.network.model, variable);
  }

  choice(choice: number): string {
    return describeChoice(this.network.model, ...this.network.choices.pair(choice));
  }

  constraint(constraint: Rule): string {
    return constraint.name ?? `constraint ${constraint.index}`;
  }

  key(key: number): string {
    const { constraint, label } = this.network.keys.list[key];
    if (!constraint) return this.variable(label as number);
    // Only the author of a `claims` knows its keys.
    const wording = structureOf(constraint)?.kind === "claims" ? this.network.model.wording : undefined;
    return wording?.key?.(label as Key, constraint.source) ?? `the ${label} in ${this.constraint(constraint)}`;
  }

  /** Names are quoted, since one may be a thing, "row 3", or a clause, "the sea is connected". */
  rules(rules: Iterable<Rule>): string {
    const names = new Set(Array.from(rules, (rule) => (rule.name ? `"${rule.name}"` : this.constraint(rule))));
    return joinPhrases([...names], false);
  }

  /** That a choice is ruled out, as a clause. */
  ruledOut(choice: number): string {
    const { model, choices } = this.network;
    const [variable, value] = choices.pair(choice);
    const own = model.wording?.ruledOut?.(variable, value);
    if (own !== undefined) return own;
    return model.wording?.choice ? `${this.choice(choice)} is ruled out` : `${this.variable(variable)} is not ${value}`;
  }

  /** That a choice is the last of its variable. */
  last(choice: number): string {
    const { model, choices } = this.network;
    const { names, wording } = model;
    const pair = choices.pair(choice);
    if (wording?.choice && !(names && wording.value)) return `only ${this.choice(choice)} fits`;
    return `${this.variable(pair[0])} can only take ${wording?.value?.(...pair) ?? pair[1]}`;
  }

  /** Whether a key is a thing to speak of, or only part of how a rule works. */
  hasName(key: number): boolean {
    const { constraint, label } = this.network.keys.list[key] ?? {};
    return constraint ? label !== undefined : label !== undefined && this.network.isVisible(label as number);
  }

  /** Why a key with no slack forces its candidates, of which the first is the model's own. */
  single(state: State, key: number, candidates: readonly number[]): string {
    const { model, choices, keys, variableOf } = this.network;
    const { wording } = model;
    if (!keys.list[key].constraint) return this.last(candidates[0]);
    const shown = candidates.filter((choice, index) => index === 0 || this.network.isVisible(variableOf[choice]));
    if (!this.hasName(key)) {
      const rule = this.constraint(state.ruleOf(keys.list[key]) as Rule);
      if (shown.length > 2) return `${rule} has nothing to spare, so it needs ${this.choice(shown[0])}`;
      return `${rule} needs ${joinPhrases(shown.map((choice) => this.choice(choice)))}`;
    }
    const places = shown.map(
      (choice) => wording?.place?.(...choices.pair(choice)) ?? this.variable(variableOf[choice]),
    );
    return `${this.key(key)} can only go in ${joinPhrases(places)}`;
  }

  /** The constraint that a failed state broke; none if it left a visible variable no value. */
  culprit(state: State): Rule | undefined {
    const key = this.network.keys.list[state.failedKey];
    return state.ruleOf(key?.constraint || this.hasName(state.failedKey) ? key : state.failedBy);
  }

  /** What a failed state ran into, to follow "would". */
  failure(state: State): string {
    const { failedKey, slack } = state;
    if (!this.hasName(failedKey)) {
      const rule = this.culprit(state);
      return rule ? `break ${this.constraint(rule)}` : "clash with an earlier choice";
    }
    if (!(slack[failedKey] < 0)) return `exceed ${this.key(failedKey)}`;
    return `leave ${this.network.keys.list[failedKey].constraint ? "no room" : "nothing"} for ${this.key(failedKey)}`;
  }
}
