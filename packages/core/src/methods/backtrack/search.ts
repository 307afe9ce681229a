import { WIDE } from "../../engine/keys.js";
import type { Posted } from "../../engine/network.js";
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
  /** Never turns to weights, and takes each candidate of a key in turn. */
  readonly isSteady?: boolean | undefined;
  /** Told of each branch as it opens, with the key that it was picked from, and as it closes. */
  readonly observer?: { choose(choice: number, key: number): void; undo(choice: number): void } | undefined;
}

/** Weights pay where solutions are rare, and slow a search that finds them often. */
const FAILURES_PER_SOLUTION = 1000;
const WEIGHT_DECAY = 0.996;
/** A rule with more variables than this says too little, by failing, about which of them to branch on. */
const MOST_BLAMED = 32;

/**
 * The propagating search: take a choice and explore, then drop it and go on. It starts from a propagated state,
 * and `close` gives that state back. Hidden variables come after the visible ones, and get just one completion.
 */
export class Search {
  nodes = 0;
  leaves = 0;
  failures = 0;
  private restartAt = FAILURES_PER_SOLUTION;
  private weights: Float64Array | undefined = undefined;
  private bump = 1;
  private mustBacktrack = false;
  private depth = 0;
  private readonly base: number;
  // By depth: the choice taken there, where the scan for an unmet key resumes, and the share of the tree still to do.
  // A branch that halves a key has the half that it kept in place of a choice. One on a hidden key has its complement.
  private readonly path: (number | number[])[] = [];
  private readonly resume: number[] = [0];
  private readonly shares: number[] = [1];
  /** Whether the hidden branches on the path have found their completion. */
  private isCompleted = false;

  constructor(
    readonly state: State,
    private readonly strategy: Strategy = {},
  ) {
    this.base = state.depth;
    state.push();
  }

  close(): void {
    this.state.pop(this.base);
  }

  fraction(): number {
    return 1 - this.shares.slice(0, this.depth + 1).reduce((a, b) => a + b);
  }

  /** Goes on to the next leaf, whose choices are then in the state, or until it has so many nodes or failures. */
  run(limit: number, mostFailures = Infinity): "leaf" | "paused" | "done" {
    const { state, path, shares } = this;
    const { random, observer } = this.strategy;
    for (;;) {
      while (this.mustBacktrack) {
        if (this.depth === 0) return "done";
        this.backtrack();
      }
      if (random && this.failures >= this.restartAt && this.leaves === 0) {
        this.restartAt *= 2;
        this.restart();
      }
      const key = this.select();
      if (key < 0) {
        this.leaves++;
        this.mustBacktrack = true;
        this.isCompleted = true;
        return "leaf";
      }
      if (this.nodes >= limit || this.failures >= mostFailures) return "paused";
      const { depth } = this;
      const isVisible = state.keys.isVisible(key);
      const halves = state.slack[key] >= WIDE && isVisible && this.halves(key);
      shares[depth + 1] = shares[depth] / (halves ? 2 : state.slack[key] + 1);
      shares[depth] -= shares[depth + 1];
      this.resume[depth + 1] = this.resume[depth];
      this.depth++;
      this.nodes++;
      if (halves) {
        path[depth] = halves[0];
        if (!state.enter({ take: [], drop: halves[1] })) this.noteFailure();
        continue;
      }
      const choice = pickCandidate(state, key, random);
      path[depth] = isVisible ? choice : ~choice;
      observer?.choose(choice, key);
      state.push();
      if (!(state.take(choice) && state.propagate())) this.noteFailure();
    }
  }

  /** Closes the latest branch, and goes on without what it tried. */
  private backtrack(): void {
    const { state } = this;
    const tried = this.path[--this.depth];
    state.pop();
    if (typeof tried === "number") {
      const choice = tried < 0 ? ~tried : tried;
      this.strategy.observer?.undo(choice);
      if (tried < 0 && this.isCompleted) return;
      state.drop(choice);
    } else state.decide({ take: [], drop: tried });
    this.isCompleted = false;
    if (state.propagate()) this.mustBacktrack = false;
    else this.noteFailure();
  }

  /**
   * Taking each of n candidates in turn would drop n² in all, so a wide key is halved. A search for a first solution
   * does better to commit, and a trace shows plain choices.
   */
  private halves(key: number): [number[], number[]] | undefined {
    const { state, strategy } = this;
    if (state.keys.max[key] > 1 || strategy.observer || strategy.isSteady || (strategy.random && this.leaves === 0))
      return undefined;
    state.lists.narrow(state.slack, state.live, state.depth);
    const candidates = state.candidates(key);
    return [candidates.splice(0, candidates.length >> 1), candidates];
  }

  /** Runs to the next leaf, or for one slice of the budget. */
  step(mostFailures = Infinity): "leaf" | "paused" | "done" {
    const { budget } = this.state;
    const before = this.nodes;
    const status = this.run(before + budget.slice(), mostFailures);
    budget.spend(this.nodes - before);
    return status;
  }

  /** The key to branch on, or -1 at a leaf. */
  private select(): number {
    const { state, resume, depth } = this;
    const { keys } = state;
    const { inOrder, skipsFree } = this.strategy;
    if (inOrder) {
      for (; resume[depth] < state.chosen.length; resume[depth]++) {
        if (!state.isSet(resume[depth]) && state.network.isVisible(resume[depth]))
          return keys.ofVariable[resume[depth]];
      }
    }
    const first = firstUnmet(state, inOrder ? keys.visibleEnd : resume[depth]);
    if (!inOrder) resume[depth] = first;
    if (first >= (skipsFree ? keys.constrainedEnd : keys.requiredEnd)) return -1;
    if (this.strategy.isSteady || this.failures < FAILURES_PER_SOLUTION * (this.leaves + 1))
      return fewestCandidates(state, first);
    this.weights ??= new Float64Array(keys.requiredEnd).fill(1);
    return domOverWdeg(state, first, this.weights);
  }

  private noteFailure(): void {
    this.failures++;
    this.mustBacktrack = true;
    const { weights, state } = this;
    if (!weights) return;
    const { failedKey: key, failedBy } = state;
    const scope = (failedBy as Posted | undefined)?.primitive?.variables ?? [];
    if (key >= 0 && key < weights.length) weights[key] += this.bump;
    else if (scope.length === 0 || scope.length > MOST_BLAMED) return;
    else for (const variable of scope) weights[state.keys.ofVariable[variable]] += this.bump;
    this.bump /= WEIGHT_DECAY;
    if (this.bump < 1e100) return;
    for (let each = 0; each < weights.length; each++) weights[each] = Math.max(weights[each] / this.bump, 1e-100);
    this.bump = 1;
  }

  /** Keeps the weights, and the choices that have been refuted at the root. Only for a search that has found nothing. */
  restart(): void {
    if (this.depth === 0) return;
    this.shares[0] = 1;
    this.depth = 0;
    this.state.pop(this.base + 1);
  }
}
