import type { Network } from "../engine/network.js";
import type { Linear } from "../engine/primitives/linear.js";
import { State } from "../engine/state.js";
import { Search } from "../methods/backtrack/search.js";
import { Learner } from "../methods/learning/learner.js";
import { TUNING } from "../methods/learning/tuning.js";
import { type Problem, rootState } from "../network/problem.js";
import type { Budget } from "../support/budget.js";
import { keepsGivens, listedGroup, NO_GROUP } from "../symmetry/group.js";
import type { ListedGroup } from "../symmetry/listed.js";
import { declaredGenerators } from "../symmetry/verify.js";
import { breakingClauses } from "./lex-leader.js";
import { branchesOf } from "./planner.js";
import { Score } from "./score.js";
import { isHopeless } from "./shortage.js";

/** Levels of the plain search that are split by symmetry. The walk over them is recursive. */
const DEEPEST_PLAN = 100;

/** A state that also keeps to a bound, which may tighten at any time. */
class BoundedState extends State {
  private keepBound: (() => unknown) | undefined;
  private isPruned = false;

  constructor(
    network: Network,
    budget: Budget,
    private readonly bound: Linear,
  ) {
    super(network, budget, true);
  }

  override prune(choice: number): boolean {
    this.isPruned ||= this.isLive(choice);
    return super.prune(choice);
  }

  override runPropagator(): boolean {
    if (super.runPropagator()) return true;
    this.keepBound ??= this.bound.startWhole(this);
    this.isPruned = false;
    this.running = undefined;
    this.keepBound();
    return this.isPruned || this.failed;
  }
}

/**
 * Ever better solutions, of which the last is the best. Learning and branch and bound take turns of equal work, and
 * share the bound: one is far the better where failures have causes, and the other where they come of counting.
 */
export function* improvements(problem: Problem, usesSymmetry: boolean): Generator<[chosen: Int32Array, value: number]> {
  const { network, budget, givens } = problem;
  const score = new Score(network, budget);
  const root = rootState(problem);
  const generators = usesSymmetry ? declaredGenerators({ ...problem, provedOnly: true }) : undefined;
  if (!root || isHopeless(root)) return;
  const listed = (generators && listedGroup(problem, generators))?.filter(
    (each, index) => index === 0 || score.isKeptBy(each),
  );
  const elements =
    listed?.slice(1) ?? generators?.permutations.filter((each) => keepsGivens(problem)(each) && score.isKeptBy(each));
  const { extra, clauses } = breakingClauses(root, elements ?? []);
  const learner = new Learner(network, budget, root.live, extra);
  for (const clause of clauses) learner.addClause(clause);
  for (const choice of score.favourites()) learner.prefer(choice);
  learner.setBound(score.bound);
  const state = new BoundedState(network, budget, score.bound);
  if (!(state.open() && state.decide(givens) && state.propagate())) return;
  const plain = branchAndBound(state, listed ?? NO_GROUP);

  let least: bigint | undefined;
  function* offer(chosen: Int32Array): Generator<[Int32Array, number]> {
    const cost = score.costOf(chosen);
    if (least !== undefined && cost >= least) return;
    least = cost;
    score.requireBelow(cost);
    learner.backtrack(0);
    yield [chosen.slice(), score.valueOf(chosen)];
  }
  for (let turn = TUNING.firstWork; ; turn = Math.min(1.25 * turn, TUNING.mostWork)) {
    for (const end = budget.work + turn * TUNING.learningShare; budget.work < end; ) {
      const status = learner.solve([], 16);
      if (status === "none") return;
      if (status === "paused") continue;
      const chosen = learner.chosen();
      learner.forbid(chosen);
      yield* offer(chosen);
    }
    for (const end = budget.work + turn * (1 - TUNING.learningShare); budget.work < end; ) {
      const { done, value } = plain.next();
      if (done) return;
      if (value) yield* offer(value);
    }
  }
}

/** Yields each solution that keeps the bound as it then is, and undefined every few nodes. */
function* branchAndBound(state: State, group: ListedGroup): Generator<Int32Array | undefined, void> {
  const branches = state.depth < DEEPEST_PLAN ? branchesOf(state, group) : undefined;
  if (Array.isArray(branches)) {
    for (const branch of branches) {
      if (branch.weight === 0) continue;
      if (state.enter(branch)) yield* branchAndBound(state, branch.group() as ListedGroup);
      state.pop();
      yield;
    }
    return;
  }
  const search = new Search(state, { isSteady: true });
  for (let status = ""; status !== "done"; ) {
    const before = search.nodes;
    status = search.run(before + 16);
    state.budget.spend(search.nodes - before);
    state.budget.tick(TUNING.workPerNode * (search.nodes - before));
    yield status === "leaf" ? state.chosen : undefined;
  }
  search.close();
}
