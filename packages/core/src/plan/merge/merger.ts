import { MET, type State } from "../../engine/state.js";
import { freeWays } from "../free.js";
import type { Bench } from "./bench.js";
import type { Route } from "./blocks.js";
import { type Entry, FormTable } from "./form-table.js";
import { PortGroup } from "./port-group.js";
import type { Step } from "./step.js";
import { liveChoice, Walk } from "./walk.js";

/** It yields a task whose count it needs, or nothing to let the caller pause. So the depth costs no call stack. */
type Task = Generator<Task | undefined, bigint, bigint>;

/** The share of a branching that is done, and the share that its current branch has. */
type Progress = () => [done: number, width: number];

/** About a millisecond. */
const SLICE_TICKS = 20_000;
const SLICE_NODES = 512;
const MOST_SKIPPED_TRIES = 255;

/** Counts depth first along a route, and remembers the count of each residual by its form. */
export class Merger {
  private readonly state: State;
  private readonly table: FormTable;
  /** A primitive that only prunes sooner may rely on any rule, and so on another part having a solution. */
  private readonly checksParts: boolean;
  private readonly branchings: Progress[] = [];
  /** By number of open variables: how many plain searches to skip now, and after the next that is not soon over. */
  private readonly skips: Uint8Array;
  private readonly nextSkips: Uint8Array;
  private pauseAt = 0;

  constructor(
    private readonly bench: Bench,
    private readonly route: Route,
    mostBytes: number,
  ) {
    this.state = bench.state;
    const { posted, variableCount } = this.state.network;
    this.table = new FormTable(mostBytes);
    this.checksParts = posted.some(({ isImplied }) => isImplied);
    this.skips = new Uint8Array(variableCount + 1);
    this.nextSkips = new Uint8Array(variableCount + 1);
  }

  /** Yields the share of the tree that is done. The first branches take longest, since the later ones merge. */
  *count(): Generator<number, bigint> {
    const { state } = this;
    const { budget, depth } = state;
    const tasks = [this.countAll(this.bench.constrained(), 0)];
    let result = 0n;
    try {
      while (tasks.length > 0) {
        const next = tasks[tasks.length - 1].next(result);
        if (next.done) {
          tasks.pop();
          result = next.value;
        } else if (next.value) tasks.push(next.value);
        if (budget.work < this.pauseAt) continue;
        this.pauseAt = budget.work + SLICE_TICKS;
        yield this.fraction();
      }
      return result * freeWays(state);
    } finally {
      if (state.depth > depth) state.pop(depth);
    }
  }

  private fraction(): number {
    let fraction = 0;
    for (let at = 0, share = 1; at < this.branchings.length && share > 1e-9; at++) {
      const [done, width] = this.branchings[at]();
      fraction += share * done;
      share *= width;
    }
    return fraction;
  }

  /** The solutions of some variables that no rule joins to other open ones. Blocks before `from` are dealt with. */
  private *countAll(variables: Int32Array, from: number): Task {
    const { bench } = this;
    const open = bench.openAmong(variables);
    this.state.budget.countNode();
    if (open.length === 0) return 1n;
    const few = this.tryPlainly(open);
    if (few !== undefined) return few;
    const parts = bench.split(open);
    if (parts.length === 1) {
      const entry = this.entryOfDrawn();
      return entry.count ?? (yield this.countNew(open, from, entry));
    }
    for (const part of this.checksParts ? parts : []) if ((yield this.countOne(part)) === 0n) return 0n;
    let product = 1n;
    let at = 0;
    this.branchings.push(() => [at / parts.length, 1 / parts.length]);
    for (; at < parts.length && product > 0n; at++) {
      let count = this.tryPlainly(parts[at]);
      if (count === undefined) {
        bench.residual.draw(parts[at]);
        const entry = this.entryOfDrawn();
        count = entry.count ?? (yield this.countNew(parts[at], from, entry));
      }
      product *= count;
      if (this.state.budget.work >= this.pauseAt) yield;
    }
    this.branchings.pop();
    return product;
  }

  private tryPlainly(variables: Int32Array): bigint | undefined {
    const { skips, nextSkips } = this;
    const size = variables.length;
    if (skips[size] > 0) {
      skips[size]--;
      return undefined;
    }
    const [solutions, nodes] = this.bench.tryPlainly(variables);
    this.state.budget.spend(nodes);
    skips[size] = solutions < 0 ? nextSkips[size] : 0;
    nextSkips[size] = solutions < 0 ? Math.min(2 * nextSkips[size] + 1, MOST_SKIPPED_TRIES) : 0;
    return solutions < 0 ? undefined : BigInt(solutions);
  }

