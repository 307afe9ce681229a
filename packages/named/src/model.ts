import type {
  Choice,
  Constraint,
  CountingOptions,
  Difficulty,
  Givens,
  Hint,
  Model,
  PartialAssignment,
  SearchOptions,
  SolutionsOptions,
} from "@puzzle-kit/core";
import * as core from "@puzzle-kit/core";
import { entriesOf, recorder, toGivens } from "./records.js";
import { isRecord, refuse } from "./refuse.js";
import type { Group, Space } from "./space.js";
import type { ChoiceIn, NamedChoice, NamedGivens, SomeValues, Values, Variable } from "./types.js";
import { type Handle, readChoice } from "./variable.js";

type Swap<T, Fields> = Omit<T, keyof Fields> & Fields;
type Options<G, Base = SearchOptions> = Swap<Base, { readonly givens?: NamedGivens<G> | undefined }>;
type Shown<G, Hidden extends keyof G, Open = never> = Values<Omit<G, Hidden>, Open>;
type Contradiction = NonNullable<ReturnType<typeof core.findContradiction>>;

/**
 * What {@link namedModel} gives. Each search is core's function of the same name, with records for solutions and givens.
 * It is also a plain `Model`, in which variables are numbered as declared and a string stands as its position.
 */
export interface NamedModel<G, Hidden extends keyof G = never> extends Model {
  /** The variables, as `constraints` got them. */
  readonly variables: G;
  /** Each solution, found as it is asked for. */
  solutions(options?: Options<G, SolutionsOptions>): IterableIterator<Shown<G, Hidden>>;
  /** How many solutions there are. */
  count(options?: Options<G, CountingOptions>): bigint;
  /** How many solutions there are, if those that a symmetry relates count as one. */
  countClasses(options?: Options<G, CountingOptions>): bigint;
  /** Any one solution, or `undefined` if there is none. */
  findSolution(options?: Options<G> & { readonly seed?: number | undefined }): Shown<G, Hidden> | undefined;
  /** Endless draws, each uniform over the solutions; nothing if there is none. */
  sample(options?: Options<G, NonNullable<Parameters<typeof core.sample>[1]>>): IterableIterator<Shown<G, Hidden>>;
  /** Whether there is exactly one solution, with up to two as evidence. */
  checkUniqueness(options?: Options<G>): {
    readonly verdict: "none" | "unique" | "multiple";
    readonly solutions: Shown<G, Hidden>[];
  };
  /** The best solution by the objective, or the best so far if it is stopped. */
  optimize(
    options?: Options<G> & { readonly onImprove?: ((solution: Shown<G, Hidden>, value: number) => void) | undefined },
  ):
    | { readonly status: "optimal"; readonly solution: Shown<G, Hidden>; readonly value: number }
    | {
        readonly status: "stopped";
        readonly solution: Shown<G, Hidden> | undefined;
        readonly value: number | undefined;
      }
    | { readonly status: "none"; readonly solution: undefined; readonly value: undefined };
  /** The way to a solution, one step at a time, from a player's `marks`. */
  hints(
    options?: Options<G> & { readonly marks?: NamedGivens<G> | undefined },
  ): IterableIterator<Swap<Hint, { readonly choice: ChoiceIn<G>; readonly involved: readonly ChoiceIn<G>[] }>>;
  /** The hardest step that the hints need. */
  grade(options?: Options<G>): Difficulty;
  /** Why there is no solution, or `undefined` if there is one. */
  findContradiction(
    options?: Options<G>,
  ): Swap<Contradiction, { readonly required: ChoiceIn<G>[]; readonly forbidden: ChoiceIn<G>[] }> | undefined;
  /** Proved symmetries, and the order of their group. Any model with the same `variables` may declare them. */
  findSymmetries(options?: Options<G>): {
    readonly generators: readonly ((variable: Variable, value: core.Key) => NamedChoice)[];
    readonly groupOrder: bigint;
  };
  /** Whether the values are a whole solution. An unknown name or string is refused. */
  isSolution(values: SomeValues<G>, options?: { readonly givens?: NamedGivens<G> | undefined }): boolean;
  /** The rules that the values set so far already break. */
  violations(values: SomeValues<G>): Constraint[];
  /** One of core's solutions as a record. */
  decode(values: readonly number[]): Shown<G, Hidden>;
  /** What a plugin's `view` gets as a record, with `null` where a variable is open. */
  decode(values: PartialAssignment): Shown<G, Hidden, null>;
  /** One of core's choices, as in a trace, in the model's words. */
  decodeChoice(choice: Choice): ChoiceIn<G>;
  /** Givens in core's form, as for a plugin's instance. */
  encodeGivens(givens: NamedGivens<G>): Givens;
  /** A choice in core's form, as for a plugin's drawing. */
  encodeChoice(choice: NamedChoice): Choice;
}

const INPUT = "INVALID_INPUT";

function* mapped<A, B>(items: Iterable<A>, convert: (item: A) => B): Generator<B> {
  for (const item of items) yield convert(item);
}

/** The methods are on the prototype, so that a copy made with `...` is a plain model and has no stale searches. */
export class Searches {
  readonly #model: Model;
  readonly #space: Space;
  readonly #shown: readonly Group[];
  readonly #record: (values: PartialAssignment) => object;

