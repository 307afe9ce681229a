import type { Network } from "../engine/network.js";
import { findPigeonhole } from "../engine/pigeonhole.js";
import { State } from "../engine/state.js";
import { checked } from "../model/define.js";
import { type Decisions, resolveGivens } from "../model/givens.js";
import type { SearchOptions } from "../model/options.js";
import type { Model } from "../model/types.js";
import { Budget } from "../support/budget.js";
import { compile } from "./compile.js";

/** What one call of the public API works on. */
export interface Problem {
  readonly network: Network;
  readonly givens: Decisions;
  readonly budget: Budget;
  readonly provedOnly?: boolean | undefined;
}

export function prepare(model: Model, options: SearchOptions | undefined, budget = new Budget(options)): Problem {
  const network = compile(checked(model), budget);
  const givens = resolveGivens(network.choices, options?.givens);
  budget.check();
  return { network, givens, budget, provedOnly: options?.provedOnly };
}

export function hasGivens({ givens }: Problem): boolean {
  return givens.take.length + givens.drop.length > 0;
}

/** A fresh state with the givens propagated, or undefined if that alone shows that there is no solution. */
export function rootState({ network, givens, budget }: Problem, looksAhead = true): State | undefined {
  const state = new State(network, budget);
  return state.open(looksAhead) && state.decide(givens) && state.propagate() && !findPigeonhole(state)
    ? state
    : undefined;
}
