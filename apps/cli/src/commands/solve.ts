import { sample, solutions, type View } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { seedOf } from "../flags.js";
import { about, describeEntry, type Entry, instances, showCaveats } from "../io/instances.js";
import type { Output } from "../io/output.js";
import { readInput } from "../io/source.js";
import { plural } from "../io/text.js";
import { commandFlag } from "../plugin/flags.js";
import { EXIT } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { noteSampling, restsOnSampling } from "../run/sampling.js";
import { searchOptions } from "../run/search.js";

interface Flags {
  readonly limit?: number;
  readonly upToSymmetry?: boolean;
  readonly provedOnly?: boolean;
  readonly order: "any" | "lexicographic";
  readonly sample?: number;
  readonly seed?: string;
  readonly maxMemory?: number;
}

/** How many solutions a person is shown without asking for more. */
const ENOUGH_TO_LOOK_AT = 100;

/** Writes solutions in one format. */
interface Writer {
  /** Takes an instance's `position`th solution, counted from 1. */
  write(view: View, entry: Entry, position: number): void;
  end?(): void;
  /** For a format that is looked at: how to get the solutions that it leaves out. */
  readonly advice?: string;
}

export async function run(job: Job<Flags>): Promise<number> {
  const { flags, output } = job;
  const flag = (name: string): string => commandFlag("solve", name, job.plugin.puzzle);
  if (flags.sample === undefined && (flags.seed ?? flags.maxMemory) !== undefined) {
    const stray = flag(flags.seed === undefined ? "max-memory" : "seed");
    throw invalidInput(`${stray} is for drawing at random: add ${flag("sample")} K`);
  }
  const seed = seedOf(flags.seed);
  const source = await readInput(job.operands[0], job.deadline);
  const writer = await createWriter(output);
  await interruptible(job.deadline, () => {
    let room = writer.advice && flags.limit === undefined ? ENOUGH_TO_LOOK_AT : Number.POSITIVE_INFINITY;
    let drawnFrom = 0;
    try {
      for (const entry of instances(job, source)) {
        if (flags.sample !== undefined) {
          if (flags.seed === undefined && drawnFrom === 0)
            output.message(`note: ${flag("seed")} ${seed} repeats this run`);
          // With one seed for all, the draws from like instances would be alike.
          writeSample(job, entry, writer, drawnFrom++ === 0 ? seed : `${seed}/${drawnFrom}`);
          continue;
        }
        room -= solve(job, entry, writer, room);
        if (room < 0) return output.message(`Stopped after ${ENOUGH_TO_LOOK_AT} solutions. ${writer.advice}`);
      }
    } finally {
      writer.end?.();
    }
  });
  return EXIT.answered;
}

/** Writes up to `room` solutions. Gives the number found, which is one more than `room` if some were left out. */
function solve(job: Job<Flags>, entry: Entry, writer: Writer, room: number): number {
  const { plugin, output } = job;
  const { limit, upToSymmetry, provedOnly, order } = job.flags;
  const { instance } = entry;
  const options = { ...searchOptions(job, instance.givens), limit, upToSymmetry, order };
  const model = plugin.model(instance.spec);
  const noteBasis = (): void => {
    if (!provedOnly && (upToSymmetry || order === "any") && restsOnSampling(model)) noteSampling(output);
  };
  let found = 0;
  for (const solution of solutions(model, options)) {
    // At the start, since a long list may never be read to its end.
    if (found === 0) noteBasis();
    if (++found > room) break;
    job.deadline.check();
    writer.write(plugin.puzzle.view(instance, solution), entry, found);
  }
  if (limit === 0) return found;
  if (found === 0) noteBasis();
  if (found === 0) output.message(about(entry, "no solutions"));
  else if (output.isTerminal && output.format === "text" && found <= room && found !== limit) {
    output.message(about(entry, `${plural(found, "solution")}${upToSymmetry ? ", up to symmetry" : ""}`));
  }
  if (found !== 1) showCaveats(job, entry);
  return found;
}

function writeSample(job: Job<Flags>, entry: Entry, writer: Writer, seed: number | string): void {
  const { plugin, flags, output } = job;
  const { instance } = entry;
  if (flags.sample === 0) return;
  const options = { ...searchOptions(job, instance.givens), seed, maxMemoryMb: flags.maxMemory };
  let drawn = 0;
  for (const solution of sample(plugin.model(instance.spec), options)) {
    job.deadline.check();
    writer.write(plugin.puzzle.view(instance, solution), entry, ++drawn);
    if (drawn === flags.sample) return;
  }
  output.message(about(entry, "no solutions"));
  showCaveats(job, entry);
}

async function createWriter(output: Output): Promise<Writer> {
  if (output.isJson) return { write: (view) => output.item(view.rows) };
  if (output.format === "line") return { write: (view) => output.line(view.line ?? view.rows.join("/")) };
  if (output.format === "svg") return svgWriter(output);
  if (!output.isTerminal) return { write: textWriter(output, (view) => output.line(view.rows.join("\n"))) };
  const { showBoards } = await import("../show/boards.js");
  return {
    write: textWriter(output, (view) => showBoards(output, [view])),
    advice: "For more, give --limit; for all, use --format line, or send the output to a file or a pipe.",
  };
}

function textWriter(output: Output, show: (view: View) => void): Writer["write"] {
  let isFirst = true;
  return (view, entry, position) => {
    if (!isFirst) output.line("");
    isFirst = false;
    if (position === 1 && !entry.isAlone) output.line(`# ${describeEntry(entry)}`);
    show(view);
  };
}

async function svgWriter(output: Output): Promise<Writer> {
  const sheet = new (await import("../show/sheet.js")).Sheet();
  return {
    write: (view, entry, position) => sheet.add(view, about(entry, `solution ${position}`)),
    end() {
      const svg = sheet.toSvg();
      if (svg) output.line(svg);
    },
    advice: "For more, give --limit.",
  };
}