  constructor(model: Model, space: Space, hidden: ReadonlySet<Group>) {
    this.#model = model;
    this.#space = space;
    this.#shown = [...space.groups.values()].filter((group) => !hidden.has(group));
    this.#record = recorder(this.#shown);
    Object.freeze(Object.assign(this, model));
  }

  get variables(): object {
    return this.#space.variables;
  }

  solutions(options?: unknown): unknown {
    return mapped(core.solutions(this.#model, this.#options(options)), this.#record);
  }

  count(options?: unknown): bigint {
    return core.count(this.#model, this.#options(options));
  }

  countClasses(options?: unknown): bigint {
    return core.countClasses(this.#model, this.#options(options));
  }

  findSolution(options?: unknown): unknown {
    const solution = core.findSolution(this.#model, this.#options(options));
    return solution && this.#record(solution);
  }

  sample(options?: unknown): unknown {
    return mapped(core.sample(this.#model, this.#options(options)), this.#record);
  }

  checkUniqueness(options?: unknown): unknown {
    const result = core.checkUniqueness(this.#model, this.#options(options));
    return { ...result, solutions: result.solutions.map(this.#record) };
  }

  optimize(options?: unknown): unknown {
    const result = core.optimize(this.#model, this.#options(options));
    return { ...result, solution: result.solution && this.#record(result.solution) };
  }

  hints(options?: unknown): unknown {
    return mapped(core.hints(this.#model, this.#options(options)), (hint) => ({
      ...hint,
      choice: this.#choice(hint.choice),
      involved: hint.involved.map(this.#choice),
    }));
  }

  grade(options?: unknown): Difficulty {
    return core.grade(this.#model, this.#options(options));
  }

  findContradiction(options?: unknown): unknown {
    const found = core.findContradiction(this.#model, this.#options(options));
    return (
      found && { ...found, required: found.required.map(this.#choice), forbidden: found.forbidden.map(this.#choice) }
    );
  }

  findSymmetries(options?: unknown): unknown {
    const { generators, groupOrder } = core.findSymmetries(this.#model, this.#options(options));
    // The image is a variable of whichever model asks, since this one can declare no more.
    const inWords = (symmetry: core.Symmetry) => (handle: Handle, value: core.Key) =>
      handle.group.space.decode(symmetry(...handle.encode(value)));
    return { generators: generators.map(inWords), groupOrder };
  }

  isSolution(values: unknown, options?: unknown): boolean {
    const codes = this.#space.handles.map(() => Number.NaN);
    for (const [handle, value] of entriesOf(this.#space, values, "a solution")) {
      // A number out of range is a wrong answer, and not a misspelling.
      const isNumber = typeof value === "number" && handle.group.coding.isPlain;
      codes[handle.index] = isNumber ? value : handle.encode(value, INPUT)[1];
    }
    return core.isSolution(this.#model, codes, this.#options(options));
  }

  violations(values: unknown): Constraint[] {
    const codes = this.#space.handles.map((): number | null => null);
    for (const [handle, value] of entriesOf(this.#space, values, "the values")) {
      codes[handle.index] = this.#space.encode(handle, value, INPUT)[1];
    }
    return core.violations(this.#model, codes);
  }

  decode(values: PartialAssignment): object {
    const { length } = this.#space.handles;
    if (values?.length !== length) refuse(`decode needs an array of ${length} values, one for each variable`, INPUT);
    for (const { handles } of this.#shown) {
      for (const { index } of handles) if (values[index] !== null) this.#requireChoice(index, values[index]);
    }
    return this.#record(values);
  }

  decodeChoice(choice: Choice): unknown {
    this.#requireChoice(choice?.[0], choice?.[1]);
    return this.#choice(choice);
  }

  encodeGivens(givens: unknown): Givens {
    return toGivens(this.#space, givens, "givens");
  }

  encodeChoice(choice: unknown): Choice {
    return this.#space.encode(...readChoice(choice, "what encodeChoice gets", INPUT), INPUT);
  }

  readonly #choice = (choice: Choice): unknown => this.#space.decode(choice);

  #requireChoice(index: number, code: number): void {
    if (!this.#model.domains[index]?.includes(code)) refuse(`[${index}, ${code}] is no choice of this model`, INPUT);
  }

  /** Any search's options in core's form. Core checks all that is not translated here. */
  #options(given: unknown): SearchOptions | undefined {
    if (!isRecord(given)) return given as undefined;
    const { givens, marks, onImprove } = given;
    const stray = Object.keys(given).find((name) => this.#space.groups.has(name) && typeof given[name] === "object");
    if (stray !== undefined && stray !== "givens" && stray !== "marks") {
      refuse(`${stray} is no option: write { givens: { required: { ${stray}: … } } }`, INPUT);
    }
    const translated = {
      givens: givens && toGivens(this.#space, givens, "givens"),
      marks: marks && toGivens(this.#space, marks, "marks"),
      onImprove:
        typeof onImprove === "function"
          ? (solution: number[], value: number) => onImprove.call(given, this.#record(solution), value)
          : onImprove,
    };
    // Options that are inherited, as a class's methods are, must still be found.
    return Object.create(given, Object.getOwnPropertyDescriptors(translated));
  }
}
