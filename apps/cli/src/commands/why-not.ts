import { type Choice, findContradiction, type Instance, type View } from "@puzzle-kit/core";
import type { Job } from "../command.js";
import { plural } from "../io/text.js";
import { errorCode } from "../run/failure.js";
import { searchOptions } from "../run/search.js";
import {
  assignment,
  changedCells,
  changedLines,
  choiceItem,
  choiceLocator,
  type Position,
  wordedModel,
} from "../show/cells.js";

/** Why an instance is not unique. */
interface Explanation {
  /** What its JSON item gains. */
  readonly fields: object;
  readonly text: string;
  readonly boards: readonly View[];
  readonly highlight: readonly Position[];
}

const LONGEST_EXPLANATION_MS = 2000;
/** All explanations together get this long, and then this share of the run. */
const FREE_MS = 4000;
const SHARE_OF_RUN = 0.2;
/** Less than this would be spent on attempts that cannot finish. */
const WORTH_TRYING_MS = 50;
const MOST_CELLS_NAMED = 8;

/** Explains verdicts, within an allowance of time that keeps a long file fast. */
export class Explainer {
  /** How many verdicts the allowance did not cover. */
  unexplained = 0;
  readonly #job: Job;
  readonly #startedAt = performance.now();
  #spentMs = 0;

  constructor(job: Job) {
    this.#job = job;
  }

  /** Takes an instance's two solutions, or none. */
  explain(instance: Instance, solutions: readonly View[]): Explanation | undefined {
    const start = performance.now();
    const allowanceMs = FREE_MS + SHARE_OF_RUN * (start - this.#startedAt) - this.#spentMs;
    try {
      if (allowanceMs >= WORTH_TRYING_MS) {
        if (solutions.length > 0) return explainMultiple(solutions);
        return explainNone(this.#job, instance, Math.min(allowanceMs, LONGEST_EXPLANATION_MS));
      }
    } catch (error) {
      if (errorCode(error) !== "STOPPED") throw error;
    } finally {
      this.#spentMs += performance.now() - start;
    }
    this.unexplained++;
    return undefined;
  }
}

function explainMultiple(boards: readonly View[]): Explanation {
  const differences = changedCells(boards[0], boards[1]).map(({ row, column }) => ({ row, column }));
  const named = differences.slice(0, MOST_CELLS_NAMED).map(({ row, column }) => `r${row + 1}c${column + 1}`);
  if (differences.length > named.length) named.push("…");
  const lines = differences.length > 0 ? 0 : changedLines(boards[0], boards[1]).length;
  const text =
    differences.length > 0
      ? `two solutions differ in ${plural(differences.length, "cell")}: ${named.join(" ")}`
      : `two solutions differ in ${lines > 0 ? plural(lines, "line") : "something that the board does not show"}`;
  return { fields: { differences }, text, boards, highlight: differences };
}

function explainNone(job: Job, instance: Instance, allowanceMs: number): Explanation | undefined {
  const { plugin, output, deadline } = job;
  const timeoutMs = Math.min(allowanceMs, deadline.remainingMs() ?? allowanceMs);
  const found = findContradiction(wordedModel(plugin, instance), { ...searchOptions(job, instance.givens), timeoutMs });
  if (!found) return undefined;
  const { required, forbidden, reason } = found;
  if (required.length + forbidden.length === 0) {
    return { fields: { contradiction: found }, text: reason, boards: [], highlight: [] };
  }
  const cellsOf = choiceLocator(plugin, instance);
  const item = (choice: Choice): object => choiceItem(choice, cellsOf(choice));
  const board = (): View => plugin.puzzle.view(instance, assignment(plugin, instance, instance.givens?.required ?? []));
  return {
    fields: { contradiction: { reason, required: required.map(item), forbidden: forbidden.map(item) } },
    text: reason,
    boards: output.isTerminal ? [board()] : [],
    highlight: [...required, ...forbidden].flatMap(cellsOf),
  };
}
