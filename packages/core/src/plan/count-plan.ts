import { estimateNodes, trySearch } from "../methods/backtrack/estimate.js";
import { hasGivens, type Problem } from "../network/problem.js";
import { PuzzleKitError } from "../support/errors.js";
import {
  type Group,
  listedGroup,
  NO_GROUP,
  orderOf,
  someGroup,
  stabiliserOrder,
  wholeGroup,
} from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { declaredGenerators, type Generators } from "../symmetry/verify.js";
import type { Counts } from "./counter.js";
import type { Executor } from "./executor.js";
import { fewClasses } from "./few-classes.js";
import { type Part, plan } from "./planner.js";
import { isHopeless } from "./shortage.js";
import { groupForTotal } from "./total-group.js";

/** Under a large group each class costs a backtrack search of its own, so no more than this many are in reach. */
const MOST_LARGE_CLASSES = 1e9;
/** Nodes spent on showing that an instance has one solution at most, which spares finding its symmetries. */
const UNIQUENESS_NODES = 20_000;

/**
 * One count: which parts to search, what each adds to three sums, and what the sums come to. The sums are
 *
 *     0   solutions
 *     1   classes in reduced parts, one for each solution found
 *     2   for other parts, each solution's weight times the number of symmetries that fix it
 *
 * A class of k solutions has |G| / k symmetries fixing each, so it adds exactly |G| to the last sum.
 */
export class CountPlan {
  /** The group that planning relied on. */
  private used: Group | "generators" = NO_GROUP;
  /** Whether that group rests on a symmetry that has no proof. */
  isSampled = false;
  private whole: Group | undefined;

  constructor(
    readonly problem: Problem,
    private readonly wantsClasses: boolean,
    private readonly usesSymmetry: boolean,
  ) {}

  generators(): Generators {
    return declaredGenerators(this.problem, this.wantsClasses);
  }

  /** `executor` is undefined where the root has failed. A false symmetry is refused even then. */
  parts(executor: Executor | undefined): Part[] {
    const { problem, wantsClasses } = this;
    const everything = { take: [], drop: [], weight: 1n, isReduced: true };
    const generators = this.usesSymmetry || wantsClasses ? this.generators() : undefined;
    if (!executor || isHopeless(executor.state)) return [];
    if (!generators) return [everything];
    this.isSampled = generators.verdicts.includes("sampled");
    const { state } = executor;
    const listed = listedGroup(problem, generators);
    const few = wantsClasses && !listed && !hasGivens(problem) && fewClasses(state, generators.permutations);
    if (few) {
      this.used = "generators";
      const { choices } = problem.network;
      return few.map(([least, size]) => ({
        take: [...choices.visible(least)],
        drop: [],
        weight: BigInt(size),
        isReduced: true,
      }));
    }
    if (!wantsClasses) {
      const { group, isSampled } = groupForTotal(problem, executor, generators, executor.assess(false).cost);
      [this.used, this.isSampled] = [group, isSampled];
    } else if (!listed && (trySearch(state, UNIQUENESS_NODES, false)?.leaves ?? 2) < 2) {
      return [everything];
    } else {
      this.used = this.group();
      if (
        this.used instanceof LargeGroup &&
        estimateNodes(state, false) > MOST_LARGE_CLASSES * Number(this.used.order)
      ) {
        const message = `there are too many classes to count under a group of ${this.used.order} symmetries`;
        throw new PuzzleKitError("UNSUPPORTED", message);
      }
    }
    return this.usesSymmetry ? [...plan(executor, this.used, wantsClasses)] : [{ ...everything, isReduced: false }];
  }

  usedOrder(): bigint {
    return orderOf(this.used === "generators" ? someGroup(this.problem, this.generators()) : this.used);
  }

  /** Whether a part's solutions must be visited one by one. */
  lists(part: Part): boolean {
    return this.wantsClasses && !part.isReduced;
  }

  /** A part's sums. Yields about once a millisecond. */
  *tally(executor: Executor, part: Part): Generator<undefined, bigint[]> {
    const { state } = executor;
    const { choices } = state.network;
    const sums = [0n, 0n, 0n];
    const holds = state.enter(part);
    if (holds && this.lists(part)) {
      const group = this.group();
      let visited = 0;
      for (const chosen of executor.list()) {
        if (chosen) {
          sums[0] += part.weight;
          sums[2] += part.weight * stabiliserOrder(group, chosen, choices, state.budget);
        }
        if (!chosen || group instanceof LargeGroup || ++visited % 1024 === 0) yield;
      }
    } else if (holds) {
      const found = yield* executor.count();
      sums[0] = part.weight * found;
      sums[1] = found;
    }
    state.pop();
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

  private group(): Group {
    this.whole ??= wholeGroup(this.problem, this.generators());
    return this.whole;
  }
}