  /** The entry of what is drawn, which is new if need be. Its quick form is kept too, to spare the next labelling. */
  private entryOfDrawn(): Entry {
    const { bench, table } = this;
    if (!bench.residual.isLabellable) return { count: undefined };
    const hasMore = bench.writeQuickForm();
    const known = table.get(bench.form);
    if (known) return known;
    const entry: Entry = { count: undefined };
    if (!hasMore) return table.add(bench.form, entry);
    const quick = bench.form.copy();
    bench.writeCanonicalForm();
    const canonical = table.get(bench.form) ?? table.add(bench.form, entry);
    return table.get(quick) ?? table.add(quick, canonical);
  }

  /** Counts the part that is drawn, and fills its entry in. */
  private *countNew(part: Int32Array, from: number, entry: Entry): Task {
    const { bench } = this;
    const next = bench.nextStep(this.route, from);
    if (!next) entry.count = yield this.countOne(part);
    else if (next.step.board.failed) entry.count = 0n;
    else {
      const { step, place } = next;
      const { isLabellable } = bench.residual;
      if (isLabellable) bench.findSymmetries(step);
      const variable = tightest(step);
      const generators = isLabellable && variable >= 0 ? bench.labeller.generators : [];
      const group = PortGroup.of(step, generators, bench.tuning.mostListed, this.state.budget);
      entry.count = yield group ? this.countWays(part, place, step, group) : this.branch(part, place, step, variable);
    }
    return entry.count;
  }

  /** Takes one way of each orbit through a step. */
  private *countWays(part: Int32Array, place: number, step: Step, group: PortGroup): Task {
    const { state } = this;
    const walk = new Walk(step.board, step.variables);
    let total = 0n;
    this.branchings.push(() => walk.progress());
    for (let status = ""; status !== "done"; ) {
      const before = walk.nodes;
      status = walk.run(before + SLICE_NODES);
      state.budget.spend(walk.nodes - before);
      const weight = status === "leaf" ? group.weight() : 0;
      if (weight > 0) {
        state.push();
        if (step.commit()) total += BigInt(weight) * (yield this.countAll(part, place + 1));
        state.pop();
      } else if (state.budget.work >= this.pauseAt) yield;
    }
    this.branchings.pop();
    walk.close();
    return total;
  }

  /** Sets one variable of a step whose symmetries are in the labeller. Choices in one orbit have equal counts. */
  private *branch(part: Int32Array, place: number, step: Step, variable: number): Task {
    const { state } = this;
    const { board, ports, portVertices } = step;
    const orbits = new Map<number, number[]>();
    for (const choice of board.candidates(board.keys.ofVariable[variable])) {
      const port = ports.indexOf(choice);
      const orbit = port < 0 ? ~choice : this.bench.labeller.orbits.rootOf(portVertices[port]);
      if (!orbits.get(orbit)?.push(choice)) orbits.set(orbit, [choice]);
    }
    let total = 0n;
    let done = 0;
    this.branchings.push(() => [done / orbits.size, 1 / orbits.size]);
    for (const choices of orbits.values()) {
      board.push();
      state.push();
      if (board.take(choices[0]) && board.propagate() && step.commit())
        total += BigInt(choices.length) * (yield this.countAll(part, place));
      state.pop();
      board.pop();
      done++;
    }
    this.branchings.pop();
    return total;
  }

  /** 1 if the part has a solution, and otherwise 0. */
  private *countOne(part: Int32Array): Task {
    const walk = new Walk(this.state, part);
    for (; ; yield) {
      const before = walk.nodes;
      const status = walk.run(before + SLICE_NODES);
      this.state.budget.spend(walk.nodes - before);
      if (status === "paused") continue;
      walk.close();
      return status === "leaf" ? 1n : 0n;
    }
  }
}

/**
 * The open variable with the fewest choices, and then the tightest keys; or -1. That does not depend on the numbering,
 * so residuals that are alike go on alike.
 */
function tightest({ board, variables }: Step): number {
  const { claimed, start, needEnd } = board.keys;
  let best = -1;
  let least = Infinity;
  for (const variable of variables) {
    if (board.isSet(variable)) continue;
    const choice = liveChoice(board, variable, 0);
    let rank = board.size(variable) * MET;
    for (let at = start[choice]; at < needEnd[choice]; at++) rank += board.slack[claimed[at]] % MET;
    if (rank < least) [best, least] = [variable, rank];
  }
  return best;
}
