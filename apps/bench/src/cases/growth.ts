// Models on which a careless engine does quadratic work.
import {
  allDifferent,
  count,
  countClasses,
  defineModel,
  hints,
  type Model,
  range,
  type SearchOptions,
  SearchStoppedError,
  solutions,
  sum,
  table,
} from "@puzzle-kit/core";
import { expectAnswer, race, STOPPED, time, timeWithin } from "../measure.js";
import { duration, report, shown } from "../report.js";
import type { Settings } from "../settings.js";

interface Family {
  readonly name: string;
  /** The larger size; the smaller is a tenth of it. */
  readonly size: number;
  model(size: number): Model;
  /** Asks the model its question, and says whether the answer is right. */
  isRight(model: Model, size: number, options: SearchOptions): boolean;
}

const bits = (n: number): number[][] => range(n).map(() => [0, 1]);
const countsItsSize: Family["isRight"] = (model, size, options) => count(model, options) === BigInt(size);

/** Scattered rows of four values below 100. The multiplier is coprime to 10, so none repeats. */
function rows(length: number): number[][] {
  return range(length).map((row) => [1, 1e2, 1e4, 1e6].map((unit) => Math.floor((row * 61_803_399) / unit) % 100));
}

function lengthOf(items: Iterable<unknown>): number {
  let length = 0;
  for (const _ of items) length++;
  return length;
}

const FAMILIES: Family[] = [
  {
    name: "count a four-column `table` of n rows",
    size: 10_000,
    model: (n) => defineModel({ domains: range(4).map(() => range(100)), constraints: [table(range(4), rows(n))] }),
    isRight: countsItsSize,
  },
  {
    name: "count x + y = n - 1",
    size: 10_000,
    model: (n) => defineModel({ domains: [range(n), range(n)], constraints: [sum([0, 1], n - 1)] }),
    isRight: countsItsSize,
  },
  {
    name: "list a free variable of n values",
    size: 40_000,
    model: (n) => defineModel({ domains: [range(n)], constraints: [] }),
    isRight: (model, n, options) => lengthOf(solutions(model, options)) === n,
  },
  {
    name: "count exactly one of n bits",
    size: 20_000,
    model: (n) => defineModel({ domains: bits(n), constraints: [sum(range(n), 1)] }),
    isRight: countsItsSize,
  },
  {
    name: "count n free bits",
    size: 1_000_000,
    model: (n) => defineModel({ domains: bits(n), constraints: [] }),
    isRight: (model, n, options) => count(model, options) === 1n << BigInt(n),
  },
  {
    name: "classes of an alternating ring of n bits",
    size: 2000,
    model: (n) =>
      defineModel({
        domains: bits(n),
        constraints: range(n).map((at) => allDifferent([at, (at + 1) % n])),
        symmetries: [(at, bit) => [(at + 1) % n, bit]],
      }),
    isRight: (model, _, options) => countClasses(model, options) === 1n,
  },
  {
    name: "every hint of a forced chain of n",
    size: 40_000,
    model: (n) => defineModel({ domains: bits(n), constraints: range(1, n).map((at) => allDifferent([at - 1, at])) }),
    isRight: (model, n, options) => lengthOf(hints(model, { ...options, givens: { required: [[0, 0]] } })) === n - 1,
  },
  {
    name: "count two tables of n rows",
    size: 80_000,
    model: (n) =>
      defineModel({
        domains: range(4).map(() => range(100)),
        constraints: [table(range(4), rows(n)), table(range(4), rows(1.5 * n).slice(n / 2))],
      }),
    isRight: (model, n, options) => count(model, options) === BigInt(n / 2),
  },
];

export async function needlessGrowth({ runs, limit }: Settings): Promise<void> {
  for (const { name, size, model, isRight } of FAMILIES) {
    const at = (n: number) => () => timeWithin(limit, (options) => isRight(model(n), n, options));
    const [small, large] = await race(runs, at(size / 10), at(size));
    for (const timing of [small, large]) if (timing.answer !== STOPPED) expectAnswer(timing, true);
    const ratio = large.seconds / small.seconds;
    const isFinished = large.answer !== STOPPED;
    report(
      `${name}: n = ${size.toLocaleString("en")} against a tenth`,
      `${isFinished ? `${ratio.toFixed(1)} times the time; ` : ""}${shown(large)} against ${shown(small)}`,
      "at most 15 times",
      isFinished && ratio <= 15,
    );
  }
}

const TIMEOUTS_MS = [1, 10, 25, 50, 100, 250, 500, 1000, 2000, 4000];

/** Each timeout gets a model that was never compiled. They rise until the search finishes, and the worst counts. */
export function timeouts({ limit }: Settings): void {
  for (const { name, size, model, isRight } of FAMILIES) {
    let worst = { late: 0, timeoutMs: TIMEOUTS_MS[0] };
    let stops = 0;
    for (const timeoutMs of TIMEOUTS_MS.filter((each) => each <= limit * 1000)) {
      const fresh = model(size);
      const timing = time(() => {
        try {
          return isRight(fresh, size, { timeoutMs });
        } catch (error) {
          if (error instanceof SearchStoppedError) return STOPPED;
          throw error;
        }
      });
      const late = timing.seconds - timeoutMs / 1000;
      if (late > worst.late) worst = { late, timeoutMs };
      if (timing.answer !== STOPPED) {
        expectAnswer(timing, true);
        break;
      }
      stops++;
    }
    report(
      `\`timeoutMs\`: ${name}, n = ${size.toLocaleString("en")}`,
      `at worst ${duration(worst.late)} late, at ${worst.timeoutMs} ms; stopped ${stops} times`,
      "within 100 ms",
      worst.late <= 0.1,
    );
  }
}
