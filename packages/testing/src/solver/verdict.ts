import { count, type Instance, type Judgement, judge, type Puzzle, type PuzzleKitError } from "@puzzle-kit/core";
import { show } from "../contract/example.js";
import type { Settings } from "./options.js";

/** What `judge` lets pass, since it reads people's files, but a function should not return. */
function faultInForm(answer: unknown, answers: number, { expect, exactFormat }: Settings): string | undefined {
  if (typeof answer === "string" && answers === 0 && answer.trim() !== "") return "this text is no answer";
  if (!exactFormat || !Array.isArray(answer)) return undefined;
  if (answer.every((item) => Array.isArray(item) === (expect === "all"))) return undefined;
  return expect === "all" ? "it must return a list of boards" : "it must return the rows of one board";
}

/** Why a solver's answer is wrong; `undefined` if it is right. No verdict rests on a symmetry that is not proved. */
export function faultOf(puzzle: Puzzle, instance: Instance, answer: unknown, settings: Settings): string | undefined {
  const { expect, exactFormat } = settings;
  const isCount = typeof answer === "number" || typeof answer === "bigint";
  if (answer === undefined) {
    return `it returns nothing${expect === "one" ? "; return null for no solution, or pass inPlace: true if it fills its argument" : ""}`;
  }
  if (expect === "count") {
    if (!isCount) return "it must return a number or a bigint";
    const total = count(puzzle.model(instance.spec), { givens: instance.givens, provedOnly: true });
    return answer === total || (Number.isSafeInteger(answer) && BigInt(answer) === total)
      ? undefined
      : `it counts ${answer}, but the number of solutions is ${total}`;
  }
  if (isCount) return 'it returns a number; to check a count, pass expect: "count"';

  const isNone = expect === "one" && (answer === null || answer === false);
  let judgement: Judgement;
  try {
    judgement = judge(puzzle, instance, isNone ? [] : (answer as string), { expect, exactFormat, provedOnly: true });
  } catch (error) {
    if ((error as PuzzleKitError | undefined)?.code !== "INVALID_INPUT") throw error;
    return (error as PuzzleKitError).message;
  }
  const { isRight, summary, valid, invalid, duplicate, examples, notes } = judgement;
  const answers = valid + invalid + duplicate;
  if (expect === "one" && answers > 1 && (isRight || valid > 1)) return `it returns ${answers} answers, not one`;
  if (expect === "all" && Array.isArray(answer) && answers === 1 && answer.length > 1 && valid === 1) {
    return 'it returns one solution, not a list of them; to check one, pass expect: "one"';
  }
  if (isRight) return faultInForm(answer, answers, settings);
  const [wrong] = examples.invalid;
  // A long list is shown cut short, so the answer at fault is shown by itself.
  const culprit = wrong && answers > 1 && Array.isArray(answer) && answer.length === answers;
  return [summary, ...(culprit ? [`it is ${show(answer[wrong.position - 1])}`] : []), ...notes].join("; ");
}
