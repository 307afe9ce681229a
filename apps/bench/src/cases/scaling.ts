import {
  allDifferent,
  type Counter,
  defineModel,
  findSolution,
  parseInstances,
  range,
  searchCounter,
} from "@puzzle-kit/core";
import nqueens, { nqueensModel } from "@puzzle-kit/nqueens";
import { race, rival, type Timing, time, weighCli } from "../measure.js";
import { duration, record, report, reportRatio, slowest } from "../report.js";
import type { Settings } from "../settings.js";
import { countQueens } from "./queens.js";

export async function threads({ runs }: Settings): Promise<void> {
  for (const [n, method] of [
    [18, "search"],
    [18, "auto"],
    [19, "auto"],
  ] as const) {
    const alone = () => countQueens(n, method, 1);
    const [two, one, pair] = await race<Timing>(
      runs,
      () => countQueens(n, method, 2),
      alone,
      rival(async () => slowest(await Promise.all([alone(), alone()]))),
    );
    const name = `\`count nqueens ${n} --method ${method}`;
    record(`${name} --threads 1\``, one);
    reportRatio(`${name} --threads 2\``, two, "one thread", one);
    const share = pair.seconds / 2 / two.seconds;
    const measured = `${(100 * share).toFixed(0)}% (two at once take ${duration(pair.seconds)})`;
    const against = "that, against the pace of two one-thread processes";
    if (n === 18) report(against, measured, "95%", share >= 0.95);
    else report(against, measured);
  }
}

/** Times every unit, then deals them out in order, each to whichever worker is free first. */
function simulate(name: string, counter: Counter): void {
  const seconds = Array.from(counter.units(), (unit) => time(() => [...counter.run(unit)].length).seconds);
  const total = seconds.reduce((a, b) => a + b);
  const speedUps = [64, 1024].map((workers) => {
    const busyUntil = new Array<number>(workers).fill(0);
    for (const unit of seconds) busyUntil[busyUntil.indexOf(Math.min(...busyUntil))] += unit;
    return `${(total / Math.max(...busyUntil)).toFixed(0)}x on ${workers}`;
  });
  record(`every unit of ${name}`, { seconds: total, answer: "" });
  report(`simulated workers, ${name}`, `${speedUps.join(", ")}; ${seconds.length} units, ${duration(total)} in all`);
}

export function workers(): void {
  const [instance] = parseInstances(nqueens, "20");
  simulate("20 queens by the colour split", nqueens.counter?.(instance, { classes: false }) as Counter);
  simulate("19 queens by search", searchCounter(nqueensModel(19)));
}

export async function growth({ runs }: Settings): Promise<void> {
  const board = (n: number) => () => weighCli("solve", "nqueens", `${n}`, "--limit", "1", "--format", "line");
  const [small, large] = await race(runs, board(950), board(3000));
  record("one solution for n = 3000, whole process", { ...large, answer: "" });
  const [slower, heavier] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
  const measured = `${slower.toFixed(1)} times the time, ${heavier.toFixed(1)} times the memory (${large.megabytes.toFixed(0)} MB)`;
  report(
    "ten times the squares: one solution for n = 3000 against 950",
    measured,
    "at most 10 times",
    slower <= 10 && heavier <= 10,
  );
  const path = (length: number) => () =>
    time(() => {
      const constraints = range(1, length).map((at) => allDifferent([at - 1, at]));
      return findSolution(defineModel({ domains: range(length).map(() => range(3)), constraints }))?.length;
    });
  const [short, long] = await race(runs, path(20_000), path(200_000));
  record("colouring a path of 200,000", long);
  const ratio = long.seconds / short.seconds;
  report(
    "ten times the depth: colouring a path of 200,000 against 20,000",
    `${ratio.toFixed(1)} times the time (${duration(long.seconds)})`,
    "at most 10 times",
    ratio <= 10,
  );
}
