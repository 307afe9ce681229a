import { optimize, type Solution, type View } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { about, type Entry, instances, showCaveats } from "../io/instances.js";
import type { Output } from "../io/output.js";
import { readInput } from "../io/source.js";
import { Deadline, timedOut } from "../run/deadline.js";
import { EXIT, errorCode } from "../run/failure.js";
import { interruptible, interruptSignal } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { showBoards } from "../show/boards.js";
import { Sheet } from "../show/sheet.js";

/** How long a run that was cut short has for drawing and writing its best solution. */
const LAST_RESULT_SECONDS = 2;

/** What is known of one instance. Its status is "stopped" until its search has ended. */
interface Standing {
  readonly entry: Entry;
  readonly status: ReturnType<typeof optimize>["status"];
  readonly solution?: Solution | undefined;
  readonly value?: number | undefined;
}

export async function run(job: Job): Promise<number> {
  const { plugin, output, deadline } = job;
  const source = await readInput(job.operands[0], deadline);
  const signal = interruptSignal();
  const sheet = new Sheet();
  // Ctrl-C breaks into the search, which then returns nothing. So the best so far is kept out here.
  let unwritten: Standing | undefined;

  const writeStanding = (): void => {
    const standing = unwritten;
    if (!standing) return;
    const view = standing.solution && plugin.puzzle.view(standing.entry.instance, standing.solution);
    unwritten = undefined;
    write(output, sheet, standing, view);
    if (standing.status === "none") showCaveats(job, standing.entry);
  };

  try {
    await interruptible(deadline, () => {
      signal.throwIfAborted();
      for (const entry of instances(job, source)) {
        search(job, entry, (standing) => {
          unwritten = standing;
        });
        writeStanding();
      }
    });
  } catch (error) {
    if (errorCode(error) !== "STOPPED") unwritten = undefined;
    await interruptible(new Deadline(LAST_RESULT_SECONDS), () => {
      writeStanding();
      writeSheet(output, sheet);
    }).catch(() => {}); // The first failure is the one to report.
    throw error;
  }
  if (output.format === "svg") await interruptible(deadline, () => writeSheet(output, sheet));
  return EXIT.answered;
}

/** Tells `keep` of each change in the instance's standing. Throws `STOPPED` unless the last is proved. */
function search(job: Job, entry: Entry, keep: (standing: Standing) => void): void {
  const { plugin, output } = job;
  keep({ entry, status: "stopped" });
  const model = plugin.model(entry.instance.spec);
  if (!model.objective) {
    throw invalidInput(
      `"${plugin.puzzle.name}" has nothing to optimize, as its model has no objective; solve lists its solutions`,
    );
  }
  const start = performance.now();
  const result = optimize(model, {
    ...searchOptions(job, entry.instance.givens),
    onImprove(solution, value) {
      keep({ entry, status: "stopped", solution, value });
      const seconds = ((performance.now() - start) / 1000).toFixed(2);
      if (process.stderr.isTTY) output.message(about(entry, `found ${value} after ${seconds} s`));
    },
  });
  if (result.status === "stopped") throw timedOut();
  keep({ entry, ...result });
}

function write(output: Output, sheet: Sheet, { entry, status, value }: Standing, view: View | undefined): void {
  if (output.isJson) {
    output.item({ instance: entry.label, status, value: value ?? null, solution: view?.rows ?? null });
  } else if (!view) {
    const text = about(entry, status === "none" ? "no solutions" : "stopped before any solution was found");
    if (output.format === "text" && status === "none") output.line(text);
    else output.message(text);
  } else {
    const title = about(entry, status === "optimal" ? `optimal: ${value}` : `best so far, unproved: ${value}`);
    if (output.format === "text") {
      output.line(title);
      showBoards(output, [view]);
      return;
    }
    if (output.format === "svg") sheet.add(view, title);
    else output.line(view.line ?? view.rows.join("/"));
    // These formats have no place for the value where a person would see it.
    output.message(title);
  }
}

function writeSheet(output: Output, sheet: Sheet): void {
  const svg = sheet.toSvg();
  if (svg) output.line(svg);
}
