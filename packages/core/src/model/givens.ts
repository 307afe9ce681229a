import { invalidInput, show } from "../errors.js";
import type { ChoiceIndex } from "./choices.js";
import type { Choice, Givens } from "./types.js";

/** Choices to take and choices to drop, by number. Givens, plans and units are all made of these. */
export interface Decisions {
  readonly take: readonly number[];
  readonly drop: readonly number[];
}

export function resolveGivens(choices: ChoiceIndex, givens: Givens | undefined): Decisions {
  if (givens !== undefined && (typeof givens !== "object" || Array.isArray(givens))) {
    throw invalidInput(`givens must be { required, forbidden }, but are ${show(givens)}`);
  }
  const resolve = (list: readonly Choice[] | undefined, kind: string): number[] => {
    if (list === undefined) return [];
    if (!Array.isArray(list)) throw invalidInput(`the ${kind} givens must be an array, but are ${show(list)}`);
    const numbers = list.map((given, index) => {
      const choice = Array.isArray(given) ? choices.find(given[0], given[1]) : -1;
      if (choice >= 0) return choice;
      throw invalidInput(`${kind} given ${index} is ${show(given)}, which is not a [variable, value] of the model`);
    });
    return [...new Set(numbers)];
  };
  return { take: resolve(givens?.required, "required"), drop: resolve(givens?.forbidden, "forbidden") };
}

export function joined(first: Decisions, second: Decisions): Decisions {
  return { take: [...first.take, ...second.take], drop: [...first.drop, ...second.drop] };
}
