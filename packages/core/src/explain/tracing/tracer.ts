import { findPigeonhole } from "../../engine/pigeonhole.js";
import { Search } from "../../methods/backtrack/search.js";
import type { Choice } from "../../model/types.js";
import type { Problem } from "../../network/problem.js";
import type { Branch } from "../../plan/orbits.js";
import type { Group } from "../../symmetry/group.js";
import { LargeGroup } from "../../symmetry/large.js";
import { transversal } from "../../symmetry/listed.js";
import { type Generators, testClass } from "../../symmetry/verify.js";
import type { TraceStep } from "../types.js";
import type { TreeEvent } from "./events.js";
import { deadEnd, type Refuted, refutedBy } from "./look-ahead.js";
import { type Split, splitOf } from "./split.js";
import type { TracedState } from "./traced-state.js";

type Entries = Generator<TraceStep | TreeEvent>;

/** The search that a trace follows. */
export interface Traced {
  readonly problem: Problem;
  readonly group: Group;
  readonly generators: Generators | undefined;
  readonly inOrder: boolean;
}

/** Splits by symmetry for as long as that helps, searches what is left, and hands out what the state records. */
export class Tracer {
  constructor(
    private readonly traced: Traced,
    private readonly state: TracedState,
  ) {}

  *run(): Entries {
    const { state } = this;
    const { problem, group } = this.traced;
    const { take, drop } = problem.givens;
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
    if (!state.failed) yield* this.visit(group, [], 1n);
    problem.budget.finish();
  }

  private *visit(group: Group, taken: readonly number[], weight: bigint): Entries {
    const { state } = this;
    const split = state.unrecorded(() => splitOf(state, group, this.traced.inOrder));
    if (!split) return yield* this.search(taken, weight);
    const refuted = refutedBy(state, split);
    state.tree?.noteSplit(split, group, refuted);
    if (split.branches.length === 0) {
      const failure = deadEnd(state, split, refuted[0]);
      state.tree?.noteDeadEnd(failure);
      state.entries.push({ type: "fail", reason: failure.reason, constraint: undefined });
    }
    yield* this.flush();
    for (const branch of split.branches) {
      if (branch.sameAs) {
        yield { type: "skip", choices: branch.take.map(this.pair), sameAs: branch.sameAs.map(this.pair) };
        continue;
      }
      const { depth } = state;
      const opened = this.enter(branch, split, refuted);
      yield* this.flush();
      if (!state.failed) yield* this.visit(branch.group(), [...taken, ...branch.take], weight * BigInt(branch.weight));
      state.pop(depth);
      if (opened.length > 0) state.tree?.noteUndo();
      for (const choice of opened.reverse()) state.entries.push({ type: "undo", choice: this.pair(choice) });
      yield* this.flush();
    }
  }

  /**
   * Returns the choices that it opened a branch for. A branch that opens none only removes choices; it comes last
   * among its siblings, so the `undo` above it takes those removals back.
   */
  private enter(branch: Branch, split: Split, refuted: readonly Refuted[]): number[] {
    const { state } = this;
    const opened = branch.take.filter((choice) => state.isOpen(choice));
    state.tree?.noteBranch(branch, opened.length > 0);
    state.push();
    for (const choice of opened) {
      state.entries.push({ type: "choose", choice: this.pair(choice) });
      state.take(choice);
    }
    state.motive = `this branch takes no other of the ${split.members.length} choices that are images of each other`;
    for (const choice of branch.drop) {
      if (opened.length === 0) state.motive = this.excuse(choice, split, refuted);
      state.drop(choice);
    }
    state.motive = "already tried";
    state.propagate();
    state.budget.spend(opened.length);
    return opened;
  }

  /** Why a split is done with a choice, once it has been through all the branches that take any. */
  private excuse(choice: number, { branches }: Split, refuted: readonly Refuted[]): string {
    const failure = refuted.find(({ take }) => take[0] === choice)?.failure;
    if (failure) return `a look ahead shows that ${failure.reason}`;
    const own = branches.filter(({ take }) => take.includes(choice));
    if (own.length !== 1) return "every branch that takes it has been searched, or is the image of one that has";
    const { sameAs } = own[0];
    const names = sameAs?.map((other) => this.state.phrases.choice(other));
    return names ? `a symmetry maps its branch onto that of ${names.join(" and ")}` : "already tried";
  }

  private *search(taken: readonly number[], weight: bigint): Entries {
    const { state } = this;
    const { group, generators, inOrder } = this.traced;
    const { choices } = state.network;
    const others = group instanceof LargeGroup ? undefined : transversal(group, taken).slice(1);
    const observer = {
      choose: (choice: number, key: number): void => {
        state.tree?.noteGuess(choice, key);
        state.entries.push({ type: "choose", choice: this.pair(choice) });
      },
      undo: (choice: number): void => {
        state.tree?.noteUndo();
        state.entries.push({ type: "undo", choice: this.pair(choice) });
      },
    };
    const search = new Search(state, { inOrder, observer });
    state.motive = "already tried";
    for (let status = ""; status !== "done"; ) {
      const before = search.nodes;
      status = search.run(before + 1);
      state.budget.spend(search.nodes - before);
      yield* this.flush();
      if (status !== "leaf") continue;
      if (generators) testClass(state.network, generators, state.chosen, others);
      const images = others?.map((element) => choices.solution(state.chosen, element));
      yield { type: "solution", solution: choices.solution(state.chosen), weight, images };
    }
    search.close();
  }

  private flush(): (TraceStep | TreeEvent)[] {
    return this.state.entries.splice(0);
  }

  private readonly pair = (choice: number): Choice => this.state.network.choices.pair(choice);
}
