import { type Instance, type Judgement, judge } from "@puzzle-kit/core";
import type { Job } from "../command.js";
import { onlyInstance, showCaveats } from "../io/instances.js";
import { locate, readCompanion, readInput } from "../io/source.js";
import { plural } from "../io/text.js";
import { EXIT } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { showBoards } from "../show/boards.js";

/** How long a run may be silent before it says what it is waiting for. */
const PATIENCE_MS = 3000;

export async function run(job: Job<{ readonly exactFormat?: boolean }>): Promise<number> {
  const { plugin, flags, output, deadline } = job;
  const source = await readInput(job.operands[0], deadline);
  const answers = await readCompanion(job.operands[1], source, deadline);
  const pictures =
    !flags.exactFormat && /^\s*<svg\b/.test(answers.text) ? await import("../show/pictures.js") : undefined;
  return interruptible(deadline, () => {
    const entry = onlyInstance(job, source, "judge");
    // Built first, so that a fault in the instance is not laid at the answers' door.
    plugin.model(entry.instance.spec);
    let judgement: Judgement;
    try {
      const text = pictures?.transcribe(answers.text, plugin, entry.instance, searchOptions(job)) ?? answers.text;
      const options = { ...searchOptions(job), onProgress: explainWait(job), exactFormat: flags.exactFormat };
      judgement = judge({ ...plugin.puzzle, model: plugin.model }, entry.instance, text, options);
    } catch (error) {
      throw locate(error, answers);
    }
    if (output.isJson) writeItem(job, entry.instance, judgement);
    else writeText(job, entry.instance, judgement);
    for (const note of judgement.notes) output.message(`note: ${note}`);
    if (BigInt(judgement.valid) + judgement.missing !== 1n) showCaveats(job, entry);
    return judgement.isRight ? EXIT.answered : EXIT.wrong;
  });
}

function explainWait({ output }: Job): () => void {
  let dueAt = performance.now() + PATIENCE_MS;
  return () => {
    if (performance.now() < dueAt) return;
    dueAt = Number.POSITIVE_INFINITY;
    output.message("note: counting every solution, to tell how many are missing");
  };
}

function writeItem({ plugin, output }: Job, instance: Instance, judgement: Judgement): void {
  const { isRight, summary, valid, invalid, duplicate, missing, examples } = judgement;
  output.item({
    invalid: String(invalid),
    duplicate: String(duplicate),
    missing: String(missing),
    valid: String(valid),
    examples: { ...examples, missing: examples.missing.map((values) => plugin.puzzle.view(instance, values).rows) },
    isRight,
    summary,
  });
}

function writeText({ plugin, output }: Job, instance: Instance, judgement: Judgement): void {
  const { valid, invalid, duplicate, missing, examples } = judgement;
  if (judgement.isRight) {
    output.line(`right and complete: ${plural(valid, "solution")}`);
    return;
  }
  const heading = (name: string, shown: number, amount: number | bigint): void => {
    if (shown > 0) output.line(`\n${name}${shown < amount ? ` (${shown} of ${amount})` : ""}:`);
  };
  output.line(`${valid} valid, ${invalid} invalid, ${duplicate} duplicate, ${missing} missing`);
  heading("invalid", examples.invalid.length, invalid);
  for (const { position, line, reason, rows } of examples.invalid) {
    output.line([`  answer ${position} (line ${line}): ${reason}`, ...rows].join("\n    "));
  }
  heading("duplicate", examples.duplicate.length, duplicate);
  for (const { position, line, sameAs } of examples.duplicate) {
    output.line(`  answer ${position} (line ${line}) repeats answer ${sameAs}`);
  }
  heading("missing", examples.missing.length, missing);
  const views = examples.missing.map((values) => plugin.puzzle.view(instance, values));
  if (views.length > 0) showBoards(output, views);
}
