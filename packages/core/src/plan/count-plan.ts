import { estimateNodes, trySearch } from "../methods/backtrack/estimate.js";
import { type Decisions, joined } from "../model/givens.js";
import type { CountingOptions } from "../model/options.js";
import { hasGivens, type Problem } from "../network/problem.js";
import { invalidInput, PuzzleKitError } from "../support/errors.js";
import { seeded } from "../support/random.js";
import { type Group, listedGroup, NO_GROUP, orderOf, someGroup } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import { declaredGenerators, type Generators } from "../symmetry/verify.js";
import { conjugacyClasses } from "./burnside.js";
import { Chooser, type Method, mostBytesOf, type Term } from "./choose.js";
import type { Counts } from "./counter.js";
import { Executor } from "./executor.js";
import { fewClasses } from "./few-classes.js";
import { Finder } from "./finder.js";
import { type Part, plan } from "./planner.js";
import { addTo } from "./run-unit.js";
import { isHopeless } from "./shortage.js";
import { type Piece, split } from "./split.js";
import { costUnder, SymmetricSearch } from "./symmetric-search.js";
import { Tally } from "./tally.js";

/** Under a large group each class costs a backtrack search of its own, so no more than this many are in reach. */
const MOST_LARGE_CLASSES = 1e9;
/** Nodes spent on showing that an instance has one solution at most, which spares finding its symmetries. */
const UNIQUENESS_NODES = 20_000;
/** Burnside's sum lists the group: this many numbers, one for each choice of each element. */
const MOST_ELEMENT_ENTRIES = 20_000_000;
const EVERYTHING: Part = { take: [], drop: [], weight: 1n, isReduced: true };

/** Plans one count: its method, and the parts whose sums give the answer. */
export class CountPlan {
  /** How the parts are to be counted. */
  method: Method = "search";
  /** Whether the group that planning relied on rests on a symmetry that has no proof. */
  isSampled = false;
  readonly tally: Tally;
  private used: Group | "generators" = NO_GROUP;
  private chooser: Chooser | undefined;
  private readonly usesSymmetry: boolean;

  constructor(
    readonly problem: Problem,
    private readonly wantsClasses: boolean,
    private readonly settings: CountingOptions,
  ) {
    this.usesSymmetry = settings.useSymmetry ?? true;
    this.tally = new Tally(problem, wantsClasses, mostBytesOf(settings));
  }

  private generators(): Generators {
    return declaredGenerators(this.problem, this.wantsClasses);
  }

  /** `executor` is undefined where the root has failed. A false symmetry is refused even then. */
  private parts(executor: Executor | undefined): Term[] {
    const { method = "auto" } = this.settings;
    if (method === "merge" && !this.usesSymmetry) {
      throw invalidInput("the merge method works by symmetry, so it cannot be used with symmetry turned off");
    }
    if (method !== "auto") this.method = method;
    const generators = this.usesSymmetry || this.wantsClasses ? this.generators() : undefined;
    if (!executor || isHopeless(executor.state)) return [];
    this.isSampled = generators?.verdicts.includes("sampled") ?? false;
    this.chooser = new Chooser(executor, this.settings);
    return this.wantsClasses
      ? this.classParts(executor, this.chooser, generators as Generators)
      : this.totalParts(executor, this.chooser, generators);
  }

  private totalParts(executor: Executor, chooser: Chooser, declared: Generators | undefined): Term[] {
    const search = new SymmetricSearch(this.problem, executor, declared);
    this.method = chooser.choose(false, search);
    if (chooser.dearest) return this.apart(executor, chooser.dearest);
    if (this.method !== "search") return [{ ...EVERYTHING, method: this.method }];
    [this.used, this.isSampled] = [search.group, search.isSampled];
    return search.parts();
  }

