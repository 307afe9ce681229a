import { optimize } from "@puzzle-kit/core";
import { expectAnswer, STOPPED, timeWithin } from "../measure.js";
import { beside, raceCpSat } from "../peers/cp-sat.js";
import { geometricMean, report, reportMemory } from "../report.js";
import type { Settings } from "../settings.js";
import { example } from "./puzzles.js";

/** The optima are from OEIS A075458, A250000 and A003022. */
const PROBLEMS = [
  { name: "queens dominating 10x10", file: "queen-domination", model: "queenDominationModel", n: 10, best: 5 },
  { name: "peaceable queens on 8x8", file: "peaceable-queens", model: "peaceableQueensModel", n: 8, best: 9 },
  { name: "a Golomb ruler of 9 marks", file: "golomb-ruler", model: "golombRulerModel", n: 9, best: 44 },
];

export async function optima(settings: Settings): Promise<void> {
  const limit = 30 * settings.limit;
  const leads: number[] = [];
  let isFinished = true;
  for (const { name, file, model, n, best } of PROBLEMS) {
    if (settings.only && !settings.only.includes(file)) continue;
    const build = (await example(`${file}.js`))[model];
    const [ours, theirs] = await raceCpSat({ ...settings, limit }, file.replace("-", "_"), n, () =>
      timeWithin(limit, (options) => {
        const { status, value } = optimize(build(n), options);
        return status === "stopped" ? STOPPED : value;
      }),
    );
    for (const timing of [ours, theirs]) if (timing && timing.answer !== STOPPED) expectAnswer(timing, best);
    report(`${name}: ${best}, proved best`, beside(ours, theirs));
    if (theirs) leads.push(theirs.seconds / ours.seconds);
    isFinished &&= ours.answer !== STOPPED;
  }
  if (leads.length === PROBLEMS.length) {
    const mean = geometricMean(leads);
    report("the geometric mean of the optima", `**${mean.toFixed(2)}x** CP-SAT`, "ahead", isFinished && mean > 1);
  }
  reportMemory("the optima");
}
