import { count } from "../api/count.js";
import { solutions } from "../api/solutions.js";
import { findSolution } from "../api/uniqueness.js";
import { invalidInput, SearchStoppedError, show } from "../errors.js";
import type { Model, Solution } from "../model/types.js";
import type { Instance, OptionSpecs, Puzzle } from "../plugin/puzzle.js";
import type { SearchOptions } from "../search/options.js";
import { readAnswers } from "./answers.js";
import { type Interpreter, numbersOf, solves, throughHook, throughViews } from "./interpret.js";
import { whyInvalid } from "./reason.js";
import { Shape } from "./shape.js";
import type { Answer, Judgement } from "./types.js";

const EXAMPLES = 5;

/**
 * Compares someone's answers, as a set, with the solutions of an instance. The text may hold JSON, printed lists or
 * tuples, one list of numbers a line, or drawn boards. Titles between them are skipped, and a note says so.
 *
 * The puzzle's `readAnswer` hook reads each answer. Without one, numbers are the variables' values, and boards are
 * looked for among the solutions' views. Either way all solutions are counted, to tell how many are missing.
 *
 * @param options - Limits for the search. Its `givens`, if any, stand in for the instance's.
 * @throws `INVALID_INPUT`, with the line, for a list that is cut short or a text with no answers in it;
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
  const judged = { ...instance, givens: options?.givens ?? instance.givens };
  const limits = sharedLimits({ ...options, givens: judged.givens });
  const model = puzzle.model(instance.spec);
  const sample = findSolution(model, limits());
  const view = puzzle.view(judged, sample ?? model.domains.map(() => null));
  const shape = new Shape(view, model.domains.length, puzzle.readAnswer !== undefined);

  const skipped = { lines: 0, first: { line: 0, text: "" } };
  let answers: Iterable<Answer> = readAnswers(text, shape, (row) => {
    if (skipped.lines++ === 0) skipped.first = row;
  });
  let interpret = throughHook(puzzle, judged);
  if (!puzzle.readAnswer) {
    const all = [...answers];
    interpret = throughViews(puzzle, judged, { model, shape }, all, () => solutions(model, limits()));
    answers = all;
  }
  const { seen, notes, ...tally } = sortAnswers(answers, interpret, model, judged, limits);

  const { line, text: firstSkipped } = skipped.first;
  if (skipped.lines > 0 && seen.size + tally.invalid === 0 && sample) {
    throw invalidInput(`expected lists or boards, but found only text such as ${show(firstSkipped)}`, line);
  }
  if (sample && text.trim() === "") notes.push("the text of the answers is empty");
  if (skipped.lines > 0) {
    const which = skipped.lines === 1 ? `line ${line}` : `${skipped.lines} lines, such as line ${line},`;
    notes.push(`skipped ${which} as no part of an answer: ${show(firstSkipped)}`);
  }

  const missing = (sample ? count(model, limits()) : 0n) - BigInt(seen.size);
  const absent: Solution[] = [];
  for (const solution of missing > 0n ? solutions(model, limits()) : []) {
    if (!seen.has(solution.join()) && absent.push(solution) === Math.min(EXAMPLES, Number(missing))) break;
  }
  return { valid: seen.size, ...tally, missing, examples: { ...tally.examples, missing: absent }, notes };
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

function sortAnswers(
  answers: Iterable<Answer>,
  interpret: Interpreter,
  model: Model,
  instance: Instance,
  checkLimits: () => unknown,
) {
  const seen = new Map<string, number>();
  const invalid: Judgement["examples"]["invalid"][number][] = [];
  const duplicate: Judgement["examples"]["duplicate"][number][] = [];
  const tally = { invalid: 0, duplicate: 0 };
  let offset: number | undefined;
  let position = 0;
  let pairs = 0;
  for (const answer of answers) {
    if (++position % 64 === 0) checkLimits();
    const { line } = answer;
    const values = interpret(answer);
    if (solves(model, instance, values)) {
      const sameAs = seen.get(values.join());
      if (sameAs === undefined) seen.set(values.join(), position);
      else if (tally.duplicate++ < EXAMPLES) duplicate.push({ position, line, sameAs });
    } else if (tally.invalid++ < EXAMPLES) {
      if (numbersOf(answer)?.length === 2) pairs++;
      const reason = typeof values === "string" ? values : whyInvalid(model, instance.givens, values);
      invalid.push({ position, line, rows: answer.rows.slice(0, 64).map((row) => row.slice(0, 300)), reason });
      offset ??= [-1, 1].find((step) => {
        const content = numbersOf(answer)?.map((number) => number + step);
        return content && solves(model, instance, interpret({ line, rows: [content.join(" ")], content }));
      });
    }
  }
  const [theirs, ours] = offset === -1 ? [1, 0] : [0, 1];
  const isOffset = offset !== undefined && tally.invalid > seen.size;
  const notes = isOffset
    ? [`these numbers seem to be ${theirs}-based, but must be ${ours}-based: count from ${ours}`]
    : [];
  if (pairs > 2 && seen.size === 0 && model.domains.length > 2) {
    notes.push("these seem to be coordinates, which are not read: give each answer as one flat list, or draw it");
  }
  return { seen, ...tally, examples: { invalid, duplicate }, notes };
}
