import type { Solution } from "../model/types.js";
import { hasCode, invalidInput, show } from "../support/errors.js";
import { readAnswers } from "./answers.js";
import { numbersOf, solves, throughHook, throughViews, withHidden } from "./interpret.js";
import { couldBeAnswer, startOfPlaces } from "./legible.js";
import { readPictures } from "./pictures.js";
import { byListing, byReading, lineOf, linesOf, type Recogniser, readPrinted } from "./printed.js";
import { plainLines } from "./scan.js";
import type { Interpreter, Reading, Row, Subject } from "./types.js";

/** The answers of a text in their order, with the titles between them, and the way in which they were understood. */
export interface Read {
  readonly readings: Iterable<Reading>;
  /** Complete once the readings have been gone through. */
  readonly skipped: readonly Row[];
  readonly interpret: Interpreter;
}

/** Reads what the plugin itself would print exactly, and the rest of the text by its likely form. */
export function read(raw: string, subject: Subject): Read {
  const { puzzle, instance, sample, sampleView, shape, limits } = subject;
  const text = plainLines(raw);
  if (!sample) return readByForm(text, subject);
  const lines = linesOf(text).slice(0, /(^|\n)\n$/.test(text) ? -2 : -1);
  const view = (solution: Solution) => puzzle.view(instance, solution);

  let tries = 0;
  const attempt = (answer: readonly string[] | readonly number[]): Solution | undefined => {
    if (++tries % 64 === 0) limits();
    return tryToRead(answer, subject);
  };
  const quick = byReading(sampleView, attempt, view);
  let printed = readPrinted(lines, quick);
  // Blank lines that part no boards may be a solution that prints as nothing.
  const blanks = lines.filter((line) => line === "").length;
  const isExplained = printed.isWhole && (blanks === 0 || blanks === printed.found.length - 1);
  if (!isExplained && needsListing(text, quick, subject)) {
    printed = readPrinted(lines, byListing(lines, subject.allSolutions(), view));
  }
  if (printed.found.length === 0) return readByForm(text, subject);
  if (!printed.isWhole && !shape.hasReader) {
    // Lists of values may look like views by chance. One text is read in one way: whichever makes more of it right.
    const whole = unlessRefused(() => readByForm(text, subject));
    const right = [...(whole?.readings ?? [])].filter(({ values }) => solves(subject.model, instance, values));
    if (whole && right.length >= printed.found.length) return whole;
  }
  const rest = readByForm(withOnly(text, printed.rest), subject);
  return { ...rest, readings: [...printed.found, ...rest.readings].sort((a, b) => a.answer.line - b.answer.line) };
}

/**
 * Reads a text that is one set of values: a solution as a flat list, or anything whose view has the same digits. Where
 * a plugin has no reader, {@link read} may list every solution, which one answer to a large instance cannot wait for.
 */
export function readOne(text: string, { puzzle, instance, model, shape }: Subject): Read | undefined {
  if (shape.hasReader || /[^-\d\s,"[\]]/.test(text)) return undefined;
  const values = withHidden(model, (text.match(/-?\d+/g) ?? []).map(Number));
  if (values.length !== model.domains.length || values.length === 0) return undefined;
  const isListed = !/\n.|\[.*\[/.test(text) && solves(model, instance, values);
  const digits = (rows: readonly string[]): string => rows.join().replace(/[^-\d]/g, "");
  try {
    if (!isListed && digits(puzzle.view(instance, values).rows) !== digits([text])) return undefined;
  } catch {
    // A view need not be ready for values that are no solution.
    return undefined;
  }
  const answer = { line: 1, rows: text.trim().split("\n"), content: [] };
  return { readings: [{ answer, values }], skipped: [], interpret: () => values };
}

/** The text's own lines, colours and all, wherever `rest` has one. */
function withOnly(text: string, rest: readonly string[]): string {
  const lines = rest.length > 0 ? text.split("\n") : [];
  return rest.map((line, index) => line && lines[index]).join("\n");
}

function tryToRead(answer: readonly string[] | readonly number[], subject: Subject): Solution | undefined {
  const { puzzle, model, instance } = subject;
  try {
    const values = puzzle.readAnswer?.(instance, answer) ?? (answer as Solution);
    return solves(model, instance, values) ? values : undefined;
  } catch {
    // This was only a guess at the answer's form, which the hook need not be ready for.
    return undefined;
  }
}

/** Whether the text may hold views that only a list of all solutions can identify. */
function needsListing(text: string, quick: Recogniser, subject: Subject): boolean {
  const { model, instance, sampleView, shape } = subject;
  const line = lineOf(sampleView);
  if (shape.hasReader) return !shape.isPlainBoard || !quick.line(line) || !quick.rows(sampleView.rows);
  if ([line, ...sampleView.rows].some((row) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(row))) return true;
  const answers = unlessRefused(() => [...readAnswers(text, shape, refuse)]);
  return !answers?.length || !answers.every((answer) => solves(model, instance, numbersOf(answer) ?? ""));
}

function readByForm(text: string, subject: Subject): Read {
  const skipped: Row[] = [];
  const skip = (row: Row): void => {
    skipped.push(row);
    const suspect = couldBeAnswer(row.text, subject.shape) ? row : startOfPlaces(skipped, subject.shape);
    if (suspect) refuse(suspect);
  };
  // In a terminal's frame, shaded cells run together, and a block's clues look like cells.
  const isPicture = subject.shape.hasLines || (subject.shape.hasReader && /┃[^\n█]{0,400}█|┃[^\n]{0,8}─/.test(text));
  const answers = isPicture
    ? readPictures(text, subject.shape, (answer) => typeof throughHook(subject)(answer) !== "string", skip)
    : readAnswers(text, subject.shape, skip);
  if (!subject.shape.hasReader) {
    const all = [...answers];
    const interpret = throughViews(subject, all);
    return { readings: all.map((answer) => ({ answer, values: interpret(answer) })), skipped, interpret };
  }
  const interpret = throughHook(subject);
  function* readings(): Generator<Reading, void, void> {
    for (const answer of answers) yield { answer, values: interpret(answer) };
  }
  return { readings: readings(), skipped, interpret };
}

function refuse({ line, text }: Row): never {
  throw invalidInput(`cannot tell whether ${show(text)} is an answer or a remark; put each answer by itself`, line);
}

function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (hasCode(error, "INVALID_INPUT")) return undefined;
    throw error;
  }
}
