// How a rule is written should not decide how fast it runs.
import {
  type Choice,
  type Constraint,
  claims,
  count,
  defineModel,
  howMany,
  pairwise,
  range,
  sum,
  table,
} from "@puzzle-kit/core";
import { nqueensModel } from "@puzzle-kit/nqueens";
import { expectAnswer, race, STOPPED, time, timeWithin } from "../measure.js";
import { duration, report, shown, slowest } from "../report.js";
import type { Settings } from "../settings.js";

type Spellings = Record<string, () => Constraint[]>;

/** Each row and column of a square of bits holds so many ones. */
function onesInLines(side: number, ones: number): Spellings {
  const lines = range(side).flatMap((a) => [
    range(side).map((b) => a * side + b),
    range(side).map((b) => b * side + a),
  ]);
  const quotas = [{ key: 0, min: ones, max: ones }];
  const isOne = (cell: number): Choice => [cell, 1];
  return {
    claims: () => lines.map((line) => claims(line, (_, bit) => (bit ? [0] : []), { quotas })),
    sum: () => lines.map((line) => sum(line, ones)),
    howMany: () => lines.map((line) => howMany(line.map(isOne), ones)),
  };
}

/** Each of the pairs of variables keeps a rule, which also reads how far apart they are. */
function onPairs(pairs: number[][], size: number, holds: (a: number, b: number, gap: number) => boolean): Spellings {
  const allowed = (gap: number): number[][] =>
    range(size).flatMap((a) => range(size).flatMap((b) => (holds(a, b, gap) ? [[a, b]] : [])));
  return {
    check: () => pairs.map(([i, j]): Constraint => ({ variables: [i, j], check: ([a, b]) => holds(a, b, j - i) })),
    pairwise: () => pairs.map(([i, j]) => pairwise([i, j], ([, a], [, b]) => holds(a, b, j - i))),
    table: () => pairs.map(([i, j]) => table([i, j], allowed(j - i))),
  };
}

/** The totals are OEIS A058527 and A000170, and 28 choose 20. */
export async function spellings({ runs, limit }: Settings): Promise<void> {
  const everyPair = range(13).flatMap((j) => range(j).map((i) => [i, j]));
  const neighbours = range(1, 20).map((j) => [j - 1, j]);
  const cases: [name: string, variables: number, values: number, total: number, Spellings][] = [
    ["6x6 bits, three ones in each line", 36, 2, 297_200, onesInLines(6, 3)],
    [
      "13 queens, a rule for each pair",
      13,
      13,
      73_712,
      onPairs(everyPair, 13, (a, b, gap) => a !== b && Math.abs(a - b) !== gap),
    ],
    ["20 rising values below 28, by a < b", 20, 28, 3_108_105, onPairs(neighbours, 28, (a, b) => a < b)],
  ];
  for (const [name, variables, values, total, ways] of cases) {
    const domains = range(variables).map(() => range(values));
    const sides = Object.values(ways).map(
      (rules) => () => timeWithin(limit, (options) => count(defineModel({ domains, constraints: rules() }), options)),
    );
    const timings = await race(runs, ...sides);
    const finished = timings.filter(({ answer }) => answer !== STOPPED);
    for (const timing of finished) expectAnswer(timing, total);
    const spread = slowest(timings).seconds / Math.min(...timings.map(({ seconds }) => seconds));
    const each = Object.keys(ways).map((way, index) => `\`${way}\` ${shown(timings[index])}`);
    const isFinished = finished.length === timings.length;
    const measured = `${isFinished ? `${spread.toFixed(2)} times apart; ` : ""}${each.join(", ")}`;
    report(`count ${name}`, measured, "within 2 times", isFinished && spread <= 2);
  }
}

/** One count is too short to time, so a run is ten, each on a model of its own. */
export async function wideRule({ runs }: Settings): Promise<void> {
  const extras: Spellings = {
    "that its bounds make true": () => [sum(range(12), { min: 0, max: 12 * 11 })],
    "of all columns, 66": () => [sum(range(12), 66)],
  };
  for (const isSymmetric of [true, false]) {
    const counting = (extra: () => Constraint[]) => () =>
      time(() =>
        range(10).map(() => {
          const { domains, constraints, symmetries } = nqueensModel(12);
          const rules = [...constraints, ...extra()];
          return count(defineModel({ domains, constraints: rules, symmetries: isSymmetric ? symmetries : [] }));
        }),
      );
    const [plain, ...others] = await race(runs, ...[() => [], ...Object.values(extras)].map(counting));
    for (const [index, name] of Object.keys(extras).entries()) {
      expectAnswer(others[index], plain.answer);
      const ratio = others[index].seconds / plain.seconds;
      report(
        `12 queens${isSymmetric ? "" : " without symmetries"}, and a \`sum\` ${name}`,
        `${duration(others[index].seconds / 10)}; ${ratio.toFixed(2)} times plain (${duration(plain.seconds / 10)})`,
        "within 1.3 times",
        ratio <= 1.3,
      );
    }
  }
}
