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
import { ruleNames } from "../show/rules.js";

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
  /** Under `--timeout`, the verdicts still to come need the rest. */
  readonly #mostMs: number;
  #spentMs = 0;

  constructor(job: Job) {
    this.#job = job;
    this.#mostMs = SHARE_OF_RUN * (job.deadline.remainingMs() ?? Number.POSITIVE_INFINITY);
  }

  /** Takes an instance's two solutions, or none. */
  explain(instance: Instance, solutions: readonly View[]): Explanation | undefined {
    const start = performance.now();
    const earnedMs = FREE_MS + SHARE_OF_RUN * (start - this.#startedAt);
    const allowanceMs = Math.min(earnedMs, this.#mostMs) - this.#spentMs;
    try {
      if (solutions.length > 0 && earnedMs > this.#spentMs) return explainMultiple(solutions);
      if (solutions.length === 0 && allowanceMs >= WORTH_TRYING_MS) {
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
  const model = wordedModel(plugin, instance);
  const found = findContradiction(model, { ...searchOptions(job, instance.givens), timeoutMs });
  if (!found) return undefined;
  const { required, forbidden, reason } = found;
  const rules = ruleNames(model, found.constraints);
  const isUnsaid = rules.length === 1 && required.length > 1 && forbidden.length === 0;
  const cellsOf = choiceLocator(plugin, instance);
  const item = (choice: Choice): object => choiceItem(choice, cellsOf(choice));
  const board = (): View => plugin.puzzle.view(instance, assignment(plugin, instance, instance.givens?.required ?? []));
  return {
    fields: { contradiction: { reason, required: required.map(item), forbidden: forbidden.map(item), rules } },
    text: isUnsaid ? `${reason}, by "${rules[0]}"` : reason,
    boards: output.isTerminal && required.length + forbidden.length > 0 ? [board()] : [],
    highlight: [...required, ...forbidden].flatMap(cellsOf),
  };
}
