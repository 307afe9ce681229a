import type { PartialAssignment, Solution } from "@puzzle-kit/core";
import { calling, type Example, REFUSED, show, visibleKey } from "./example.js";

const BOARDS_MARKED = 10;
const CHANGES_TRIED = 10;

export function assertReadAnswer(example: Example): void {
  const { puzzle, instance, model, sample } = example;
  if (!puzzle.readAnswer) return;
  for (const solution of sample) {
    const { rows, line = "" } = puzzle.view(instance, solution);
    const misread = (answer: unknown, read: unknown): Error =>
      new Error(`readAnswer reads ${show(answer)} as ${show(read)}, not ${show(solution)}`);
    const read = calling(`readAnswer, given ${show(rows)},`, () => puzzle.readAnswer?.(instance, rows));
    if (read === REFUSED) throw new Error(`readAnswer refuses ${show(rows)}, which view prints`);
    if (visibleKey(model, read) !== visibleKey(model, solution)) throw misread(rows, read);
    const numbers = /^-?\d+( -?\d+)+$/.test(line) ? line.split(" ").map(Number) : undefined;
    const listed = numbers && readList(example, numbers);
    if (listed && visibleKey(model, listed) !== visibleKey(model, solution)) throw misread(numbers, listed);
  }
  if (sample.length === 1) assertLooksAtAnswer(example, sample[0]);
}

/** The assignment that the hook reads from a list, if any: it may be written for rows alone. */
function readList({ puzzle, instance, model }: Example, numbers: readonly number[]): PartialAssignment | undefined {
  try {
    const read = puzzle.readAnswer?.(instance, numbers) ?? [];
    const hidden = new Set(model.hidden);
    return model.domains.every((domain, i) => hidden.has(i) || domain.includes(read[i] as number)) ? read : undefined;
  } catch {
    return undefined;
  }
}

/** With one solution, a reader that ignores its text would pass, and `judge` would then call any answer right. */
function assertLooksAtAnswer({ puzzle, instance, model }: Example, solution: Solution): void {
  const { rows } = puzzle.view(instance, solution);
  const hidden = new Set(model.hidden);
  const changes = model.domains.flatMap((domain, i) =>
    domain
      .filter((value) => value !== solution[i] && !hidden.has(i))
      .slice(0, 1)
      .map((value) => solution.with(i, value)),
  );
  let misread: readonly string[] | undefined;
  for (const changed of changes.slice(0, CHANGES_TRIED)) {
    try {
      const wrong = puzzle.view(instance, changed).rows;
      if (`${wrong}` === `${rows}`) continue;
      if (visibleKey(model, puzzle.readAnswer?.(instance, wrong)) !== visibleKey(model, solution)) return;
      misread = wrong;
    } catch {
      return;
    }
  }
  if (misread) throw new Error(`readAnswer reads the wrong board ${show(misread)} as the solution ${show(solution)}`);
}

/** The marks on a solved board agree with its solution. */
export function assertReadMarks({ puzzle, instance, model, sample }: Example): void {
  for (const solution of puzzle.readMarks ? sample.slice(0, BOARDS_MARKED) : []) {
    const text = puzzle.view(instance, solution).rows.join("\n");
    const marks = calling(`readMarks, given ${show(text)},`, () => puzzle.readMarks?.(instance, text));
    if (marks === REFUSED) continue;
    if (typeof marks !== "object" || marks === null || Array.isArray(marks)) {
      throw new Error(`readMarks must give { required, forbidden }, but gives ${show(marks)}`);
    }
    const placed = marks.required?.find(([variable, value]) => solution[variable] !== value);
    const crossed = marks.forbidden?.find(([i, value]) => solution[i] === value || !model.domains[i]?.includes(value));
    if (placed ?? crossed) {
      const verb = placed ? "places" : "crosses out";
      throw new Error(`readMarks ${verb} ${show(placed ?? crossed)} on ${show(text)}, which shows ${show(solution)}`);
    }
  }
}
