import { solutions } from "../api/solutions.js";
import { verifySymmetries } from "../api/symmetries.js";
import { findSolution } from "../api/uniqueness.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Solution } from "../model/types.js";
import type { Instance, OptionSpecs, Puzzle } from "../plugin/puzzle.js";
import { invalidInput, SearchStoppedError, show } from "../support/errors.js";
import { faultInFields } from "../support/fields.js";
import { writeArrays } from "./arrays.js";
import { exactBoards } from "./exact.js";
import { findMissing } from "./missing.js";
import { read, readOne } from "./read.js";
import { Shape } from "./shape.js";
import { sortAnswers } from "./tally.js";
import type { Answers, Judgement, Subject } from "./types.js";

/**
 * Compares someone's answers, as a set, with the solutions of an instance. The text may hold JSON, printed lists or
 * tuples, one list of numbers a line, (row, column) pairs, or drawn boards. Titles between them are skipped, and a
 * note says so. Another note says if the count rests on a sampled symmetry, which `provedOnly` prevents.
 *
 * The answers may be arrays too: one answer or a list, each as rows, as a grid of characters or numbers, or as values.
 *
 * The puzzle's `readAnswer` hook reads each answer. Without one, numbers are the variables' values, and boards are
 * looked for among the solutions' views. Either way all solutions are counted, to tell how many are missing.
 *
 * @param options - Limits for the search. Its `givens`, if any, stand in for the instance's. With
 * `expect: "one"` any solution is enough, and nothing is counted. With `exactFormat` an answer is invalid unless it is
 * the very rows of the puzzle's view, as a list of strings or as lines.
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
 * console.log(judge(nqueens, instance, [".Q..", "...Q", "Q...", "..Q."], { expect: "one" }).isRight); // true
 * ```
 */
export function judge<Spec, O extends OptionSpecs>(
  puzzle: Puzzle<Spec, O>,
  instance: Instance<Spec>,
  answers: string | Answers,
  options?:
    | (SearchOptions & { readonly expect?: "all" | "one" | undefined; readonly exactFormat?: boolean | undefined })
    | undefined,
): Judgement {
  const subject = subjectOf(puzzle, instance, readOptions(options, "judge", "givens order seed"));
  const { expect = "all", exactFormat } = options ?? {};
  if (expect !== "all" && expect !== "one") throw invalidInput(`expect must be "all" or "one", but is ${show(expect)}`);
  const fault = options && faultInFields(options, { exactFormat: "exact strict", expect: "" });
  if (fault) throw invalidInput(`judge takes { expect, exactFormat }, but this ${fault}`);
  const isText = typeof answers === "string";
  const text = isText ? answers : writeArrays(answers);
  const found = (expect === "one" && readOne(text, subject)) || read(text, subject);
  const { seen, notes, ...tally } = sortAnswers(found, subject, exactFormat ? exactBoards(text) : undefined);

  const { sample } = subject;
  const { skipped } = found;
  if (isText && sample && seen.size === 0 && text.trim() === "") notes.push("the text of the answers is empty");
  if (skipped.length > 0) {
    const [{ line, text: first }] = skipped;
    if (!isText || exactFormat) throw invalidInput(`${show(first)} is no part of an answer`, line);
    if (seen.size + tally.invalid === 0 && sample) {
      throw invalidInput(`expected lists or boards, but found only text such as ${show(first)}`, line);
    }
    const which = skipped.length === 1 ? `line ${line}` : `${skipped.length} lines, such as line ${line},`;
    notes.push(`skipped ${which} as no part of an answer: ${show(first)}`);
  }

  const { missing, absent } =
    expect === "all"
      ? findMissing(subject, seen)
      : sample && seen.size === 0
        ? { missing: 1n, absent: [sample] }
        : { missing: 0n, absent: [] };
  if (expect === "all" && subject.isSampled())
    notes.push("the number of missing solutions rests on a symmetry that is sampled, not proved");
  const findings = { valid: seen.size, ...tally, missing, examples: { ...tally.examples, missing: absent }, notes };
  const first = firstFault(findings, subject);
  const verdict = `right${expect === "all" ? " and complete" : ""}: ${seen.size} solution${seen.size === 1 ? "" : "s"}`;
  return { isRight: !first, summary: first ?? verdict, ...findings };
}

function firstFault(
  { examples, missing }: Pick<Judgement, "examples" | "missing">,
  { puzzle, instance }: Subject,
): string | undefined {
  const [[wrong], [repeat], [absent]] = [examples.invalid, examples.duplicate, examples.missing];
  if (wrong) return `answer ${wrong.position} is wrong: ${wrong.reason}`;
  if (repeat) return `answer ${repeat.position} repeats answer ${repeat.sameAs}`;
  const amount = missing > 1n ? `${missing} solutions are` : "a solution is";
  return absent && `${amount} missing, such as ${show(puzzle.view(instance, absent).rows)}`;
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
