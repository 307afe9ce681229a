import type { Constraint } from "@puzzle-kit/core";

/** A constraint that remembers what it was made from, so that it can be printed and made smaller. */
export interface Sketch {
  /** The builder's name, or "check" or "propagator". */
  readonly kind: string;
  readonly constraint: Constraint;
  /** JavaScript that builds the same constraint. `print` gives that of a nested one. */
  source(print: (nested: Sketch) => string): string;
  /** The rule on fewer variables or values. It keeps its meaning where its kind can. */
  cut(cut: Cut): Sketch;
  /** Rules on the same variables, with less in them. */
  simpler?(): Iterable<Sketch>;
}

/** A step to a smaller model, in which some variables are held at a value and taken out, and others lose values. */
export class Cut {
  readonly #domains: readonly (readonly number[])[];
  readonly #indices: readonly (number | undefined)[];
  readonly #done = new Map<Sketch, Sketch>();

  /** Both lists go by the old numbers: the values that remain, and the new number of each variable that stays. */
  constructor(domains: readonly (readonly number[])[], indices: readonly (number | undefined)[]) {
    this.#domains = domains;
    this.#indices = indices;
  }

  keeps(variable: number): boolean {
    return this.#indices[variable] !== undefined;
  }

  allows(variable: number, value: number): boolean {
    return this.#domains[variable].includes(value);
  }

  /** The value of a variable that is taken out. */
  held(variable: number): number {
    return this.#domains[variable][0] ?? 0;
  }

  index(variable: number): number {
    return this.#indices[variable] as number;
  }

  scope(variables: readonly number[]): number[] {
    return this.along(variables, variables).map((variable) => this.index(variable));
  }

  /** Of one item for each of the variables, those that stay. */
  along<T>(variables: readonly number[], items: readonly T[]): T[] {
    return items.filter((_, position) => this.keeps(variables[position]));
  }

  /** The rows of values that remain possible, less the columns that are taken out. */
  rows(variables: readonly number[], rows: readonly (readonly number[])[]): number[][] {
    return rows
      .filter((row) => row.every((value, position) => this.allows(variables[position], value)))
      .map((row) => this.along(variables, row));
  }

  /** A rule that stands in several places stays one rule. */
  rule(sketch: Sketch): Sketch {
    const result = this.#done.get(sketch) ?? sketch.cut(this);
    this.#done.set(sketch, result);
    return result;
  }
}

/** Plain data as JavaScript. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([name, each]) => `${/^\w+$/.test(name) ? name : `"${name}"`}: ${literal(each)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** The list without a part: all of it, then each half, and so on down to each item. */
export function* shorter<T>(items: readonly T[]): Generator<T[]> {
  for (let size = items.length; size > 0; size >>= 1) {
    for (let start = 0; start < items.length; start += size) yield items.toSpliced(start, size);
  }
}

export function* mapped<A, B>(items: Iterable<A>, map: (item: A) => B): Generator<B> {
  for (const item of items) yield map(item);
}
