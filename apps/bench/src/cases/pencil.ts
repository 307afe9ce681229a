// Published puzzles, solved and proved unique beside CP-SAT. An answer is "none", "multiple", or the only solution.
import { checkUniqueness, type Model, range, type SearchOptions, type Solution } from "@puzzle-kit/core";
import starBattle from "@puzzle-kit/star-battle";
import { type Entry, readEntries, sampleOf } from "../data-set.js";
import { GENRES, NOT_UNIQUE, shaded } from "../genres.js";
import { STOPPED, type Timing, timeWithin } from "../measure.js";
import { beside, raceCpSat } from "../peers/cp-sat.js";
import { geometricMean, report, reportMemory, shown, slowest } from "../report.js";
import { BenchError, type Settings } from "../settings.js";

interface Result {
  readonly id: string;
  readonly ours: Timing;
  readonly theirs: Timing | undefined;
}

/** What a genre's process tells the main one: CP-SAT's total time over ours. */
export interface Lead {
  readonly lead: number;
}

function decide(model: Model, options: SearchOptions, shape: (solution: Solution) => number[]): string | number[] {
  const { verdict, solutions } = checkUniqueness(model, options);
  return verdict === "unique" ? shape(solutions[0]) : verdict;
}

/** Checks that those who answered agree. */
function settle({ verbose }: Settings, name: string, result: Result, published: string | undefined): Result {
  const { id, ours, theirs } = result;
  if (verbose) report(`${name} ${id}`, beside(ours, theirs));
  const answers = Object.entries({ "puzzle-kit": ours.answer, "CP-SAT": theirs?.answer, "the data set": published });
  const given = answers.filter(([, answer]) => answer !== undefined && answer !== STOPPED);
  if (given.every(([, answer]) => answer === given[0][1])) return result;
  throw new BenchError(`the answers to ${id} differ:${given.map(([who, answer]) => `\n${who}: ${answer}`).join("")}`);
}

const picked = ({ only }: Settings, entries: Entry[], otherwise: Entry[]): Entry[] => {
  const found = only ? entries.filter(({ id }) => only.includes(id)) : otherwise;
  if (found.length === 0) throw new BenchError(`no puzzle has the id ${only?.join(" or ")}`);
  return found;
};
const total = (timings: Timing[]): Timing => ({
  seconds: timings.reduce((sum, { seconds }) => sum + seconds, 0),
  answer: "",
});
const leadOf = ({ ours, theirs }: Omit<Result, "id">): number => (theirs?.seconds ?? Number.NaN) / ours.seconds;

function reportTotals(name: string, results: Result[], isTarget: boolean): number | undefined {
  const ours = total(results.map((result) => result.ours));
  const theirs = results.every((result) => result.theirs)
    ? total(results.map((result) => result.theirs as Timing))
    : undefined;
  const lead = theirs && leadOf({ ours, theirs });
  const mean = theirs ? `; ${geometricMean(results.map(leadOf)).toFixed(2)}x in the puzzles' geometric mean` : "";
  const isMet = isTarget && lead !== undefined ? lead > 1 : undefined;
  report(`${name}: ${results.length} puzzles, in all`, beside(ours, theirs) + mean, isTarget ? "ahead" : "", isMet);
  return lead;
}

function reportTimeOuts(name: string, results: Result[], { limit }: Settings): void {
  const late = (side: "ours" | "theirs"): string[] =>
    results.filter((each) => each[side]?.answer === STOPPED).map(({ id }) => id);
  const listed = (ids: string[]): string => ids.join(", ") || "none";
  const peer = results.some(({ theirs }) => theirs) ? `; CP-SAT: ${listed(late("theirs"))}` : "";
  const excused = name === "Nurikabe" ? "50x50" : undefined;
  const isMet = late("ours").every((id) => excused && id.endsWith(excused));
  report(
    `${name}: out of time at ${limit} s`,
    listed(late("ours")) + peer,
    excused ? `only the ${excused}` : "none",
    isMet,
  );
}

export async function pencil(kind: string, settings: Settings): Promise<void> {
  const { folder, read, values } = GENRES[kind];
  const entries = readEntries(settings, folder);
  const results: Result[] = [];
  for (const entry of picked(settings, entries, sampleOf(entries))) {
    const { spec, model } = read(entry);
    const [ours, theirs] = await raceCpSat(settings, kind, spec, () =>
      timeWithin(settings.limit, (options) => {
        const built = model();
        // These models number their hidden variables last.
        return decide(built, options, (solution) => solution.slice(0, solution.length - (built.hidden?.length ?? 0)));
      }),
    );
    const solution = entry.solution.length > 0 ? String(values(entry)) : undefined;
    const published = NOT_UNIQUE.includes(`${folder} ${entry.id}`) ? "multiple" : solution;
    results.push(settle(settings, folder, { id: entry.id, ours, theirs }, published));
  }
  const lead = reportTotals(folder, results, true);
  reportTimeOuts(folder, results, settings);
  reportMemory(folder);
  if (lead !== undefined) process.send?.({ lead } satisfies Lead);
}

export function reportLeads(leads: readonly Lead[]): void {
  if (leads.length < 2) return;
  const mean = geometricMean(leads.map(({ lead }) => lead));
  report(`the geometric mean of ${leads.length} genres' totals`, `**${mean.toFixed(2)}x** CP-SAT`, "3x", mean >= 3);
}

/** Cells marked `@` or `#` are in no region and hold no star. The plugin gets them as givens, in its first region. */
export async function publishedStarBattles(settings: Settings): Promise<void> {
  const entries = readEntries(settings, "Starbattle");
  const results: Result[] = [];
  for (const entry of picked(settings, entries, entries)) {
    const {
      id,
      height: size,
      extras: [stars],
    } = entry;
    const words = entry.lines.flat();
    const labels = [...new Set(words)].filter((word) => word !== "@" && word !== "#");
    const regions = words.map((word) => labels.indexOf(word));
    const spec = { size, stars, labels, regions: regions.map((region) => Math.max(region, 0)) };
    const starIn = (cell: number): [number, number] =>
      stars === 1 ? [Math.floor(cell / size), cell % size] : [cell, 1];
    const cells = range(size * size);
    const givens = { forbidden: cells.filter((cell) => regions[cell] < 0).map(starIn) };
    const starred = (solution: Solution): number[] =>
      cells.map(starIn).map(([at, value]) => Number(solution[at] === value));
    const [ours, theirs] = await raceCpSat(settings, "star_battle", { size, stars, regions }, () =>
      timeWithin(settings.limit, (options) => decide(starBattle.model(spec), { ...options, givens }, starred)),
    );
    const solution = entry.solution.length > 0 ? String(shaded(entry)) : undefined;
    const published = NOT_UNIQUE.includes(`Starbattle ${id}`) ? "multiple" : solution;
    results.push(settle(settings, "Star Battle", { id, ours, theirs }, published));
  }
  if (reportTotals("Star Battle", results, false) === undefined) {
    const { id, ...timing } = slowest(results.map(({ id, ours }) => ({ id, ...ours })));
    report(`Star Battle: the slowest, ${id}`, shown(timing));
  } else {
    const worst = results.reduce((a, b) => (leadOf(b) < leadOf(a) ? b : a));
    const misses = results.filter((each) => each.ours.answer === STOPPED || leadOf(each) < 0.5).length;
    const measured = `${beside(worst.ours, worst.theirs)}; ${misses} miss the target`;
    report(`Star Battle: the worst ratio, ${worst.id}`, measured, "each within 2 times", misses === 0);
  }
  reportTimeOuts("Star Battle", results, settings);
  reportMemory("Star Battle");
}
