import { invalidInput, show } from "../support/errors.js";
import { faultInFields, strayList } from "../support/fields.js";
import type { ChoiceIndex } from "./choices.js";
import type { Choice, Givens } from "./types.js";

/** Choices to take and choices to drop, by number. Givens, plans and units are all made of these. */
export interface Decisions {
  readonly take: readonly number[];
  readonly drop: readonly number[];
}

const FIELDS = { required: "require requires fixed placed", forbidden: "forbid forbids excluded blocked" };

/** `noun` is what the caller knows them as. */
export function resolveGivens(choices: ChoiceIndex, givens: Givens | undefined, noun = "givens"): Decisions {
  if (givens === undefined || givens === null) return { take: [], drop: [] };
  const fault =
    faultInFields(givens, FIELDS, "givens marks timeoutMs maxNodes upToSymmetry limit") ?? strayField(givens);
  if (fault) {
    throw invalidInput(`${noun} must be { required: [[variable, value], …], forbidden: […] }, but this ${fault}`);
  }
  const resolve = (list: readonly Choice[] | undefined, kind: string): number[] => {
    if (list === undefined) return [];
    if (!Array.isArray(list)) throw invalidInput(`the ${kind} ${noun} must be an array, but are ${show(list)}`);
    const numbers = Array.from(list, (given, index) => {
      const choice = Array.isArray(given) && given.length === 2 ? choices.find(given[0], given[1]) : -1;
      if (choice >= 0) return choice;
      throw invalidInput(
        `${kind} ${noun.slice(0, -1)} ${index} is ${show(given)}, which is not a [variable, value] of the model`,
      );
    });
    return [...new Set(numbers)];
  };
  return { take: resolve(givens?.required, "required"), drop: resolve(givens?.forbidden, "forbidden") };
}

/** Values listed by variable, as in `{ 0: 3 }`, or choices under some other name. */
function strayField(givens: Givens): string | undefined {
  const index = Object.keys(givens).find((name) => /^\d+$/.test(name));
  return index === undefined ? strayList(givens, FIELDS) : `has ${show(index)}`;
}

export function joined(first: Decisions, second: Decisions): Decisions {
  return { take: [...first.take, ...second.take], drop: [...first.drop, ...second.drop] };
}
