import type { State } from "../engine/state.js";
import { trySearch } from "../methods/backtrack/estimate.js";
import type { Executor } from "./executor.js";

// In nanoseconds.
/** A search this short is over before another method would be set up. The kernel's estimates can be trusted further. */
const SHORT_SEARCH = 1e8;
const SHORT_KERNEL = 5e8;
/** Below this, the estimate is of a search that has been run to its end. */
const SURE_SEARCH = 1.5e5;
/** How much longer than its estimate a search with graph rules or opaque ones takes; and one visit to a key's member. */
const DEAR_NODES = 10;
const MEMBER_NS = 25;
/** A search with a tally over so many variables, if it outlasts a pilot of so many nodes, is taken to cost this much. */
const WIDE_TALLY = 32;
const PILOT_NODES = 2000;
const LOPSIDED_SEARCH = 2e9;

/**
 * The executor's estimate, which is made for comparing searches, with what it leaves out; and the cost below which no
 * other method is worth a look. Its random descents seldom go far down a lopsided tree, as that of "3 of 300" is.
 */
export function searchCost(executor: Executor, lists: boolean): { cost: number; short: number } {
  const { state } = executor;
  const { keys, network, unset } = state;
  const { cost: plain, task } = executor.assess(lists);
  if (task || plain < SURE_SEARCH) return { cost: plain, short: SHORT_KERNEL };
  // Under "at most one", each node scans the key.
  const widest = keys.list.slice(keys.requiredEnd).reduce((most, { start, end }) => Math.max(most, end - start), 0);
  const hasDearNodes = network.posted.some(({ primitive }) => primitive.cost === 2);
  const cost = Math.max(plain * (hasDearNodes ? DEAR_NODES : 1), MEMBER_NS * widest * Math.min(unset, widest));
  const isLopsided = cost < LOPSIDED_SEARCH && hasWideTally(state) && !trySearch(state, PILOT_NODES, !lists);
  return { cost: isLopsided ? LOPSIDED_SEARCH : cost, short: SHORT_SEARCH };
}

function hasWideTally(state: State): boolean {
  const isWide = (variables: readonly number[]): boolean =>
    variables.length >= WIDE_TALLY && variables.filter((variable) => !state.isSet(variable)).length >= WIDE_TALLY;
  return (
    state.keys.list.some(({ max }, key) => max > 1 && state.candidates(key).length >= WIDE_TALLY) ||
    state.network.posted.some(({ primitive }) => primitive.cost < 2 && primitive.form && isWide(primitive.variables))
  );
}
