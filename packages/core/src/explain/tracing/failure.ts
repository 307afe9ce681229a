import type { Posted } from "../../engine/network.js";
import type { State } from "../../engine/state.js";
import { range } from "../../model/range.js";
import type { Choice } from "../../model/types.js";
import { joinPhrases, type Phrases } from "../phrases.js";
import type { Failure } from "./events.js";

const MOST_NAMED = 3;

/** What a failed state ran into, and where. `clashed` is a taken choice that had to go, or -1. */
export function failureOf(state: State, phrases: Phrases, clashed: number, subject: string): Failure {
  const { failedKey, keys, network } = state;
  const { choices, variableOf } = network;
  const visible = (all: Iterable<number>): number[] =>
    [...all].filter((choice) => network.isVisible(variableOf[choice]));
  const pairs = (all: Iterable<number>): Choice[] => visible(all).map((choice) => choices.pair(choice));
  const rule = phrases.culprit(state);
  if (phrases.hasName(failedKey) || !rule) {
    const blamed = (): Choice[] => pairs(failedKey >= 0 ? keys.members(failedKey) : clashed >= 0 ? [clashed] : []);
    return { reason: `${subject} would ${phrases.failure(state)}`, blamed };
  }
  // A rule may span the board, so its name alone does not say where it broke.
  const sources = visible(failedKey >= 0 ? keys.members(failedKey) : grounds(state, clashed));
  const variables = [...new Set(sources.length > 0 ? sources.map((choice) => variableOf[choice]) : rule.variables)];
  const shown = variables.filter((variable) => network.isVisible(variable));
  const names = shown.slice(0, MOST_NAMED).map((variable) => phrases.variable(variable));
  if (shown.length > MOST_NAMED) names.push(`${shown.length - MOST_NAMED} more`);
  return {
    reason: `${subject} would break ${phrases.rules([rule])}${sources.length > 0 ? ` at ${joinPhrases(names)}` : ""}`,
    blamed: () =>
      pairs(sources.length > 0 ? sources : shown.flatMap((one) => range(choices.first[one], choices.first[one + 1]))),
  };
}

/** The choices on which a failure rests that no key saw. */
function grounds(state: State, clashed: number): number[] {
  if (clashed >= 0) return [clashed];
  const absent: number[] = [];
  (state.failedBy as Posted | undefined)?.primitive?.refute((choice) => state.isLive(choice), absent);
  return absent;
}
