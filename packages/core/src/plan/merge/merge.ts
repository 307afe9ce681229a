import type { State } from "../../engine/state.js";
import { Bench, TUNING } from "./bench.js";
import { type Route, routesOf } from "./blocks.js";
import { Survey } from "./estimate.js";
import { Merger } from "./merger.js";

/** Rough, and fixed so that plans never depend on timing. */
const TICK_NS = 64;
/** With fewer symmetries than this, too few residuals are isomorphic to pay for labelling them. */
const LEAST_SYMMETRIES = 500;
/** Samples for each block: they double from the first number to the second. */
const NARROWEST = 6;
const WIDEST = 200;
/** A survey goes on only while it has cost less than this share of the count that it foresees. */
const SURVEY_SHARE = 1 / 32;
const MOST_SURVEY_TICKS = 1e8;

interface Forecast {
  readonly route: Route;
  readonly ticks: number;
}

/**
 * The exact number of solutions below a propagated state, which is left as it was. Subproblems that are equal up to
 * symmetry are counted once. Yields its progress, from 0 to 1, about once a millisecond.
 */
export function* countByMerging(state: State, mostBytes: number): Generator<number, bigint> {
  const { budget } = state;
  const survey = forecast(state, MOST_SURVEY_TICKS);
  let surveyed = survey.next();
  for (; !surveyed.done; surveyed = survey.next()) yield 0;
  const { route, ticks } = surveyed.value ?? { route: routesOf(state)[0], ticks: Infinity };
  const start = budget.work;
  const counting = new Merger(new Bench(state, TUNING), route, mostBytes).count();
  try {
    let reached = 0;
    for (let step = counting.next(); ; step = counting.next()) {
      if (step.done) return step.value;
      // The share of the tree lags far behind the time, so the forecast stands in for it at first.
      const spent = (budget.work - start) / ticks;
      reached = Math.min(1, Math.max(reached, step.value, (0.9 * spent) / Math.hypot(1, spent)));
      yield reached;
    }
  } finally {
    counting.return(0n);
  }
}

/** About how many nanoseconds `countByMerging` would take, or Infinity. It spends about `mostNs` at most to tell. */
export function estimateMerging(state: State, mostNs: number): number {
  const mostTicks = Math.min(mostNs / TICK_NS, MOST_SURVEY_TICKS);
  // Even the narrowest survey labels the whole several times for each block.
  if (mostTicks < 100 * state.keys.claimed.length) return Infinity;
  const survey = forecast(state, mostTicks);
  for (let step = survey.next(); ; step = survey.next()) {
    if (step.done) return (step.value?.ticks ?? Infinity) * TICK_NS;
  }
}

/** The route that looks fastest. Undefined if the state has few symmetries, or no survey ended in time. */
function* forecast(state: State, mostTicks: number): Generator<undefined, Forecast | undefined> {
  const { budget } = state;
  const start = budget.work;
  const bench = new Bench(state, TUNING, start + mostTicks);
  if (!isSymmetric(bench)) return undefined;
  const routes = routesOf(state, mostTicks);
  let best: Forecast | undefined;
  for (let width = NARROWEST; width <= WIDEST; width *= 2) {
    let winner: Forecast | undefined;
    for (const route of routes) {
      const survey = new Survey(bench, route, width);
      for (const _ of survey.run()) {
        if (budget.work > bench.workEnd || survey.ticks >= (winner?.ticks ?? Infinity)) break;
        yield;
      }
      if (budget.work > bench.workEnd) return best ?? winner;
      if (survey.ticks < (winner?.ticks ?? Infinity)) winner = { route, ticks: survey.ticks };
    }
    best = winner ?? best;
    if (!winner || budget.work - start > SURVEY_SHARE * winner.ticks) break;
  }
  return best;
}

function isSymmetric(bench: Bench): boolean {
  const { residual } = bench;
  residual.draw(bench.openAmong(bench.constrained()));
  if (!residual.isLabellable) return false;
  bench.findSymmetries({ vertices: [], portVertices: [] });
  return bench.labeller.indices.reduce((product, index) => product * index, 1) >= LEAST_SYMMETRIES;
}
