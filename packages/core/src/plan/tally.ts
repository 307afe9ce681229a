import type { Problem } from "../network/problem.js";
import { PuzzleKitError } from "../support/errors.js";
import { type Group, orderOf, stabiliserOrder, wholeGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { declaredGenerators } from "../symmetry/verify.js";
import { stepsOf, type Term } from "./choose.js";
import type { Counts } from "./counter.js";
import type { Executor } from "./executor.js";
import type { Part } from "./planner.js";

/**
 * What each part of a count adds to three sums, and what the sums come to. The sums are
 *
 *     0   solutions
 *     1   classes in reduced parts, one for each solution found
 *     2   for other parts, each solution's weight times the number of symmetries that fix it
 *
 * A class of k solutions has |G| / k symmetries fixing each, so it adds exactly |G| to the last sum. The methods that
 * list nothing reach the same sum symmetry by symmetry.
 */
export class Tally {
  /** Progress through the part that `of` is working on. */
  fraction: () => number = () => 0;
  private whole: Group | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly wantsClasses: boolean,
    private readonly mostBytes: number,
  ) {}

  /** Whether a part's solutions must be visited one by one. */
  lists(part: Part): boolean {
    return this.wantsClasses && !part.isReduced;
  }

  /** A part's sums. Yields about once a millisecond. `begun` is its count, if a trial has started that. */
  *of(executor: Executor, part: Term, begun?: Generator<number, bigint>): Generator<undefined, bigint[]> {
    const { state } = executor;
    let sums = this.empty();
    executor.fraction = () => 0;
    this.fraction = () => executor.fraction();
    const holds = state.enter(part);
    if (holds && part.method) {
      const work = begun ?? stepsOf(state, part, this.mostBytes);
      let step = work.next();
      for (let reached = 0; !step.done; step = work.next()) {
        reached = Math.max(reached, step.value);
        this.fraction = () => reached;
        yield;
      }
      const weighted = part.weight * step.value;
      sums = this.wanted([part.fixedBy ? 0n : weighted, 0n, weighted]);
    } else if (holds && this.lists(part)) {
      const group = this.group();
      let visited = 0;
      for (const chosen of executor.list()) {
        if (chosen) this.addSolution(sums, part, chosen);
        if (!chosen || group instanceof LargeGroup || ++visited % 1024 === 0) yield;
      }
    } else if (holds) sums = this.ofCount(part, yield* executor.count());
    state.pop();
    return sums;
  }

  empty(): bigint[] {
    return this.wanted([0n, 0n, 0n]);
  }

  /** The sums of a part that is not listed, and has so many solutions. */
  ofCount(part: Part, found: bigint): bigint[] {
    return this.wanted([part.weight * found, found, 0n]);
  }

  /** Adds one solution of a part that is listed. */
  addSolution(sums: bigint[], part: Part, chosen: Int32Array): void {
    const { network, budget } = this.problem;
    sums[0] += part.weight;
    sums[2] += part.weight * stabiliserOrder(this.group(), chosen, network.choices, budget);
  }

  private wanted(sums: bigint[]): bigint[] {
    return this.wantsClasses ? sums : [sums[0]];
  }

  finish([total = 0n, reduced = 0n, fixed = 0n]: readonly bigint[]): Counts {
    if (!this.wantsClasses) return { total };
    const order = fixed > 0n ? orderOf(this.group()) : 1n;
    if (fixed % order !== 0n) {
      throw new PuzzleKitError(
        "FALSE_SYMMETRY",
        "the solutions do not fall into whole classes, so a symmetry is false",
      );
    }
    return { total, classes: reduced + fixed / order };
  }

  /** The group that defines the classes. */
  group(): Group {
    this.whole ??= wholeGroup(this.problem, declaredGenerators(this.problem, true));
    return this.whole;
  }
}
