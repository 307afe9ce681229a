import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  checkUniqueness,
  count,
  countClasses,
  type Givens,
  type Model,
  type Puzzle,
  parseInstances,
} from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";
import polyomino from "@puzzle-kit/polyomino";
import starBattle from "@puzzle-kit/star-battle";
import sudoku from "@puzzle-kit/sudoku";
import { expectAnswer, race, rival, type Timing, time, timeCli, weighCli } from "../measure.js";
import * as dancingLinks from "../peers/dancing-links.js";
import { duration, record, report, reportRatio, reportTime, slowest } from "../report.js";
import { CHECKOUT, readData, type Settings } from "../settings.js";

/** Parses, builds each model once and answers every instance: all that a program of its own would have to do. */
export function timeText(
  puzzle: Puzzle,
  text: string,
  answer: (model: Model, options: { givens: Givens | undefined }) => unknown,
  options = {},
): Timing {
  return time(() => {
    const models = new Map<string, Model>();
    return Array.from(parseInstances(puzzle, text, options), ({ spec, givens }) => {
      const model = models.get(JSON.stringify(spec)) ?? puzzle.model(spec);
      models.set(JSON.stringify(spec), model);
      return answer(model, { givens });
    });
  });
}

const verdict = (model: Model, options: { givens: Givens | undefined }): string =>
  checkUniqueness(model, options).verdict;

export function example(name: string): Promise<Record<string, (n: number) => Model>> {
  return import(pathToFileURL(join(CHECKOUT, "docs/examples", name)).href);
}

export async function hardSudokus(settings: Settings): Promise<void> {
  const text = readData(settings, "sudoku/forum-hardest-375.txt");
  const digits: Parameters<typeof timeText>[2] = (model, options) => {
    const { verdict, solutions } = checkUniqueness(model, options);
    return verdict === "unique" ? solutions[0].map((value) => value + 1 - model.domains[0][0]).join("") : verdict;
  };
  const peer = rival(() => time(() => text.trim().split(/\s+/).map(dancingLinks.sudoku)));
  const [ours, theirs] = await race(settings.runs, () => timeText(sudoku, text, digits), peer);
  reportRatio("the 375 hardest Sudokus, proved unique", ours, "dancing-links", theirs, 4);
  for (const [name, expected] of [
    ["impossible", "none"],
    ["slow", "multiple"],
  ]) {
    const puzzle = readData(settings, `sudoku/norvig-${name}.txt`);
    const [timing] = await race(settings.runs, () => timeText(sudoku, puzzle, verdict));
    expectAnswer(timing, expected);
    reportTime(`Norvig's "${name}" Sudoku`, timing, 0.05);
  }
}

export async function pentominoes({ runs }: Settings): Promise<void> {
  const [total, classes, theirs] = await race(
    runs,
    () => timeText(polyomino, "6x10", count),
    () => timeText(polyomino, "6x10", countClasses),
    rival(() => time(() => dancingLinks.pentominoes(6, 10))),
  );
  expectAnswer(classes, 2339);
  reportRatio(
    "pentominoes on 6x10: the slower of 9,356 and 2,339 classes",
    { ...slowest([total, classes]), answer: total.answer },
    "dancing-links",
    theirs,
    25,
  );
}

export async function langford({ runs }: Settings): Promise<void> {
  const { langfordModel } = await example("langford.js");
  const [ours, theirs] = await race(
    runs,
    () => time(() => count(langfordModel(12))),
    rival(() => time(() => dancingLinks.langford(12))),
  );
  reportRatio("Langford 12", ours, "dancing-links", theirs, 5);
}

/** The expected totals are OEIS A002860 and A291187. */
export async function largeGroups({ runs }: Settings): Promise<void> {
  const { latinSquareModel } = await example("latin-square.js");
  const [latin, grids] = await race<Timing>(
    runs,
    () => time(() => count(latinSquareModel(7))),
    () => timeCli("count", "sudoku", "6", "--threads", "1", "--format", "jsonl"),
  );
  expectAnswer(latin, 61479419904000n);
  expectAnswer(grids, 28200960);
  reportTime("Latin squares of order 7", latin, 5);
  reportTime("`count sudoku 6`, whole process", grids, 1);
}

type Expected = Record<string, { n?: number; size?: number; stars?: number; verdict: string }[]>;

export async function blockedQueens(settings: Settings): Promise<void> {
  const expected: Expected = JSON.parse(readData(settings, "queens/expected.json"));
  for (const [sizes, limit] of [
    [[28], 0.1],
    [[48, 50], 3],
    [[56], 20],
  ] as [number[], number][]) {
    const timings: Timing[] = [];
    for (const [file, [{ n = 0, verdict: known }]] of Object.entries(expected)) {
      if (!file.includes("blockedqueens") || !sizes.includes(n)) continue;
      const text = readData(settings, `queens/${file}`);
      const [timing] = await race(settings.runs, () => timeText(nqueens, text, verdict));
      expectAnswer(timing, known);
      timings.push(timing);
    }
    reportTime(
      `blocked queens, n = ${sizes.join(" and ")}, checked: the slowest of ${timings.length}`,
      { ...slowest(timings), answer: timings.map(({ answer }) => answer).join() },
      limit,
    );
  }
}

export async function starBattles(settings: Settings): Promise<void> {
  const expected: Expected = JSON.parse(readData(settings, "starbattle/expected.json"));
  for (const [side, limit] of [
    [10, 0.1],
    [14, 1],
  ]) {
    const timings: Timing[] = [];
    for (const [file, [{ size, stars, verdict: known }]] of Object.entries(expected)) {
      if (size !== side || known !== "unique") continue;
      const text = readData(settings, `starbattle/${file}`);
      const [timing] = await race(settings.runs, () => timeText(starBattle, text, verdict, { stars }));
      expectAnswer(timing, known);
      timings.push(timing);
    }
    reportTime(`Star Battle ${side}x${side}, proved unique: the slowest of ${timings.length}`, slowest(timings), limit);
  }
}

export async function longFile(settings: Settings): Promise<void> {
  const puzzles = readData(settings, "sudoku/17-clue-sample.txt").trim().split(/\s+/);
  const folder = mkdtempSync(join(tmpdir(), "puzzle-kit-bench-"));
  const check = async (length: number): ReturnType<typeof weighCli> => {
    const file = join(folder, `${length}.txt`);
    writeFileSync(file, Array.from({ length }, (_, index) => `${puzzles[index % puzzles.length]}\n`).join(""));
    const timing = await weighCli("check", "sudoku", file, "--format", "jsonl", "--expect", "unique");
    expectAnswer({ ...timing, answer: `${timing.lines}` }, length);
    return timing;
  };
  try {
    const [short, long] = [await check(10_000), await check(100_000)];
    const growth = long.seconds / short.seconds;
    const measured = `${duration(long.seconds)}, ${growth.toFixed(1)} times 10,000; ${long.megabytes.toFixed(0)} MB`;
    const name = "`check sudoku`, a file of 100,000";
    record(name, { ...long, answer: `${long.lines}` });
    report(name, measured, "linear, under 300 MB", growth <= 11 && long.megabytes < 300);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
