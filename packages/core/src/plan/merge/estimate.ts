import { type Random, seeded } from "../../support/random.js";
import type { Bench } from "./bench.js";
import type { Route } from "./blocks.js";
import { dive, ticksPerNode } from "./walk.js";

/** A residual that a random way led to. */
interface Sample {
  readonly live: Int32Array;
  readonly variables: Int32Array;
  /** How many look-ups of the real count it stands for. */
  readonly arrivals: number;
  /** The hash of its canonical form, and the ticks that finding that took. */
  readonly hash: number;
  readonly labelling: number;
}

/** About how many quick forms one residual has. */
const QUICK_FORMS = 32;
/** Random ways that may fail for each one that is wanted. */
const TRIES = 8;
const LUCKY_REPEATS = 4;

/**
 * Estimates the ticks of a count along a route. A sample of residuals is carried from block to block. How often two of
 * them are isomorphic tells how many different ones there are, and each of those is worked on once.
 */
export class Survey {
  ticks = 0;
  private readonly random: Random = seeded(0);
  /** By place in the route: the residuals whose next step is there. */
  private readonly samples: Sample[][];

  constructor(
    private readonly bench: Bench,
    private readonly route: Route,
    private readonly width: number,
  ) {
    this.samples = route.map(() => []);
  }

  /** Yields between samples, with the state as it was. */
  *run(): Generator<undefined> {
    const { state } = this.bench;
    const { depth } = state;
    this.arrive(this.bench.constrained(), 0, 1);
    for (const [place, samples] of this.samples.entries()) {
      if (samples.length === 0) continue;
      const arrivals = samples.reduce((sum, sample) => sum + sample.arrivals, 0);
      const byHash = new Map<number, Sample[]>();
      for (const sample of samples) if (!byHash.get(sample.hash)?.push(sample)) byHash.set(sample.hash, [sample]);
      const kinds = [...byHash.values()];
      const residuals = Math.max(1, Math.min(arrivals, population(kinds.map(({ length }) => length))));
      const labelling = samples.reduce((sum, sample) => sum + sample.labelling, 0) / samples.length;
      this.ticks += labelling * Math.min(arrivals, residuals * QUICK_FORMS);
      let hasWay = false;
      for (let at = 0; at < this.width; at++) {
        try {
          if (this.leave(kinds[at % kinds.length][0], place, residuals / this.width)) hasWay = true;
        } finally {
          state.pop(depth);
        }
        yield;
      }
      if (!hasWay) this.ticks = Infinity;
      samples.length = 0;
    }
  }

  /** Notes the cost of so many look-ups of what the state has left among the variables. */
  private arrive(variables: Int32Array, from: number, arrivals: number): void {
    const { bench } = this;
    const { budget } = bench.state;
    const live = bench.state.live.slice();
    const open = bench.openAmong(variables);
    let mark = budget.work;
    const lap = (): number => {
      const ticks = budget.work - mark;
      mark = budget.work;
      return ticks;
    };
    const isPlain = (part: Int32Array): boolean => {
      const isOver = bench.tryPlainly(part)[0] >= 0;
      this.ticks += arrivals * lap() * +isOver;
      return isOver;
    };
    if (isPlain(open)) return;
    const parts = bench.split(open);
    this.ticks += arrivals * lap();
    for (const part of parts) {
      if (parts.length > 1 && isPlain(part)) continue;
      if (parts.length > 1) bench.residual.draw(part);
      if (!bench.residual.isLabellable || budget.work > bench.workEnd) this.ticks = Infinity;
      if (this.ticks === Infinity) return;
      const hasMore = bench.writeQuickForm();
      this.ticks += arrivals * lap();
      if (hasMore) bench.writeCanonicalForm();
      const sample = { live, variables: part.slice(), arrivals, hash: bench.form.hash, labelling: lap() };
      const next = bench.nextStep(this.route, from);
      lap();
      // Nothing here tells how long unseen variables take to complete.
      if (next) this.samples[next.place].push(sample);
      else this.ticks = Infinity;
    }
  }

  /** Takes a random way from a sample that stands for so many residuals. False if it finds none. The caller pops. */
  private leave({ live, variables }: Sample, place: number, residuals: number): boolean {
    const { bench } = this;
    const { state } = bench;
    const { budget, network } = state;
    const before = budget.work;
    state.push();
    for (let word = 0; word < live.length; word++) {
      for (let bits = state.live[word] & ~live[word]; bits !== 0; bits &= bits - 1)
        state.drop((word << 5) | (31 - Math.clz32(bits & -bits)));
    }
    budget.tick(network.choiceCount >> 2);
    if (state.propagate()) bench.residual.draw(bench.openAmong(variables));
    const step = state.failed ? undefined : bench.nextStep(this.route, place)?.step;
    let hasWay = false;
    if (step && !step.board.failed) {
      const { board, ports } = step;
      bench.findSymmetries(step);
      const symmetries = bench.labeller.indices;
      const setUp = budget.work - before;
      let tries = 1;
      board.push();
      let way = dive(board, step.variables, this.random);
      for (; way.leaves === 0 && tries < TRIES; tries++) {
        board.pop();
        board.push();
        way = dive(board, step.variables, this.random);
      }
      let orbit = 1;
      if (way.leaves > 0) {
        bench.findSymmetries(
          step,
          [...ports.keys()].filter((port) => board.isLive(ports[port])),
        );
        orbit = Math.max(1, Math.exp(logOfProduct(symmetries) - logOfProduct(bench.labeller.indices)));
      }
      const ways = Math.max(1, way.leaves / tries / orbit);
      const { mostListed } = bench.tuning;
      const branches = orbit > mostListed ? step.variables.length * Math.sqrt(ways) : 0;
      const walked = (way.nodes / orbit) * Math.min(orbit, mostListed) * ticksPerNode(step.variables);
      this.ticks += residuals * ((1 + 2 * branches) * setUp + walked);
      hasWay = way.leaves > 0 && step.commit();
      if (hasWay) this.arrive(variables, place + 1, residuals * ways);
    }
    return hasWay;
  }
}

/**
 * Chao's estimate of the kinds in a population, from how often each was drawn. It is raised where repeats are few,
 * since they may be luck; and with none there is no bound.
 */
function population(times: readonly number[]): number {
  const once = times.filter((each) => each === 1).length;
  const twice = times.filter((each) => each === 2).length;
  const repeats = times.reduce((sum, each) => sum + each - 1, 0);
  return times.length + ((once * once) / (twice + 1)) * (1 + LUCKY_REPEATS / repeats);
}

function logOfProduct(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + Math.log(number), 0);
}
