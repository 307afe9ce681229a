import type { Network } from "../engine/network.js";
import type { State } from "../engine/state.js";
import type { Rule } from "../model/rule.js";
import type { Key } from "../model/types.js";
import { describeChoice, describeVariable } from "../model/words.js";

const MOST_NAMED = 8;

/** "a", "a and b", "a, b and c"; with semicolons where the items have commas of their own. */
export function joinPhrases(all: readonly string[]): string {
  const items = all.length > MOST_NAMED + 1 ? [...all.slice(0, MOST_NAMED), `${all.length - MOST_NAMED} more`] : all;
  if (items.length < 3) return items.join(" and ");
  const [between, last] = items.some((item) => item.includes(",")) ? ["; ", "; and "] : [", ", " and "];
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
    return (
      this.network.model.wording?.key?.(label as Key, constraint.source) ??
      `the ${label} in ${this.constraint(constraint)}`
    );
  }

  /** Whether a key is a thing to speak of, or only part of how a rule works. */
  private hasName(key: number): boolean {
    const { constraint, label } = this.network.keys.list[key] ?? {};
    return constraint ? label !== undefined : label !== undefined && this.network.isVisible(label as number);
  }

  /** Why a key with no slack forces its candidates, of which the first is the model's own. */
  single(state: State, key: number, candidates: readonly number[]): string {
    const { model, choices, keys, variableOf } = this.network;
    const { wording } = model;
    if (!keys.list[key].constraint) {
      const pair = choices.pair(candidates[0]);
      return `${this.key(key)} can only take ${wording?.value?.(...pair) ?? pair[1]}`;
    }
    const shown = candidates.filter((choice, index) => index === 0 || this.network.isVisible(variableOf[choice]));
    if (!this.hasName(key)) {
      const rule = this.constraint(state.ruleOf(keys.list[key]) as Rule);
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
