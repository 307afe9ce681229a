import type { ChoiceIndex } from "../../model/choices.js";
import { addAbsent, type Primitive, type Propagator, type Store, type View } from "../primitive.js";

const MOST_COMBINATIONS = 32;

/**
 * A test of values that is too large to tabulate. Once a single variable is open, or few combinations are, it tries
 * them all and prunes each value that no passing combination uses.
 */
export class Opaque implements Primitive {
  readonly cost = 2;
  readonly isIdempotent = true;

  /** No variable stands twice. `test` gets their values, in an array that is reused. */
  constructor(
    readonly variables: readonly number[],
    private readonly choices: ChoiceIndex,
    private readonly test: (values: readonly number[]) => boolean,
  ) {}

  start(store: Store): Propagator {
    const isLive: View = (choice) => store.isLive(choice);
    const sizeOf = (variable: number): number => store.size(variable);
    return () => {
      if (!this.hasFewCombinations(sizeOf)) return;
      const open = this.variables.map((variable) => this.liveChoices(variable, isLive));
      const supported = this.supports(open, () => store.budget.tick(1 + (open.length >> 3)));
      if (supported.size === 0) return store.reject();
      for (const choices of open) for (const choice of choices) if (!supported.has(choice)) store.prune(choice);
    };
  }

  refute(isLive: View, reason: number[]): boolean {
    const { variables, choices } = this;
    if (!this.hasFewCombinations((variable) => this.liveChoices(variable, isLive).length)) return false;
    if (this.supports(variables.map((variable) => this.liveChoices(variable, isLive))).size > 0) return false;
    for (const variable of variables) addAbsent(isLive, choices.first[variable], choices.first[variable + 1], reason);
    return true;
  }

  private hasFewCombinations(sizeOf: (variable: number) => number): boolean {
    let combinations = 1;
    // Searches tend to set the first variables first, so open ones are soonest found from the end.
    for (let place = this.variables.length - 1; place >= 0; place--) {
      const size = sizeOf(this.variables[place]);
      if (size > 1 && combinations > 1 && combinations * size > MOST_COMBINATIONS) return false;
      combinations *= size;
    }
    return true;
  }

  private liveChoices(variable: number, isLive: View): number[] {
    const { first } = this.choices;
    const found: number[] = [];
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) if (isLive(choice)) found.push(choice);
    return found;
  }

  /** The choices that some passing combination makes. */
  private supports(open: readonly number[][], charge?: () => void): Set<number> {
    const sizes = open.map((choices) => choices.length);
    const digits = open.map(() => 0);
    const values = open.map(() => 0);
    const supported = new Set<number>();
    do {
      if (open.every((choices, place) => supported.has(choices[digits[place]]))) continue;
      for (let place = 0; place < open.length; place++) values[place] = this.choices.value(open[place][digits[place]]);
      charge?.();
      if (!this.test(values)) continue;
      for (let place = 0; place < open.length; place++) supported.add(open[place][digits[place]]);
    } while (advance(digits, sizes));
    return supported;
  }
}

/** Steps an odometer whose digit i stays below `sizes[i]`. False once it has gone all the way round. */
export function advance(digits: number[], sizes: readonly number[]): boolean {
  for (let index = 0; index < digits.length; index++) {
    if (++digits[index] < sizes[index]) return true;
    digits[index] = 0;
  }
  return false;
}
