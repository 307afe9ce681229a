import { type Choice, checkUniqueness, type Givens, type Hint, hints } from "@puzzle-kit/core";
import { invalidInput } from "@puzzle-kit/core/internal";
import type { Job } from "../command.js";
import { about, describeEntry, type Entry, instances, onlyInstance, showCaveats } from "../io/instances.js";
import { locate, readCompanion, readInput, type Source } from "../io/source.js";
import { EXIT, errorCode } from "../run/failure.js";
import { interruptible } from "../run/interrupt.js";
import { searchOptions } from "../run/search.js";
import { showBoards } from "../show/boards.js";
import { assignment, choiceItem, choiceLocator, describeOnBoard, type Position, wordedModel } from "../show/cells.js";
import { ruleNames } from "../show/rules.js";
import { readMarks, writeChoice } from "./marks.js";

interface Flags {
  readonly all?: boolean;
  readonly marks?: string;
}

export async function run(job: Job<Flags>): Promise<number> {
  const { flags, deadline } = job;
  const source = await readInput(job.operands[0], deadline);
  const marks = flags.marks === undefined ? undefined : await readCompanion(flags.marks, source, deadline);
  await interruptible(deadline, () => {
    for (const entry of marks ? [onlyInstance(job, source, "--marks")] : instances(job, source)) {
      try {
        showHints(job, entry, marks && marksOf(job, entry, marks));
      } catch (error) {
        throw errorCode(error) === "INVALID_INPUT" ? invalidInput(about(entry, (error as Error).message)) : error;
      }
    }
  });
  return EXIT.answered;
}

function marksOf(job: Job, { instance }: Entry, marks: Source): Givens {
  try {
    return readMarks(job, instance, marks.text);
  } catch (error) {
    throw locate(error, marks);
  }
}

function showHints(job: Job<Flags>, entry: Entry, marks: Givens | undefined): void {
  const { plugin, output, flags } = job;
  const { instance } = entry;
  const model = wordedModel(plugin, instance);
  if (instance.caveats?.length && checkUniqueness(model, searchOptions(job, instance.givens)).verdict !== "unique") {
    showCaveats(job, entry);
  }
  const cellsOf = choiceLocator(plugin, instance);
  const positions = (choices: readonly Choice[]): Position[] =>
    distinct(choices.flatMap(cellsOf).map(({ row, column }) => ({ row, column })));

  const steps: Hint[] = [];
  if (flags.all && !entry.isAlone && !output.isJson) output.line(`# ${describeEntry(entry)}`);
  for (const hint of hints(model, { ...searchOptions(job, instance.givens), marks })) {
    const { action, choice, reason, technique, involved } = hint;
    job.deadline.check();
    steps.push(hint);
    if (output.isJson) {
      const target = choiceItem(choice, cellsOf(choice));
      const grounds = { involved: positions(involved), rules: ruleNames(model, hint.constraints) };
      output.item({ instance: entry.label, action, ...target, reason, technique, ...grounds });
    } else {
      const verb = action === "place" ? "Place" : technique === "mistake" ? "Take back" : "Rule out";
      const step = `${verb} ${describeOnBoard(plugin, instance, choice, cellsOf(choice))}: ${reason}`;
      output.line(flags.all ? `${steps.length}. ${step}` : about(entry, step));
    }
    if (flags.all) continue;
    // Few boards can show an elimination, and without it the next hint would be this one again.
    if (action === "remove" && technique !== "mistake" && entry.isAlone) {
      const words = writeChoice(job, instance, choice, describeOnBoard(plugin, instance, choice, cellsOf(choice)));
      output.message(`note: for the next hint, add this line to your --marks file: Rule out ${words}`);
    }
    break;
  }

  if (steps.length === 0) output.message(about(entry, "nothing is left to do: the board is solved"));
  else if (output.isTerminal && !output.isJson && entry.isAlone) {
    const placed = steps.filter((step) => step.action === "place").map((step) => step.choice);
    const values = assignment(plugin, instance, [
      ...(marks?.required ?? []),
      ...(instance.givens?.required ?? []),
      ...placed,
    ]);
    const pointed = flags.all ? [] : [steps[0].choice, ...steps[0].involved];
    const highlight = [...positions(pointed), ...pointed];
    showBoards(output, [plugin.puzzle.view(instance, values)], highlight);
  }
}

function distinct(positions: readonly Position[]): Position[] {
  return [...new Map(positions.map((position) => [`${position.row},${position.column}`, position])).values()];
}
