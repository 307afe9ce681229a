import { solutions } from "../api/solutions.js";
import { verifySymmetries } from "../api/symmetries.js";
import { findSolution } from "../api/uniqueness.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Solution } from "../model/types.js";
import type { Instance, OptionSpecs, Puzzle } from "../plugin/puzzle.js";
import { invalidInput, SearchStoppedError, show } from "../support/errors.js";
import { identityOf, numbersOf, solves } from "./interpret.js";
import { Legibility } from "./legible.js";
import { findMissing } from "./missing.js";
import { type Read, read } from "./read.js";
import { whyInvalid } from "./reason.js";
import { Shape } from "./shape.js";
import { EXAMPLES, type Judgement, type Subject } from "./types.js";

/**
 * Compares someone's answers, as a set, with the solutions of an instance. The text may hold JSON, printed lists or
 * tuples, one list of numbers a line, (row, column) pairs, or drawn boards. Titles between them are skipped, and a
 * note says so. Another note says if the count rests on a sampled symmetry, which `provedOnly` prevents.
 *
 * The puzzle's `readAnswer` hook reads each answer. Without one, numbers are the variables' values, and boards are
 * looked for among the solutions' views. Either way all solutions are counted, to tell how many are missing.
 *
 * @param options - Limits for the search. Its `givens`, if any, stand in for the instance's.
 * @throws `INVALID_INPUT`, with the line, for a text that cannot be read: an unknown notation, a title that may hold
 * an answer, a list that is cut short, or no answers at all. `FALSE_SYMMETRY` if the answers disprove the count.
 * {@link SearchStoppedError} if it is stopped.
 * @example
 * ```ts
 * import { judge, parseInstances } from "@puzzle-kit/core";
 * import nqueens from "@puzzle-kit/nqueens";
 *
 * const [instance] = parseInstances(nqueens, "4");
 * const { invalid, duplicate, missing } = judge(nqueens, instance, "[(1, 3, 0, 2), (0, 1, 2, 3)]");
 * console.log(invalid, duplicate, missing); // 1 0 1n
 * ```
 */
export function judge<Spec, O extends OptionSpecs>(
  puzzle: Puzzle<Spec, O>,
  instance: Instance<Spec>,
  text: string,
  options?: SearchOptions | undefined,
): Judgement {
  const subject = subjectOf(puzzle, instance, readOptions(options, "judge", "givens order seed"));
  const answers = read(text, subject);
  const { seen, notes, ...tally } = sortAnswers(answers, subject);

  const { skipped } = answers;
  if (subject.sample && seen.size === 0 && text.trim() === "") notes.push("the text of the answers is empty");
  if (skipped.length > 0) {
    const [{ line, text: first }] = skipped;
    if (seen.size + tally.invalid === 0 && subject.sample) {
      throw invalidInput(`expected lists or boards, but found only text such as ${show(first)}`, line);
    }
    const which = skipped.length === 1 ? `line ${line}` : `${skipped.length} lines, such as line ${line},`;
    notes.push(`skipped ${which} as no part of an answer: ${show(first)}`);
  }

  const { missing, absent } = findMissing(subject, seen);
  if (subject.isSampled())
    notes.push("the number of missing solutions rests on a symmetry that is sampled, not proved");
  return { valid: seen.size, ...tally, missing, examples: { ...tally.examples, missing: absent }, notes };
}

function subjectOf(
  puzzle: Subject["puzzle"] & Pick<Puzzle, "model">,
  given: Instance,
  options: SearchOptions,
): Subject {
  const instance = { ...given, givens: options.givens ?? given.givens };
  const limits = sharedLimits({ ...options, givens: instance.givens });
  const model = puzzle.model(instance.spec);
  const sample = findSolution(model, limits());
  const sampleView = puzzle.view(instance, sample ?? model.domains.map(() => null));
  const shape = new Shape(sampleView, model, puzzle.readAnswer !== undefined);
  const mayBeSampled = sample !== undefined && options.useSymmetry !== false && !options.provedOnly;
  const isSampled = (): boolean => mayBeSampled && verifySymmetries(model, limits()).includes("sampled");
  function* allSolutions(): Generator<Solution> {
    let listed = 0;
    for (const solution of solutions(model, isSampled() ? { ...limits(), useSymmetry: false } : limits())) {
      // The search does not count the time that is spent on each solution.
      if (++listed % 64 === 0) limits();
      yield solution;
    }
  }
  return { puzzle, instance, model, sample, sampleView, shape, limits, isSampled, allSolutions };
}

/** The options for each of several searches, which share one `timeoutMs`. */
function sharedLimits(options: SearchOptions): () => SearchOptions {
  const end = performance.now() + (options.timeoutMs ?? Number.POSITIVE_INFINITY);
  return () => {
    const timeoutMs = end - performance.now();
    const reason = timeoutMs <= 0 ? "timeout" : options.shouldStop?.() && "cancelled";
    if (reason) throw new SearchStoppedError(reason, { nodes: 0, fraction: 0 });
    return options.timeoutMs === undefined ? options : { ...options, timeoutMs };
  };
}

function sortAnswers({ readings, interpret }: Read, { model, instance, shape, limits }: Subject) {
  const legibility = new Legibility(shape);
  const seen = new Map<string, number>();
  const invalid: Judgement["examples"]["invalid"][number][] = [];
  const duplicate: Judgement["examples"]["duplicate"][number][] = [];
  const tally = { invalid: 0, duplicate: 0 };
  let offset: number | undefined;
  let position = 0;
  for (const { answer, values } of readings) {
    if (++position % 64 === 0) limits();
    const { line } = answer;
    if (solves(model, instance, values)) {
      const sameAs = seen.get(identityOf(model, values));
      if (sameAs === undefined) seen.set(identityOf(model, values), position);
      else if (tally.duplicate++ < EXAMPLES) duplicate.push({ position, line, sameAs });
      continue;
    }
    if (typeof values === "string") legibility.examine(answer, values);
    else if (values.length !== model.domains.length) legibility.examine(answer, whyInvalid(model, undefined, values));
    if (tally.invalid++ < EXAMPLES) {
      const reason = typeof values === "string" ? values : whyInvalid(model, instance.givens, values);
      invalid.push({ position, line, rows: answer.rows.slice(0, 64).map((row) => row.slice(0, 300)), reason });
      offset ??= [-1, 1].find((step) => {
        const content = numbersOf(answer)?.map((number) => number + step);
        return content && solves(model, instance, interpret({ line, rows: [content.join(" ")], content }));
      });
    }
  }
  legibility.finish(position);
  const [theirs, ours] = offset === -1 ? [1, 0] : [0, 1];
  const isOffset = offset !== undefined && tally.invalid > seen.size;
  const notes = isOffset
    ? [`these numbers seem to be ${theirs}-based, but must be ${ours}-based: count from ${ours}`]
    : [];
  return { seen, ...tally, examples: { invalid, duplicate }, notes };
}
