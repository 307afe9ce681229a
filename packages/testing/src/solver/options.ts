import { type Difficulty, type Instance, type OptionSpecs, type OptionValues, PuzzleKitError } from "@puzzle-kit/core";
import { show } from "../contract/example.js";

/** The forms in which a solver may take its puzzle. */
export interface Forms<Spec = unknown> {
  size: number;
  text: string;
  line: string;
  rows: string[];
  characters: string[][];
  numbers: number[][];
  instance: Instance<Spec>;
}

/** What {@link assertSolver} tries, and what it asks for. It needs `sizes`, `inputs` or both. */
export interface SolverOptions<O extends OptionSpecs = OptionSpecs> {
  /** What the solver returns: a list of `"all"` solutions, any `"one"` or else `null`, or their `"count"`. */
  readonly expect: "all" | "one" | "count";
  /** Sizes to try: each as an input of the puzzle, or with `generated` as the size of new ones. */
  readonly sizes?: readonly number[] | undefined;
  /** Puzzles to try, as the plugin reads them. */
  readonly inputs?: readonly string[] | undefined;
  /** How many puzzles to generate at each size. */
  readonly generated?: number | undefined;
  /** Picks the generated puzzles; 0 by default. */
  readonly seed?: number | string | undefined;
  /** How hard they are. */
  readonly difficulty?: Difficulty | undefined;
  /** The plugin's own options. */
  readonly options?: { readonly [K in keyof O]?: OptionValues<O>[K] | undefined } | undefined;
  /**
   * What the solver is called with: the `"size"`, the puzzle's `"text"`, its board as one `"line"`, as `"rows"`, as a
   * grid of `"characters"` or as a grid of `"numbers"` with 0 for a blank, or the `"instance"`. By default the size
   * where there are only `sizes`, and otherwise the text.
   */
  readonly takes?: keyof Forms | undefined;
  /** Whether the solver's answer is the grid that it was given, filled in. It returns `false` where there is none. */
  readonly inPlace?: boolean | undefined;
  /** Whether answers must be the very rows that the puzzle prints. */
  readonly exactFormat?: boolean | undefined;
}

export type Settings = SolverOptions & { readonly takes: keyof Forms };

const GRIDS = ["rows", "characters", "numbers"];
const isListOf = (test: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && [...value].every(test);
type Rule = readonly [description: string, test: (value: unknown) => boolean];
const oneOf = (...values: unknown[]): Rule => [
  `one of ${values.map(show).join(", ")}`,
  (value) => values.includes(value),
];
/** Those that core checks have no rule here. */
const RULES: Readonly<Record<keyof SolverOptions, Rule | undefined>> = {
  expect: oneOf("all", "one", "count"),
  sizes: ["an array of whole numbers", isListOf(Number.isSafeInteger)],
  inputs: ["an array of strings", isListOf((item) => typeof item === "string")],
  generated: ["a whole number, 1 or more", (value) => Number.isSafeInteger(value) && (value as number) > 0],
  seed: undefined,
  difficulty: undefined,
  options: undefined,
  takes: oneOf("size", "text", "line", ...GRIDS, "instance"),
  inPlace: oneOf(true, false),
  exactFormat: oneOf(true, false),
};

export function misuse(message: string): PuzzleKitError {
  return new PuzzleKitError("INVALID_INPUT", `assertSolver: ${message}`);
}

/** An option that is ignored would make the test weaker than it reads, so each must be known and must apply. */
export function readSettings(options: SolverOptions): Settings {
  for (const [name, value] of Object.entries({ ...options, expect: options?.expect })) {
    if (!Object.hasOwn(RULES, name)) {
      throw misuse(`there is no option ${show(name)}; there are ${Object.keys(RULES).join(", ")}`);
    }
    const rule = RULES[name as keyof SolverOptions];
    if (rule && (value !== undefined || name === "expect") && !rule[1](value)) {
      throw misuse(`${name} must be ${rule[0]}, but is ${show(value)}`);
    }
  }
  const { expect, sizes = [], inputs, generated, seed, difficulty, inPlace, exactFormat } = options;
  const takes = options.takes ?? (inputs || generated ? "text" : "size");
  if (generated && sizes.length === 0) throw misuse("generated needs sizes, such as { sizes: [9], generated: 20 }");
  if (sizes.length === 0 && !inputs?.length) throw misuse("there is nothing to check: give sizes or inputs");
  if (!generated && (seed ?? difficulty) !== undefined) throw misuse("seed and difficulty need generated");
  if (takes === "size" && (generated || inputs?.length))
    throw misuse("a size does not tell a solver which puzzle it has");
  if (inPlace && (expect !== "one" || !GRIDS.includes(takes))) {
    throw misuse('inPlace needs expect: "one", and takes: "rows", "characters" or "numbers"');
  }
  if (exactFormat && expect === "count") throw misuse("a count has no exactFormat");
  return { ...options, takes };
}
