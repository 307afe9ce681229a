import type { State } from "../engine/state.js";
import type { LargeGroup } from "../symmetry/large.js";
import { classNumbers } from "../symmetry/representatives.js";

/** Values for some variables, and how many such ways it stands for. */
export interface Opening {
  readonly take: readonly number[];
  weight: bigint;
}

interface Means {
  /** The estimated nanoseconds of the search without symmetry. */
  readonly atStake: number;
  /** The most openings that are wanted. */
  readonly room: number;
  /** Whether the search multiplies for free variables, so that nothing is gained by setting them. */
  readonly skipsFree: boolean;
}

/** About the nanoseconds in a tick of this work. */
const TICK = 300;
/** In nanoseconds: a shorter search cannot repay the stabilisers, nor can a smaller group. */
const LEAST_AT_STAKE = 2e7;
const LEAST_ORDER = 24n;
/** What longer openings must gain to be worth their number, and how many times as many they may grow without that. */
const LEAST_GAIN = 1.25;
const BARREN_GROWTH = 16;

/**
 * Sets one variable after another in every way, and of the ways that are images of each other keeps one, with the
 * weights of all. Two such ways have equally many solutions, whatever the symmetry does to the other variables. This
 * needs no key with two candidates in one orbit, so it serves models of 0/1 variables. Undefined if it gains nothing.
 */
export function unlikeOpenings(state: State, group: LargeGroup, means: Means): Opening[] | undefined {
  const { budget, keys } = state;
  const { atStake, room, skipsFree } = means;
  if (atStake < LEAST_AT_STAKE || group.order < LEAST_ORDER) return undefined;
  const start = budget.work;
  const waiting = new Set<number>();
  for (let key = 0; key < (skipsFree ? keys.constrainedEnd : keys.requiredEnd); key++) {
    const { constraint, label } = keys.list[key];
    if (!constraint && keys.isVisible(key) && state.candidates(key).some((choice) => group.moves(choice)))
      waiting.add(label as number);
  }
  let openings: Opening[] = [{ take: [], weight: 1n }];
  let best: Opening[] | undefined;
  for (let rest = group, gain = 1, bestGain = 1; ; ) {
    const variable = nextVariable(state, rest, waiting);
    if (variable === undefined) return best;
    const candidates = state.candidates(keys.ofVariable[variable]);
    const isBarren = openings.length > BARREN_GROWTH * (best?.length ?? 1);
    if (isBarren || openings.length * candidates.length > room || (budget.work - start) * TICK * gain > atStake / 4)
      return best;
    waiting.delete(variable);
    rest = rest.stabiliser(candidates[0], budget);
    const { longer, ways } = extend(state, group, openings, candidates);
    openings = longer;
    if (ways === 0) return [];
    gain *= ways / longer.length;
    if (gain > LEAST_GAIN * bestGain) [best, bestGain] = [longer, gain];
  }
}

/** Each opening with each candidate: one of each class, and how many there were. */
function extend(
  state: State,
  group: LargeGroup,
  openings: readonly Opening[],
  candidates: readonly number[],
): { longer: Opening[]; ways: number } {
  const numberOf = classNumbers(group, state.budget);
  const longer: Opening[] = [];
  let ways = 0;
  for (const { take, weight } of openings) {
    state.budget.spend(1);
    const holds = state.enter({ take, drop: [] });
    for (const choice of holds ? candidates : []) {
      const isPossible = state.enter({ take: [choice], drop: [] });
      state.pop();
      if (!isPossible) continue;
      ways++;
      const both = [...take, choice];
      const number = numberOf(Int32Array.from(both));
      longer[number] ??= { take: both, weight: 0n };
      longer[number].weight += weight;
    }
    state.pop();
  }
  return { longer, ways };
}

/**
 * The variable with the fewest images under the symmetries that hold the earlier ones still. So the variables that are
 * set make whole rows of a matrix, or all the edges among some vertices, in whatever order they are numbered; and
 * many symmetries map that set onto itself.
 */
function nextVariable(state: State, { sizes }: LargeGroup, waiting: ReadonlySet<number>): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (const variable of waiting) {
    const candidates = state.candidates(state.keys.ofVariable[variable]);
    const size = candidates.reduce((largest, choice) => Math.max(largest, sizes[choice]), 0);
    state.budget.tick(candidates.length);
    if (size < least) [best, least] = [variable, size];
  }
  return best;
}
