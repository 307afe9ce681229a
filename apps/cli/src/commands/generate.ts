import type { Difficulty, GenerateProgress, Instance, SearchStoppedError } from "@puzzle-kit/core";
import { generate } from "@puzzle-kit/core";
import { describeAttempts, invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { seedOf } from "../flags.js";
import { quote } from "../io/text.js";
import { EXIT } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { showBoards } from "../show/boards.js";
import { assignment } from "../show/cells.js";
import { statusLine } from "../show/status-line.js";

interface Flags {
  readonly seed?: string;
  readonly count: number;
  readonly difficulty?: Difficulty;
}

export async function run(job: Job<Flags>): Promise<number> {
  const { plugin, flags, output, options } = job;
  const { puzzle } = plugin;
  if (!puzzle.generate) throw invalidInput(`${puzzle.name} cannot generate puzzles: its plugin has no generate hook`);
  const size = readSize(job.operands[0]);
  const seed = seedOf(flags.seed);

  const status = await statusLine();
  let tried = "";
  const onProgress = (progress: GenerateProgress): void => {
    tried = `made ${progress.made} of ${flags.count} in ${describeAttempts(progress)}`;
    status?.show(tried);
  };

  const work = (): void => {
    let made = 0;
    const settings = { ...searchOptions(job), seed, difficulty: flags.difficulty, options, onProgress };
    for (const { instance, text, solution, difficulty } of generate(puzzle, size, settings)) {
      job.deadline.check();
      const notesSeed = made === 0 && flags.seed === undefined;
      if (notesSeed || output.isTerminal) status?.clear();
      if (notesSeed) output.message(`note: --seed ${seed} repeats this run`);
      if (output.isJson) output.item({ puzzle: text, solution: puzzle.view(instance, solution).rows, difficulty });
      else if (output.isTerminal) showPuzzle(job, instance, text, `# ${difficulty}`, made > 0);
      else output.line(made > 0 && text.includes("\n") ? `\n${text}` : text);
      output.flushIfStale();
      if (++made === flags.count) break;
    }
  };
  await interruptible(job.deadline, work)
    .finally(() => status?.clear())
    .catch((error: SearchStoppedError | undefined) => {
      if (error?.reason === "timeout" && tried) output.message(`note: ${tried}`);
      throw error;
    });
  return EXIT.answered;
}

function readSize(text: string): number {
  const size = Number(/^(\d{1,10})(x\1)?$/i.exec(text)?.[1]);
  if (size >= 1) return size;
  throw invalidInput(`the size must be one whole number above 0, but this is ${quote(text)}`);
}

function showPuzzle({ plugin, output }: Job, instance: Instance, text: string, title: string, hasGap: boolean): void {
  output.line(`${hasGap ? "\n" : ""}${title}\n${text}`);
  const view = plugin.puzzle.view(instance, assignment(plugin, instance, instance.givens?.required ?? []));
  if (view.draw) showBoards(output, [view]);
}
