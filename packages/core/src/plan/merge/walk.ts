import type { State } from "../../engine/state.js";
import type { Random } from "../../support/random.js";

/**
 * A plain search that branches on some variables and leaves the others open. Unseen ones come last, and get one
 * completion. It starts from a propagated state, and `close` gives that back.
 */
export class Walk {
  nodes = 0;
  private readonly base: number;
  /** By depth: the choice taken there, and the share of the tree that is still to do there. */
  private readonly path: number[] = [];
  private readonly shares: number[] = [1];
  private depth = 0;
  private mustBacktrack = false;
  private isCompleted = false;

  constructor(
    private readonly state: State,
    private readonly variables: Int32Array,
  ) {
    this.base = state.depth;
    state.push();
  }

  close(): void {
    this.state.pop(this.base);
  }

  /** The share of the tree that lies before the current node, and the share that is that node's. */
  progress(): [done: number, width: number] {
    const left = this.shares.slice(0, this.depth + 1).reduce((a, b) => a + b);
    return [1 - left, this.shares[this.depth]];
  }

  /** Goes on to the next leaf, whose choices are then in the state, or until it has so many nodes. */
  run(limit: number): "leaf" | "paused" | "done" {
    const { state, variables, path, shares } = this;
    const { network } = state;
    for (;;) {
      while (this.mustBacktrack) {
        if (this.depth === 0) return "done";
        const tried = path[--this.depth];
        state.pop();
        if (this.isCompleted && !network.isVisible(network.variableOf[tried])) continue;
        this.isCompleted = false;
        this.mustBacktrack = !(state.drop(tried) && state.propagate());
      }
      const variable = narrowest(state, variables);
      if (variable < 0) {
        this.mustBacktrack = true;
        this.isCompleted = true;
        return "leaf";
      }
      if (this.nodes >= limit) return "paused";
      const depth = this.depth++;
      shares[depth + 1] = shares[depth] / state.size(variable);
      shares[depth] -= shares[depth + 1];
      path[depth] = liveChoice(state, variable, 0);
      this.nodes++;
      state.budget.tick(ticksPerNode(variables));
      state.push();
      this.mustBacktrack = !(state.take(path[depth]) && state.propagate());
    }
  }
}

export function ticksPerNode(variables: Int32Array): number {
  return 24 + (variables.length >> 3);
}

/**
 * Sets the variables at random, and gives Knuth's estimates of the nodes and leaves of a walk: no leaves if it failed.
 * The caller pushes and pops.
 */
export function dive(state: State, variables: Int32Array, random: Random): { nodes: number; leaves: number } {
  let nodes = 0;
  let leaves = 1;
  for (let variable = narrowest(state, variables); variable >= 0; variable = narrowest(state, variables)) {
    const size = state.size(variable);
    nodes += leaves * (size - 1);
    leaves *= size;
    state.budget.tick(ticksPerNode(variables));
    if (!(state.take(liveChoice(state, variable, random(size))) && state.propagate())) return { nodes, leaves: 0 };
  }
  return { nodes, leaves };
}

/** The open variable with the fewest choices, and a visible one if there is any; or -1. */
function narrowest(state: State, variables: Int32Array): number {
  const { slack, network } = state;
  const { ofVariable } = state.keys;
  let best = -1;
  let least = 1 << 29;
  for (let at = 0; at < variables.length && least > 1; at++) {
    const variable = variables[at];
    const rank = slack[ofVariable[variable]] + (network.hasUnseen && !network.isVisible(variable) ? 1 << 28 : 0);
    if (rank >= least) continue;
    least = rank;
    best = variable;
  }
  return best;
}

/** Counted from the last, which for a 0/1 variable is the one that decides more. */
export function liveChoice(state: State, variable: number, skipped: number): number {
  let choice = state.network.first[variable + 1] - 1;
  for (let left = skipped; !state.isLive(choice) || left-- > 0; ) choice--;
  return choice;
}
