import { isSolution } from "../api/validation.js";
import { choiceIndex } from "../model/choices.js";
import { checked } from "../model/define.js";
import type { Model, PartialAssignment, Solution } from "../model/types.js";
import type { Instance } from "../plugin/puzzle.js";
import { hasCode } from "../support/errors.js";
import type { Answer, Interpreter, Subject } from "./types.js";

export function solves(model: Model, { givens }: Instance, values: PartialAssignment | string): values is Solution {
  if (typeof values === "string" || values.length !== model.domains.length) return false;
  return isSolution(model, values as Solution, givens && { givens });
}

/** The same for two answers that differ in hidden variables alone. */
export function identityOf(model: Model, values: PartialAssignment): string {
  const { isHidden } = choiceIndex(checked(model));
  return (isHidden ? values.filter((_value, variable) => !isHidden[variable]) : values).join();
}

/** A list of values may leave the hidden variables out. */
export function withHidden(model: Model, values: PartialAssignment): PartialAssignment {
  const { isHidden } = choiceIndex(checked(model));
  if (!isHidden || values.length !== isHidden.filter((flag) => !flag).length) return values;
  let next = 0;
  return Array.from(isHidden, (flag) => (flag ? null : values[next++]));
}

export function numbersOf({ content }: Answer): readonly number[] | undefined {
  return typeof content[0] === "number" ? (content as readonly number[]) : undefined;
}

export function throughHook({ puzzle, instance }: Subject): Interpreter {
  return ({ content, fault }) => {
    if (fault) return fault;
    try {
      return (content.length > 0 && puzzle.readAnswer?.(instance, content)) || "it is empty";
    } catch (error) {
      if (hasCode(error, "INVALID_INPUT")) return error.message;
      throw error;
    }
  };
}

/** For a puzzle that cannot read answers: looks for each one among the views of all the solutions. */
export function throughViews(subject: Subject, answers: readonly Answer[]): Interpreter {
  const { puzzle, instance, model, shape, allSolutions } = subject;
  const keyOf = (rows: readonly string[]): string => rows.join("\n");
  const areValues = (answer: Answer): boolean => {
    const numbers = numbersOf(answer);
    return numbers !== undefined && solves(model, instance, withHidden(model, numbers));
  };
  // Solutions that look alike share a key, and are dealt out in turn.
  const matches = new Map(answers.map(({ rows }) => [keyOf(rows), { solutions: [] as Solution[], dealt: 0 }]));
  for (const solution of answers.every(areValues) ? [] : allSolutions()) {
    const { rows, line = "" } = puzzle.view(instance, solution);
    const forms = [shape.tidyRows(rows), [shape.words(line).join(" ")], [shape.words(rows.join(" ")).join(" ")]];
    for (const key of new Set(forms.filter((form) => form[0]).map(keyOf))) {
      const same = matches.get(key)?.solutions;
      if (same && same.length < answers.length) same.push(solution);
    }
  }
  // A view may be a list of numbers too. One text is read in one way: whichever makes more of it right.
  const lists = answers.filter(numbersOf);
  const asViews = lists.filter(({ rows }) => matches.get(keyOf(rows))?.solutions.length).length;
  const listsAreViews = asViews > 0 && asViews >= lists.filter(areValues).length;
  return (answer) => {
    if (answer.fault) return answer.fault;
    const match = matches.get(keyOf(answer.rows));
    const numbers = numbersOf(answer);
    if (numbers && !listsAreViews) return withHidden(model, numbers);
    return match?.solutions[match.dealt++ % match.solutions.length] ?? "no solution looks like this";
  };
}
