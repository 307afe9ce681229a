import { checkUniqueness, type View } from "@puzzle-kit/core";
import type { Job } from "../command.js";
import { about, type Entry, instances, showCaveats } from "../io/instances.js";
import { readInput } from "../io/source.js";
import { plural } from "../io/text.js";
import { EXIT } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { showBoards } from "../show/boards.js";
import { Explainer } from "./why-not.js";

type Verdict = ReturnType<typeof checkUniqueness>["verdict"];

export async function run(job: Job<{ readonly expect?: Verdict }>): Promise<number> {
  const source = await readInput(job.operands[0], job.deadline);
  const tally = { unique: 0, multiple: 0, none: 0 };
  const explainer = new Explainer(job);
  await interruptible(job.deadline, () => {
    for (const entry of instances(job, source)) tally[check(job, entry, explainer)]++;
  });

  const { output, flags } = job;
  const total = tally.unique + tally.multiple + tally.none;
  if (total > 1 && output.isTerminal) {
    output.message(
      `${plural(total, "instance")}: ${tally.unique} unique, ${tally.multiple} multiple, ${tally.none} none`,
    );
  }
  if (explainer.unexplained > 0) {
    output.message(`note: ${plural(explainer.unexplained, "verdict")} would take too long to explain`);
  }
  if (flags.expect === undefined || tally[flags.expect] === total) return EXIT.answered;
  output.message(`not ${flags.expect}: ${total - tally[flags.expect]} of ${plural(total, "instance")}`);
  return EXIT.wrong;
}

function check(job: Job, entry: Entry, explainer: Explainer): Verdict {
  const { plugin, output } = job;
  const { instance } = entry;
  const { verdict, solutions } = checkUniqueness(plugin.model(instance.spec), searchOptions(job, instance.givens));
  const views: View[] = solutions.map((solution) => plugin.puzzle.view(instance, solution));
  // The verdict is out before its explanation begins, whatever becomes of that.
  if (!output.isJson) output.line(about(entry, verdict));
  const why = verdict === "unique" ? undefined : explainer.explain(instance, views);
  if (output.isJson) {
    const caveats = verdict !== "unique" && instance.caveats?.length ? instance.caveats : undefined;
    output.item({ instance: entry.label, verdict, solutions: views.map((view) => view.rows), ...why?.fields, caveats });
  } else {
    if (why) output.line(`  ${why.text}`);
    // A file's verdicts are for skimming, so boards are shown for a lone instance only.
    const boards = why?.boards ?? views;
    if (entry.isAlone && boards.length > 0) showBoards(output, boards, why?.highlight);
  }
  if (verdict !== "unique") showCaveats(job, entry);
  return verdict;
}
