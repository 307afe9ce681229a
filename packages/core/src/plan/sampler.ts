import type { State } from "../engine/state.js";
import type { CountingOptions } from "../model/options.js";
import type { Solution } from "../model/types.js";
import { type Problem, rootState } from "../network/problem.js";
import { Budget } from "../support/budget.js";
import { type Draw, seeded } from "../support/random.js";
import { Chain } from "../symmetry/chain.js";
import { type Group, orderOf } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { compose } from "../symmetry/permutation.js";
import { declaredGenerators } from "../symmetry/verify.js";
import { Chooser } from "./choose.js";
import { Executor } from "./executor.js";
import { Finder } from "./finder.js";
import { pick, SampleTree, type Source } from "./sample-tree.js";
import { SymmetricSearch } from "./symmetric-search.js";

/** Fewer solutions than this are found by learning, which settles puzzles that no exhaustive search could. */
const HANDFUL = 16;
const GLANCE_NODES = 5000;

export function* drawSolutions(problem: Problem, settings: CountingOptions, draw: Draw): Generator<Solution> {
  const source = sourceOf(problem, settings, draw);
  if (!source) return problem.budget.finish();
  for (;;) {
    const chosen = source();
    problem.budget.countNode();
    problem.budget.tick(chosen.length >> 2);
    yield problem.network.choices.solution(chosen);
  }
}

function sourceOf(problem: Problem, settings: CountingOptions, draw: Draw): Source | undefined {
  const executor = Executor.at(problem);
  if (!executor) return undefined;
  const among = (few: Int32Array[]): Source | undefined => (few.length > 0 ? () => pick(few, draw) : undefined);
  const glanced = glance(problem);
  if (glanced && glanced.length < HANDFUL) return among(glanced);

  const declared = settings.useSymmetry === false ? undefined : declaredGenerators(problem);
  const search = new SymmetricSearch(problem, executor, declared);
  const method = new Chooser(executor, settings).choose(false, search);
  const tree = new SampleTree(problem, executor, settings, draw);
  if (method === "frontier") {
    // Each of a plan's parts would cost the frontier about as much as the whole.
    const everything = { take: [], drop: [] };
    const { size, source } = tree.ranked(everything, method) ?? tree.plant(everything);
    return size > 0n ? completed(executor.state, source) : undefined;
  }
  const some = glanced ?? new Finder(executor.state, seeded(0)).several(HANDFUL);
  return some.length < HANDFUL ? among(some) : completed(executor.state, byParts(executor, search, tree, draw));
}

/** Up to a handful of solutions, unless finding them is long: the frontier refutes at once some that learning cannot. */
function glance(problem: Problem): Int32Array[] | undefined {
  const maxNodes = GLANCE_NODES + HANDFUL * problem.network.variableCount;
  const shouldStop = (): boolean => {
    problem.budget.check();
    return false;
  };
  const budget = new Budget({ maxNodes, shouldStop });
  let found: Int32Array[] | undefined;
  try {
    found = new Finder(rootState({ ...problem, budget }) as State, seeded(0)).several(HANDFUL);
  } catch (error) {
    if (budget.nodes <= maxNodes) throw error;
  }
  problem.budget.spend(Math.min(budget.nodes, maxNodes));
  return found;
}

/** Neither the frontier nor a found symmetry says what becomes of the hidden variables. */
function completed(state: State, source: Source): Source {
  const { isHidden, variableOf } = state.network.choices;
  if (!isHidden) return source;
  const finder = new Finder(state, seeded(0), true);
  return () =>
    finder.one({ take: [...source()].filter((choice) => !isHidden[variableOf[choice]]), drop: [] }) as Int32Array;
}

/**
 * A plan's weighted parts hold as many solutions of each class as there are in all. So a draw from them lands in each
 * class as often as a uniform one would, and a uniform symmetry then spreads it evenly over the class.
 */
function byParts(executor: Executor, search: SymmetricSearch, tree: SampleTree, draw: Draw): Source {
  let total = 0n;
  const parts = search.parts().map((part) => {
    const { size, source } = tree.plant(part);
    total += part.weight * size;
    return { end: total, source };
  });
  const move = uniformSymmetry(search.group, executor.state.budget, draw);
  return () => {
    const rank = draw(total);
    let low = 0;
    for (let high = parts.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (rank < parts[middle].end) high = middle;
      else low = middle + 1;
    }
    return move(parts[low].source());
  };
}

/** Maps choices by a new uniform element of the group at each call. */
function uniformSymmetry(group: Group, budget: Budget, draw: Draw): (chosen: Int32Array) => Int32Array {
  if (orderOf(group) === 1n) return (chosen) => chosen;
  if (!(group instanceof LargeGroup)) return (chosen) => compose(chosen, pick(group, draw));
  // A total can do with a chain that falls short. In a whole one, each element is one product of a step from each level.
  const chain = new Chain(group.generators, 0, budget);
  chain.complete();
  const levels = chain.levels.map((level) => ({ level, points: [...level.steps.keys()] }));
  return (chosen) =>
    levels.reduce((moved, { level, points }) => compose(moved, level.toRoot(pick(points, draw))), chosen);
}
