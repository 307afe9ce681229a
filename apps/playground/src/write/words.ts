import type { Trial } from "../protocol/trial.js";
import { counted, number } from "../state/format.js";

const LONGEST_INPUT = 24;

/** What to call one instance of an input, after the puzzle's name. */
export function instanceName(input: string, examples: readonly string[], instance: number, instances: number): string {
  const text = input.trim();
  const [, from, to] = /^(\d+)\.\.(\d+)$/.exec(text) ?? [];
  if (Number(to) - Number(from) + 1 === instances) return `${Number(from) + instance}`;
  const which = instances > 1 ? `, number ${instance + 1} of ${number(instances)}` : "";
  if (text.length <= LONGEST_INPUT && !text.includes("\n")) return which ? `(${text}${which})` : text;
  return `(${examples.includes(input) ? `example ${examples.indexOf(input) + 1}` : "your input"}${which})`;
}

/** What follows the instance's name. */
export function verdictOf({ solutions, best }: Trial): string | undefined {
  if (solutions) return `has ${solutions.exact ? "" : "at least "}${counted(solutions.count, "solution")}.`;
  if (!best) return undefined;
  if (best.score === undefined) return "gave no solution in the time that Run allows.";
  const [better, extreme] = best.goal === "minimize" ? ["lower", "lowest"] : ["higher", "highest"];
  const score = number(best.score);
  return {
    optimal: `has a best score of ${score}, proved the ${extreme}.`,
    stopped: `reaches a score of ${score} in the time that Run allows. There may be a ${better} one.`,
    searching: `reaches a score of ${score} so far.`,
  }[best.status];
}
