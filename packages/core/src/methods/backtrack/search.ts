import type { State } from "../../engine/state.js";
import type { Random } from "../../support/random.js";
import { domOverWdeg, fewestCandidates, firstUnmet, pickCandidate } from "./branching.js";

export interface Strategy {
  /** Variables and values in order, so solutions come in lexicographic order. */
  readonly inOrder?: boolean | undefined;
  /** Takes values in random order, and restarts until the first solution. */
  readonly random?: Random | undefined;
  /** Reports a leaf as soon as only unconstrained variables are open. */
  readonly skipsFree?: boolean | undefined;
  /** Told of each branch as it opens and as it closes. */
  readonly observer?: { choose(choice: number): void; undo(choice: number): void } | undefined;
}

/** Weights pay where solutions are rare, and slow a search that finds them often. */
const FAILURES_PER_SOLUTION = 1000;
const WEIGHT_DECAY = 0.996;

/**
 * The propagating search: take a choice and explore, then drop it and go on. It starts from a propagated state,
 * and `close` gives that state back.
 */
export class Search {
  nodes = 0;
  leaves = 0;
  private failures = 0;
  private restartAt = FAILURES_PER_SOLUTION;
  private weights: Float64Array | undefined;
  private bump = 1;
  private mustBacktrack = false;
  private depth = 0;
  private readonly base: number;
  // By depth: the choice taken there, where the scan for an unmet key resumes, and the share of the tree still to do.
  private readonly path: Int32Array;
  private readonly resume: Int32Array;
  private readonly shares: Float64Array;

  constructor(
    readonly state: State,
    private readonly strategy: Strategy = {},
  ) {
    const depths = state.chosen.length + 1;
    this.path = new Int32Array(depths);
    this.resume = new Int32Array(depths);
    this.shares = new Float64Array(depths);
    this.shares[0] = 1;
    this.base = state.depth;
    state.push();
  }

  close(): void {
    this.state.pop(this.base);
  }

  fraction(): number {
    return 1 - this.shares.subarray(0, this.depth + 1).reduce((a, b) => a + b);
  }

  /** Goes on to the next leaf, whose choices are then in the state, or until `nodes` reaches `limit`. */
  run(limit: number): "leaf" | "paused" | "done" {
    const { state, path, shares } = this;
    const { random, observer } = this.strategy;
    for (;;) {
      while (this.mustBacktrack) {
        if (this.depth === 0) return "done";
        const choice = path[--this.depth];
        state.pop();
        observer?.undo(choice);
        if (state.drop(choice) && state.propagate()) this.mustBacktrack = false;
        else this.noteFailure();
      }
      if (random && this.failures >= this.restartAt && this.leaves === 0) this.restart();
      const key = this.select();
      if (key < 0) {
        this.leaves++;
        this.mustBacktrack = true;
        return "leaf";
      }
      if (this.nodes >= limit) return "paused";
      const { depth } = this;
      const choice = pickCandidate(state, key, random);
      shares[depth + 1] = shares[depth] / (state.slack[key] + 1);
      shares[depth] -= shares[depth + 1];
      this.resume[depth + 1] = this.resume[depth];
      path[this.depth++] = choice;
      this.nodes++;
      observer?.choose(choice);
      state.push();
      if (!(state.take(choice) && state.propagate())) this.noteFailure();
    }
  }

  /** Runs to the next leaf, or for one slice of the budget. */
  step(): "leaf" | "paused" | "done" {
    const { budget } = this.state;
    const before = this.nodes;
    const status = this.run(before + budget.slice());
    budget.spend(this.nodes - before);
    return status;
  }

  /** Runs to the next leaf. False if there is none. */
  next(): boolean {
    let status = this.step();
    while (status === "paused") status = this.step();
    return status === "leaf";
  }

  /** The key to branch on, or -1 at a leaf. */
  private select(): number {
    const { state, resume, depth } = this;
    const { keys } = state;
    if (this.strategy.inOrder) {
      while (resume[depth] < state.chosen.length && state.isSet(resume[depth])) resume[depth]++;
      return keys.ofVariable[resume[depth]] ?? -1;
    }
    const first = firstUnmet(state, resume[depth]);
    resume[depth] = first;
    if (first >= (this.strategy.skipsFree ? keys.constrainedEnd : keys.requiredEnd)) return -1;
    if (this.failures < FAILURES_PER_SOLUTION * (this.leaves + 1)) return fewestCandidates(state, first);
    this.weights ??= new Float64Array(keys.requiredEnd).fill(1);
    return domOverWdeg(state, first, this.weights);
  }

  private noteFailure(): void {
    this.failures++;
    this.mustBacktrack = true;
    const { weights } = this;
    const key = this.state.failedKey;
    if (!weights || key < 0 || key >= weights.length) return;
    weights[key] += this.bump;
    this.bump /= WEIGHT_DECAY;
    if (this.bump < 1e100) return;
    for (let each = 0; each < weights.length; each++) weights[each] = Math.max(weights[each] / this.bump, 1e-100);
    this.bump = 1;
  }

  /** Keeps the weights, and the choices that have been refuted at the root. */
  private restart(): void {
    this.restartAt *= 2;
    if (this.depth === 0) return;
    this.shares[0] = 1;
    this.depth = 0;
    this.state.pop(this.base + 1);
  }
}

/** The first `limit` solutions from a state, as choices. The state is left as it was. */
export function firstSolutions(state: State | undefined, limit: number, random: Random): Int32Array[] {
  if (!state) return [];
  const search = new Search(state, { random });
  state.budget.fraction = () => search.fraction();
  const found: Int32Array[] = [];
  while (found.length < limit && search.next()) found.push(state.chosen.slice());
  search.close();
  return found;
}