  /**
   * Where independent parts are too wide for the frontier, each gets the method that suits it. Holding the others to one
   * solution leaves a count of that part alone. The dearest is planned, and the rest are counted now, as its weight.
   */
  private apart(executor: Executor, dearest: ReadonlySet<number>): Term[] {
    const { problem } = this;
    const { choices } = problem.network;
    const [solution] = new Finder(executor.state, seeded(0)).several(1);
    if (!solution) return [];
    const [own, others] = [true, false].map((side): Decisions => {
      const take = choices.visible(solution).filter((choice) => dearest.has(choices.variableOf[choice]) === side);
      return { take: [...take], drop: [] };
    });
    const [rest, part] = [own, others].map(
      (held) => new CountPlan({ ...problem, givens: joined(problem.givens, held) }, false, this.settings),
    );
    const { total } = rest.run();
    const terms = part.parts(Executor.at(part.problem));
    [this.method, this.used, this.chooser] = [part.method, part.used, undefined];
    [this.isSampled, problem.budget.fraction] = [rest.isSampled || part.isSampled, () => 0];
    return terms.map((term) => ({ ...term, ...joined(others, term), weight: total * term.weight }));
  }

  private classParts(executor: Executor, chooser: Chooser, generators: Generators): Term[] {
    const { problem } = this;
    const { state } = executor;
    const { choices } = problem.network;
    if (this.method === "search" && !listedGroup(problem, generators)) {
      const few = !hasGivens(problem) && fewClasses(state, generators.permutations);
      if (few) {
        this.used = "generators";
        return few.map(([least, size]) => ({ ...EVERYTHING, take: [...choices.visible(least)], weight: BigInt(size) }));
      }
      if ((trySearch(state, UNIQUENESS_NODES, false)?.leaves ?? 2) < 2) return [EVERYTHING];
    }
    const group = this.tally.group();
    const order = orderOf(group);
    this.used = group;
    const estimate = (cost: number): number => (this.usesSymmetry ? costUnder(group, cost) : cost);
    const isListable = order * BigInt(choices.count) <= MOST_ELEMENT_ENTRIES;
    if (isListable) this.method = chooser.choose(true, { declaredOrder: undefined, estimate });
    else if (this.method !== "search") {
      const message = `the ${this.method} method cannot count classes under a group of ${order} symmetries; search may`;
      throw new PuzzleKitError("UNSUPPORTED", message);
    }
    if (this.method !== "search") {
      // Burnside's lemma: the classes are the mean, over the group, of the solutions that each element keeps.
      const others = conjugacyClasses(group, choices.count, problem.budget).map(
        ([fixedBy, size]): Term => ({ ...EVERYTHING, weight: BigInt(size), method: "frontier", fixedBy }),
      );
      return [{ ...EVERYTHING, method: this.method }, ...others];
    }
    if (group instanceof LargeGroup && estimateNodes(state, false) > MOST_LARGE_CLASSES * Number(order)) {
      throw new PuzzleKitError(
        "UNSUPPORTED",
        `there are too many classes to count under a group of ${order} symmetries`,
      );
    }
    return this.usesSymmetry ? [...plan(executor, group, true)] : [{ ...EVERYTHING, isReduced: false }];
  }

  /** The parts as pieces with estimates of their cost. A part that merges its subproblems is cut only to make it fit. */
  pieces(executor: Executor | undefined, areUnits: boolean): Piece<Term>[] {
    const parts = this.parts(executor);
    if (!executor || parts.length === 0) return [];
    if (this.method === "search") return split(executor, parts, (part) => this.tally.lists(part));
    const [whole, ...fixed] = parts;
    const cuts = (areUnits && this.method === "frontier" && this.chooser?.cuts()) || [whole];
    return [
      ...cuts.map(({ take }) => ({ ...whole, take, cost: 1 / cuts.length })),
      ...fixed.map((part) => ({ ...part, cost: 0.25 })),
    ];
  }

  /** The whole count, on this thread. Even pieces cost a little to make, and are needed only to report progress. */
  run(reports = false): Counts {
    const executor = Executor.at(this.problem);
    const pieces = reports ? this.pieces(executor, false) : this.parts(executor).map((part) => ({ ...part, cost: 1 }));
    const whole = pieces.reduce((sum, piece) => sum + piece.cost, 0);
    const sums: bigint[] = [];
    let done = 0;
    for (const piece of pieces) {
      if (reports) this.problem.budget.fraction = () => (done + piece.cost * this.tally.fraction()) / whole;
      const work = this.tally.of(executor as Executor, piece, this.chooser?.takeTrial(piece));
      let step = work.next();
      while (!step.done) step = work.next();
      addTo(sums, step.value);
      done += piece.cost;
    }
    return this.tally.finish(sums);
  }

  usedOrder(): bigint {
    return orderOf(this.used === "generators" ? someGroup(this.problem, this.generators()) : this.used);
  }
}
