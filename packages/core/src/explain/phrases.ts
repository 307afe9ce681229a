import type { Network } from "../engine/network.js";
import type { State } from "../engine/state.js";
import type { Rule } from "../model/rule.js";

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
    return this.network.model.names?.[variable] ?? `variable ${variable}`;
  }

  choice(choice: number): string {
    const [variable, value] = this.network.choices.pair(choice);
    return this.network.model.wording?.choice?.(variable, value) ?? `${this.variable(variable)} = ${value}`;
  }

  constraint(constraint: Rule): string {
    return constraint.name ?? `constraint ${constraint.index}`;
  }

  key(key: number): string {
    const { constraint, label } = this.network.keys.list[key];
    if (!constraint) return this.variable(label as number);
    return (
      this.network.model.wording?.key?.(label, constraint.source) ?? `the ${label} in ${this.constraint(constraint)}`
    );
  }

  /** Why a key with no slack forces its candidates. */
  single(key: number, candidates: readonly number[]): string {
    const { wording } = this.network.model;
    const pairs = candidates.map((choice) => this.network.choices.pair(choice));
    if (!this.network.keys.list[key].constraint) {
      return `${this.key(key)} can only take ${wording?.value?.(...pairs[0]) ?? pairs[0][1]}`;
    }
    const places = pairs.map(([variable, value]) => wording?.place?.(variable, value) ?? this.variable(variable));
    return `${this.key(key)} can only go in ${joinPhrases(places)}`;
  }

  /** What a failed state ran into, to follow "would". */
  failure({ failedKey, cause, slack }: State): string {
    if (failedKey < 0) return cause ? `break ${this.constraint(cause)}` : "clash with an earlier choice";
    if (!(slack[failedKey] < 0)) return `exceed ${this.key(failedKey)}`;
    return `leave ${this.network.keys.list[failedKey].constraint ? "no room" : "nothing"} for ${this.key(failedKey)}`;
  }
}
