import type { State } from "../../engine/state.js";
import { seeded } from "../../support/random.js";
import type { Allowance } from "./allowance.js";
import { beamOrder } from "./beam.js";
import { Hypergraph, statesAlong } from "./hypergraph.js";
import { itemsOf } from "./items.js";
import type { Part } from "./parts.js";

/** The variables of a part as they will be read, and a rough bound on the bits of a state after each. */
export interface Order {
  readonly variables: readonly number[];
  readonly cuts: readonly number[];
}

/** With this few states for each variable, no better order would repay looking for it. */
const FEW_STATES = 200;
const HOPELESS = 2 ** 56;
const MOST_LANDMARKS = 4;
const MOST_BEAMED = 10_000;
const MOST_BEAM_TICKS = 2e7;

/** Looks for an order with a narrow frontier, for longer where more is at stake. */
export function orderOf(state: State, part: Part, allowance: Allowance, fixedBy?: Int32Array): Order {
  const { groups, ties, expand } = itemsOf(state, part, allowance, fixedBy);
  const graph = new Hypergraph(groups.length, ties, allowance);
  let best = { order: [] as number[], cuts: [] as number[], cost: Infinity };
  for (const order of candidates(graph, () => best.cost)) {
    const cuts = graph.cuts(order);
    const cost = statesAlong(cuts);
    if (cost < 0.99 * best.cost) best = { order, cuts, cost };
    if (best.cost <= FEW_STATES * groups.length || groups.length < 3) break;
  }
  const read = expand(best.order);
  // No layer has more states than there are ways to set the variables before it.
  let before = 0;
  const cuts = read.flatMap((variables, place) => {
    before += Math.log2(state.size(variables[0]));
    return variables.map(() => Math.min(best.cuts[place], before));
  });
  return { variables: read.flat(), cuts };
}

/** Orders to try, the cheapest to find first. */
function* candidates(graph: Hypergraph, bestCost: () => number): Generator<number[]> {
  const { count, allowance } = graph;
  const given = [...Array(count).keys()];
  yield given;
  // Whatever is farthest from some item is on the rim: on a grid, a corner.
  const random = seeded(0);
  const landmarks = new Map<number, Int32Array>();
  for (let tries = 0; tries < 3 * MOST_LANDMARKS && landmarks.size < MOST_LANDMARKS; tries++) {
    const landmark = graph.walk(random(count)).order[count - 1];
    if (landmarks.has(landmark)) continue;
    if (landmarks.size === 0) yield graph.walk(landmark, true).order;
    const { order, distances: near } = graph.walk(landmark);
    yield order;
    // The items that are so much nearer to one corner than to the next make a straight line across.
    for (const far of landmarks.values()) {
      allowance.tick(4 * count);
      yield [...given].sort((a, b) => near[a] - far[a] - (near[b] - far[b]) || near[a] - near[b]);
    }
    landmarks.set(landmark, near);
  }
  for (let width = 2, spent = 0, gains = true; count <= MOST_BEAMED; width *= 4) {
    // Estimates run high, and more so the larger they are. A beam that has just gained nothing is seldom worth widening.
    const cost = bestCost();
    const worth =
      Math.min(10 * Math.sqrt(cost), MOST_BEAM_TICKS, allowance.work / 4, allowance.bytes / 16) /
      (gains ? 1 : cost < HOPELESS ? 8 : 256);
    if (Math.max(4 * spent, 8 * graph.size) > worth || width > 2 ** Math.min(count, 11)) return;
    const before = allowance.budget.work;
    yield beamOrder(graph, [...landmarks.keys()], width);
    [spent, gains] = [allowance.budget.work - before, bestCost() < cost / 2];
  }
}
