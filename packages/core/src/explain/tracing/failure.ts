import type { Posted } from "../../engine/network.js";
import type { State } from "../../engine/state.js";
import { range } from "../../model/range.js";
import type { Choice } from "../../model/types.js";
import { joinPhrases, type Phrases } from "../phrases.js";
import type { Failure } from "./events.js";

const MOST_NAMED = 3;
/** Pointing at all the variables of a larger rule points at nothing. */
const MOST_BLAMED = 12;

/** What a state does not keep of its failure. Each is a choice, or -1. */
export interface Clues {
  /** One that was taken, and had to go. */
  readonly clashed: number;
  /** The visible one that was last taken or dropped. */
  readonly changed: number;
}

/** What a failed state ran into, and where. */
export function failureOf(state: State, phrases: Phrases, { clashed, changed }: Clues, subject: string): Failure {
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
  const broken = `${subject} would break ${phrases.rules([rule])}`;
  const sources = visible(failedKey >= 0 ? keys.members(failedKey) : grounds(state, clashed));
  if (sources.length > 0) {
    const variables = [...new Set(sources.map((choice) => variableOf[choice]))];
    const names = variables.slice(0, MOST_NAMED).map((variable) => phrases.variable(variable));
    if (variables.length > MOST_NAMED) names.push(`${variables.length - MOST_NAMED} more`);
    return { reason: `${broken} at ${joinPhrases(names)}`, blamed: () => pairs(sources) };
  }
  // It broke among variables that no board shows.
  const isLocal = rule.variables.length <= MOST_BLAMED || changed < 0;
  const variables = isLocal ? rule.variables : [variableOf[changed]];
  return {
    reason: isLocal ? broken : `${broken}; the last change was at ${phrases.variable(variables[0])}`,
    blamed: () => pairs(variables.flatMap((variable) => range(choices.first[variable], choices.first[variable + 1]))),
  };
}

/** The choices on which a failure rests that no key saw. */
function grounds(state: State, clashed: number): number[] {
  if (clashed >= 0) return [clashed];
  const absent: number[] = [];
  (state.failedBy as Posted | undefined)?.primitive?.refute((choice) => state.isLive(choice), absent);
  return absent;
}
