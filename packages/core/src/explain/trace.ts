import { findPigeonhole } from "../engine/pigeonhole.js";
import { Search } from "../methods/backtrack/search.js";
import type { Decisions } from "../model/givens.js";
import { readOptions } from "../model/read-options.js";
import type { Choice, Model } from "../model/types.js";
import { type Problem, prepare } from "../network/problem.js";
import { branchesOf } from "../plan/planner.js";
import { type Group, NO_GROUP, someGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { transversal } from "../symmetry/listed.js";
import { declaredGenerators, type Generators, testClass } from "../symmetry/verify.js";
import { TracedState } from "./traced-state.js";
import type { TraceOptions, TraceStep } from "./types.js";

/** Branches skipped this far down save next to nothing, and the walk over the plan is recursive. */
const DEEPEST_PLAN = 200;

/**
 * The propagating search and its symmetry reduction, one step at a time. Steps are made as they are read, so a trace
 * of any length runs in bounded memory. Its solutions, with their images, are those of {@link solutions}.
 *
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, `FALSE_SYMMETRY`, or `INVALID_INPUT` for a given that the model lacks.
 * @example
 * ```ts
 * import { trace } from "@puzzle-kit/core";
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 *
 * const model = nqueensModel(8);
 * const mirrorTrick = trace(model, { order: "lexicographic", symmetries: [(row, column) => [row, 7 - column]] });
 * console.log([...mirrorTrick].filter((step) => step.type === "solution").length); // 46
 * ```
 */
export function trace(model: Model, options?: TraceOptions | undefined): IterableIterator<TraceStep> {
  const settings = readOptions(options, "trace", "givens order symmetries");
  const problem = prepare(model, settings);
  const { symmetries, useSymmetry = true } = settings;
  const generators = useSymmetry ? declaredGenerators(problem, false, symmetries) : undefined;
  const group = generators ? someGroup(problem, generators) : NO_GROUP;
  return problem.budget.metered(new Tracer(problem, group, generators, settings.order === "lexicographic").run());
}

class Tracer {
  private readonly state: TracedState;

  constructor(
    private readonly problem: Problem,
    private readonly group: Group,
    private readonly generators: Generators | undefined,
    private readonly inOrder: boolean,
  ) {
    this.state = new TracedState(problem.network, problem.budget);
  }

  *run(): Generator<TraceStep> {
    const { state } = this;
    const { take, drop } = this.problem.givens;
    state.motive = "ruled out by the givens";
    state.open();
    for (const choice of take) {
      if (!state.failed) state.note(choice, "given");
      state.take(choice);
    }
    for (const choice of drop) state.drop(choice);
    const constraint = state.propagate() && findPigeonhole(state);
    if (constraint) state.fail(-1, { constraint, defines: -1 });
    yield* this.flush();
    if (!state.failed) yield* this.visit(this.group, [], 1n);
    this.problem.budget.finish();
  }

  private *visit(group: Group, taken: readonly number[], weight: bigint): Generator<TraceStep> {
    const { state } = this;
    const branches = state.depth < DEEPEST_PLAN ? branchesOf(state, group, this.inOrder) : undefined;
    state.steps.length = 0; // The planner's own look-ahead is no part of the search.
    if (!Array.isArray(branches)) return yield* this.search(taken, weight);
    if (branches.length === 0)
      yield { type: "fail", reason: "every way on leads to a contradiction", constraint: undefined };
    for (const branch of branches) {
      if (branch.sameAs) {
        yield { type: "skip", choices: branch.take.map(this.pair), sameAs: branch.sameAs.map(this.pair) };
        continue;
      }
      const { depth } = state;
      const opened = this.enter(branch);
      yield* this.flush();
      if (!state.failed) yield* this.visit(branch.group(), [...taken, ...branch.take], weight * BigInt(branch.weight));
      state.pop(depth);
      for (const choice of opened.reverse()) yield { type: "undo", choice: this.pair(choice) };
    }
  }

  /**
   * Returns the choices that it opened a branch for. A branch that opens none only removes choices; it comes last
   * among its siblings, so the `undo` above it takes those removals back.
   */
  private enter({ take, drop }: Decisions): number[] {
    const { state } = this;
    const opened = take.filter((choice) => state.isOpen(choice));
    state.push();
    state.motive = "covered by another branch";
    for (const choice of opened) {
      state.steps.push({ type: "choose", choice: this.pair(choice) });
      state.take(choice);
    }
    for (const choice of drop) state.drop(choice);
    state.propagate();
    state.budget.spend(opened.length);
    return opened;
  }

  private *search(taken: readonly number[], weight: bigint): Generator<TraceStep> {
    const { state, group } = this;
    const { choices } = state.network;
    const others = group instanceof LargeGroup ? undefined : transversal(group, taken).slice(1);
    const record = (type: "choose" | "undo") => (choice: number) =>
      void state.steps.push({ type, choice: this.pair(choice) });
    const search = new Search(state, {
      inOrder: this.inOrder,
      observer: { choose: record("choose"), undo: record("undo") },
    });
    state.motive = "already tried";
    for (let status = ""; status !== "done"; ) {
      const before = search.nodes;
      status = search.run(before + 1);
      state.budget.spend(search.nodes - before);
      yield* this.flush();
      if (status !== "leaf") continue;
      if (this.generators) testClass(state.network, this.generators, state.chosen, others);
      const images = others?.map((element) => choices.solution(state.chosen, element));
      yield { type: "solution", solution: choices.solution(state.chosen), weight, images };
    }
    search.close();
  }

  private flush(): TraceStep[] {
    return this.state.steps.splice(0);
  }

  private readonly pair = (choice: number): Choice => this.problem.network.choices.pair(choice);
}
