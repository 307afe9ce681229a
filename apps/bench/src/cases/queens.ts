import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { isSolution, range, solutions } from "@puzzle-kit/core";
import { nqueensModel, solveNQueens } from "@puzzle-kit/nqueens";
import {
  expectAnswer,
  type ProcessTiming,
  race,
  rival,
  type Timing,
  time,
  timeCli,
  timeProcess,
  weighCli,
} from "../measure.js";
import * as dancingLinks from "../peers/dancing-links.js";
import { duration, record, report, reportRatio, reportTime, slowest } from "../report.js";
import { IS_TRIAL, ROOT, type Settings, Skipped } from "../settings.js";

export function countQueens(n: number, method: string, threads = 1): Promise<ProcessTiming> {
  return timeCli("count", "nqueens", `${n}`, "--method", method, "--threads", `${threads}`, "--format", "jsonl");
}

export async function baseline({ runs }: Settings): Promise<void> {
  const program = join(ROOT, "apps/bench/dist/baseline");
  const compiler = spawnSync("cc", ["-O3", "-march=native", join(ROOT, "apps/bench/baseline.c"), "-o", program]);
  if (compiler.status !== 0 && !IS_TRIAL) throw new Skipped("the C baseline needs a compiler named cc");
  const sides = [
    rival(() => timeProcess(program, ["17"])),
    () => countQueens(17, "auto"),
    () => countQueens(17, "search"),
  ];
  const [c, split, search] = await race<Timing>(runs, ...sides);
  reportRatio("`count nqueens 17`, whole process", split, "C", c, 35);
  reportRatio("`count nqueens 17 --method search`, whole process", search, "C", c, 15);
}

export async function peer({ runs, peer: command }: Settings): Promise<void> {
  for (const n of command ? [17, 18, 19] : [19]) {
    const theirs = command ? [rival(() => timeProcess(`${command} ${n}`, [], true))] : [];
    const [ours, other] = await race<Timing>(runs, () => countQueens(n, "auto"), ...theirs);
    const name = `\`count nqueens ${n}\`, whole process`;
    if (other) reportRatio(name, ours, "the peer", other, n === 19 ? 1.5 : undefined);
    else {
      record(name, ours);
      report(name, `${duration(ours.seconds)}; no --peer`);
    }
  }
}

export async function listing({ runs }: Settings): Promise<void> {
  const [ours, theirs] = await race(
    runs,
    () => time(() => solveNQueens(14).length),
    rival(() => time(() => dancingLinks.queens(14))),
  );
  reportRatio("`solveNQueens(14)`, all boards built", ours, "dancing-links", theirs, 3);
}

export async function streaming(): Promise<void> {
  const { seconds, lines, megabytes } = await weighCli("solve", "nqueens", "16", "--format", "line");
  expectAnswer(await countQueens(16, "auto"), lines);
  const measured = `${megabytes.toFixed(0)} MB, ${duration(seconds)}`;
  const name = "`solve nqueens 16 --format line` into a pipe";
  record(name, { seconds, answer: `${lines}` });
  report(name, measured, "under 200 MB", megabytes < 200);
}

export async function firstSolutions({ runs }: Settings): Promise<void> {
  const timings: (Timing & { n: number })[] = [];
  for (const n of range(8, 201)) {
    let found: number[][] = [];
    const [timing] = await race(runs, () =>
      time(() => {
        found = [...solutions(nqueensModel(n), { limit: 10 })];
        return found.length;
      }),
    );
    expectAnswer(timing, new Set(found.filter((solution) => isSolution(nqueensModel(n), solution)).map(String)).size);
    timings.push({ ...timing, n });
  }
  reportTime(`ten solutions for each n from 8 to 200: the slowest, n = ${slowest(timings).n}`, slowest(timings), 0.1);
  const [{ seconds, megabytes }] = await race(runs, () =>
    weighCli("solve", "nqueens", "1000", "--limit", "1", "--format", "line"),
  );
  const measured = `${duration(seconds)}, ${megabytes.toFixed(0)} MB`;
  const name = "one solution for n = 1000, whole process";
  record(name, { seconds, answer: "" });
  report(name, measured, "under 1 s and 250 MB", seconds < 1 && megabytes < 250);
}

export async function startUp({ runs }: Settings): Promise<void> {
  const [ours, bare] = await race(
    7 * runs,
    () => timeCli("solve", "nqueens", "8"),
    () => timeProcess(process.execPath, ["-e", "0"]),
  );
  const ratio = ours.seconds / bare.seconds;
  const measured = `${duration(ours.seconds)}; ${ratio.toFixed(2)} times a bare Node (${duration(bare.seconds)})`;
  const name = "`solve nqueens 8`, whole process";
  record(name, { ...ours, answer: `${ours.lines}` });
  report(name, measured, "within 3 times", ratio <= 3);
}
