import type { Choice, Givens, Instance } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { quote } from "../io/text.js";
import { choiceLocator, describeOnBoard } from "../show/cells.js";

/** A step as `hint` prints it, with or without its number and its reason. */
const STEP = /^[ \t]*(?:\d+\. )?(place|rule out|take back) +(\S.*)$/i;
/** What tells a choice from others of the same description: its variable and its value. */
const EXACT = /\((\d+)=(-?\d+)\)\.?(:|$)/;
/** Past this many choices, describing each one to find a step would take too long. */
const MOST_DESCRIBED = 100_000;

/** A marks file: a board for the plugin to read, and steps on lines of their own, which any puzzle takes. */
export function readMarks(job: Job, instance: Instance, text: string): Givens {
  const { puzzle } = job.plugin;
  const lines = text.split(/\r\n?|\n/);
  const steps = lines.map((line) => STEP.exec(line.trimEnd()));
  const hasSteps = steps.some(Boolean);
  const board = hasSteps ? lines.map((line, index) => (steps[index] ? "" : line)).join("\n") : text;
  if (board.trim() && !puzzle.readMarks) {
    const cause = `${puzzle.name} cannot read a drawn board, since its plugin has no readMarks hook`;
    throw invalidInput(
      `${cause}; write each step as hint prints it`,
      lines.findIndex((l, at) => l.trim() && !steps[at]) + 1,
    );
  }
  const drawn = (board.trim() && puzzle.readMarks?.(instance, board)) || {};
  if (!hasSteps) return drawn;

  const [required, forbidden] = [drawn.required, drawn.forbidden].map(
    (choices = []) => new Map(choices.map((choice) => [String(choice), choice])),
  );
  const find = choiceFinder(job, instance);
  for (const [index, step] of steps.entries()) {
    if (!step) continue;
    const choice = find(step[2], index + 1);
    const marks = { p: required, r: forbidden }[step[1][0].toLowerCase()];
    if (marks) marks.set(String(choice), choice);
    else for (const each of [required, forbidden]) each.delete(String(choice));
  }
  return { required: [...required.values()], forbidden: [...forbidden.values()] };
}

/** The words for a choice that {@link readMarks} reads back as that choice and no other. */
export function writeChoice(job: Job, instance: Instance, choice: Choice, description: string): string {
  const isUnique = describeAll(job, instance).get(keyOf(description))?.length === 1;
  return isUnique ? description : `${description} (${choice.join("=")})`;
}

function choiceFinder(job: Job, instance: Instance): (words: string, line: number) => Choice {
  const { domains } = job.plugin.model(instance.spec);
  const named = describeAll(job, instance);
  return (words, line) => {
    const exact = EXACT.exec(words);
    if (exact && domains[Number(exact[1])]?.includes(Number(exact[2]))) return [Number(exact[1]), Number(exact[2])];
    // A reason follows a colon, but a description may have one too.
    const parts = words.split(":", 9);
    const found = parts.map((_, end) => named.get(keyOf(parts.slice(0, end + 1).join(":")))).findLast(Boolean);
    if (found?.length === 1) return found[0];
    if (named.size === 0)
      throw invalidInput("a puzzle this large takes only the lines that hint tells you to add", line);
    const cause = found ? "could mean several choices" : "is no choice of this puzzle";
    throw invalidInput(`${quote(parts[0])} ${cause}; write the step as hint prints it`, line);
  };
}

function describeAll({ plugin, deadline }: Job, instance: Instance): Map<string, Choice[]> {
  const { domains, names, wording } = plugin.model(instance.spec);
  const named = new Map<string, Choice[]>();
  if (domains.reduce((sum, { length }) => sum + length, 0) > MOST_DESCRIBED) return named;
  const cellsOf = names || wording?.choice ? () => [] : choiceLocator(plugin, instance);
  for (const [variable, domain] of domains.entries()) {
    deadline.check();
    for (const value of domain) {
      const choice = [variable, value] as const;
      const key = keyOf(describeOnBoard(plugin, instance, choice, cellsOf(choice)));
      named.set(key, (named.get(key) ?? []).concat([choice]).slice(0, 2));
    }
  }
  return named;
}

function keyOf(description: string): string {
  return description
    .toLowerCase()
    .replace(/^(an?|the) |[\s,]+|\.$/g, " ")
    .trim();
}
