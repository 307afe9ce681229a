// Counts of plain models that are far too large to list. Each total's source is its number in the OEIS.
import { join } from "node:path";
import { count, type Model } from "@puzzle-kit/core";
import { nqueensModel } from "@puzzle-kit/nqueens";
import { expectAnswer, race, STOPPED, type Timing, time, timeProcess, timeWithin, weighCli } from "../measure.js";
import * as dense from "../peers/profiles/dense.js";
import * as hashed from "../peers/profiles/hashed.js";
import * as plain from "../plain-models.js";
import { duration, report, reportMemory, shown } from "../report.js";
import { ROOT, type Settings } from "../settings.js";
import { example } from "./puzzles.js";

const MOST_MEGABYTES = 2048;
/** How many times `--limit` the longest counts get. */
const LONG = 30;
const ARRANGEMENTS = [
  ["", plain.asWritten],
  [", shuffled", plain.shuffled],
] as const;
const DOMINOES = ["--pieces", "##", "--unlimited"];

function reportWithin(name: string, ours: Timing, peerName: string, peer: Timing, factor: number): void {
  const isStopped = ours.answer === STOPPED;
  if (!isStopped) expectAnswer(ours, peer.answer);
  const ratio = ours.seconds / peer.seconds;
  const measured = `${shown(ours)}; ${isStopped ? "over " : ""}**${ratio.toFixed(2)}** times ${peerName} (${duration(peer.seconds)})`;
  report(name, measured, `within ${factor} times`, !isStopped && ratio <= factor);
}

interface Contest {
  readonly name: string;
  readonly total: bigint;
  model(arrange: plain.Arrange): Model;
  readonly peerName: string;
  peer(): bigint;
  readonly factor: number;
}

/** Building the model is part of our time. */
async function contest(
  { runs, limit }: Settings,
  { name, total, model, peerName, peer, factor }: Contest,
): Promise<void> {
  const sides = ARRANGEMENTS.map(
    ([, arrange]) =>
      () =>
        timeWithin(limit, (options) => count(model(arrange), options)),
  );
  const [theirs, ...ours] = await race(runs, () => time(peer), ...sides);
  expectAnswer(theirs, total);
  for (const [index, [how]] of ARRANGEMENTS.entries()) reportWithin(name + how, ours[index], peerName, theirs, factor);
  reportMemory(name, MOST_MEGABYTES);
}

function countByCommand(limit: number, ...words: string[]): ReturnType<typeof weighCli> {
  return weighCli("count", ...words, "--timeout", `${limit}`, "--threads", "1", "--format", "jsonl");
}

async function reportCommand(name: string, limit: number, total: bigint, ...words: string[]): Promise<void> {
  const timing = await countByCommand(limit, ...words);
  if (timing.answer !== STOPPED) expectAnswer(timing, total);
  const isMet = timing.answer !== STOPPED && timing.megabytes < MOST_MEGABYTES;
  report(`${name}, whole process`, `${shown(timing)}, ${timing.megabytes.toFixed(0)} MB`, "finishes", isMet);
}

/** A004003. */
export async function dominoes(settings: Settings): Promise<void> {
  const peerName = "a profile count";
  const [ours, theirs] = await race(
    settings.runs,
    () => countByCommand(settings.limit, "polyomino", "16x16", ...DOMINOES),
    () => timeProcess(process.execPath, [join(ROOT, "apps/bench/dist/dominoes.js"), "16"]),
  );
  const name = "dominoes on 16x16 by `count polyomino`";
  reportWithin(`${name}, whole process`, ours, peerName, theirs, 5);
  reportMemory(name, MOST_MEGABYTES, ours.megabytes);
  const rooms = new Array(6).fill("######.######.######").join("/");
  await reportCommand("dominoes in three 6x6 rooms", settings.limit, 6728n ** 3n, "polyomino", rooms, ...DOMINOES);
  await contest(settings, {
    name: "dominoes on 16x16",
    total: 2444888770250892795802079170816n,
    model: (arrange) => plain.dominoModel(16, arrange),
    peerName,
    peer: () => dense.dominoes(16),
    factor: 5,
  });
}

/** Three times the diagonal of A078099. */
export async function colourings(settings: Settings): Promise<void> {
  const total = 198475392061658571459051861720n;
  await contest(settings, {
    name: "three-colourings of the 12x12 grid",
    total,
    model: (arrange) => plain.colouringModel(12, arrange),
    peerName: "a profile count",
    peer: () => hashed.colourings(12),
    factor: 5,
  });
  const [bySteps] = await race(settings.runs, () => time(() => dense.colouringsBySteps(12)));
  expectAnswer(bySteps, total);
  report("the same total from the six-vertex model, which holds for three colours alone", duration(bySteps.seconds));
}

/** A003763. */
export function loops(settings: Settings): Promise<void> {
  return contest(settings, {
    name: "loops through every point of the 12x12 grid",
    total: 1076226888605605706n,
    model: (arrange) => plain.loopModel(12, arrange),
    peerName: "a profile count",
    peer: () => hashed.loops(12),
    factor: 20,
  });
}

/** A002860. */
export async function latin7(settings: Settings): Promise<void> {
  const { latinSquareModel } = await example("latin-square.js");
  await contest(settings, {
    name: "Latin squares of order 7, no symmetry declared",
    total: 61479419904000n,
    model: (arrange) => plain.latinModel(7, arrange),
    peerName: "the declared model",
    peer: () => count(latinSquareModel(7)),
    factor: 10,
  });
}

export function latin8({ limit }: Settings): void {
  const name = "Latin squares of order 8, no symmetry declared";
  for (const [how, arrange] of ARRANGEMENTS) {
    const timing = timeWithin(LONG * limit, (options) => count(plain.latinModel(8, arrange), options));
    if (timing.answer !== STOPPED) expectAnswer(timing, 108776032459082956800n);
    report(name + how, shown(timing), "under 60 s", timing.answer !== STOPPED && timing.seconds < 60);
  }
  reportMemory(name, MOST_MEGABYTES);
}

/** A000170. */
export function queens(settings: Settings): Promise<void> {
  return contest(settings, {
    name: "14 queens, no symmetry declared",
    total: 365596n,
    model: (arrange) => plain.queensModel(14, arrange),
    peerName: "the declared model",
    peer: () => count(nqueensModel(14)),
    factor: 1.5,
  });
}

/** A291187. */
export function sudoku8({ limit }: Settings): Promise<void> {
  return reportCommand("`count sudoku 8`", LONG * limit, 29136487207403520n, "sudoku", "8");
}

/** A107739. */
export function sudoku9({ limit }: Settings): Promise<void> {
  return reportCommand("`count sudoku 9`", LONG * limit, 6670903752021072936960n, "sudoku", "9");
}
