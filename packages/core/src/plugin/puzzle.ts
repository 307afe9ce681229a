import type { Difficulty } from "../explain/types.js";
import type { Givens, Model, PartialAssignment, Solution } from "../model/types.js";
import type { Counter } from "../plan/counter.js";
import type { View } from "./view.js";

/** One problem of a puzzle. It is plain JSON, so that a worker can rebuild its model. */
export interface Instance<Spec = unknown> {
  /** All that the model depends on. */
  readonly spec: Spec;
  /** The clues. */
  readonly givens?: Givens | undefined;
  /** What the reader assumed or noticed, for the host to show. */
  readonly notes?: readonly string[] | undefined;
  /** Assumptions that a host shows only when the instance turns out not to have exactly one solution. */
  readonly caveats?: readonly string[] | undefined;
}

/** One option of a plugin. The command line offers it as a flag, and the playground as a control. */
export type OptionSpec = { readonly description: string } & (
  | { readonly type: "boolean"; readonly default: boolean }
  | {
      readonly type: "integer";
      readonly default?: number | undefined;
      readonly min?: number | undefined;
      readonly max?: number | undefined;
    }
  | { readonly type: "string"; readonly default?: string | undefined; readonly oneOf?: readonly string[] | undefined }
);

/** A plugin's options, by name. */
export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** The values of a plugin's options. One with no default is `undefined` unless it was given. */
export type OptionValues<O extends OptionSpecs> = {
  readonly [K in keyof O]:
    | { boolean: boolean; integer: number; string: string }[O[K]["type"]]
    | (O[K] extends { readonly default: unknown } ? never : undefined);
};

/** What a plugin's `generate` hook is asked for, and the tools that it gets. It uses no other randomness. */
export interface GenerateContext<O extends OptionSpecs = OptionSpecs> {
  /** The size asked for. */
  readonly size: number;
  /** The plugin's options. */
  readonly options: OptionValues<O>;
  /** The difficulty asked for. The hook may aim at it; core grades the result, and discards a miss. */
  readonly difficulty: Difficulty | undefined;
  /** A seeded integer from 0 to `bound - 1`. */
  random(bound: number): number;
  /** A copy of `items` in seeded random order. */
  shuffle<T>(items: readonly T[]): T[];
  /** Up to `limit` solutions, found in seeded random order. Like the tools below, it obeys the caller's limits. */
  solve(model: Model, limit: number, givens?: Givens | undefined): Solution[];
  /** Clues for `solution`: all its choices, less each that can go while it stays unique and no harder than asked. */
  removeClues(model: Model, solution: readonly number[]): Givens;
  /** The hardest step that a solver needs. */
  grade(model: Model, givens?: Givens | undefined): Difficulty;
}

/** The contract between a puzzle and its hosts: the command line, the playground, threads and the test kit. */
export interface Puzzle<Spec = unknown, O extends OptionSpecs = OptionSpecs> {
  /** The version of this contract: 2 if a model has hidden variables, which an older core would miscount, or else 1. */
  readonly apiVersion: 1 | 2;
  /** A short name, such as `nqueens`. */
  readonly name: string;
  /** One line that says what the puzzle is. */
  readonly description: string;
  /** Inputs that `parse` accepts and that are quick to solve. The playground opens on the first. */
  readonly examples: readonly string[];
  /** Inputs for people to choose by name, each with the options that it needs. They may repeat `examples`. */
  readonly namedExamples?:
    | readonly {
        readonly name: string;
        readonly input: string;
        readonly options?: Readonly<Record<string, string | number | boolean>> | undefined;
      }[]
    | undefined;
  /** Options that change how an input is read. */
  readonly options?: O | undefined;
  /** Reads every instance in a text. Throws `INVALID_INPUT`, with the line, once it reaches a bad one. */
  parse(text: string, options: OptionValues<O>): Iterable<Instance<Spec>>;
  /** Pure. Hosts keep a bounded cache by spec, so 10,000 Sudokus compile one model. */
  model(spec: Spec): Model;
  /** Shows the values that are set. */
  view(instance: Instance<Spec>, values: PartialAssignment): View;
  /** A faster special method, where one applies. */
  counter?(instance: Instance<Spec>, want: { readonly classes: boolean }): Counter | undefined;
  /**
   * One attempt at a new instance, with the text that `parse` reads it from; `undefined` if the attempt failed.
   * Core keeps those that are new, unique and as hard as asked. Throws `INVALID_INPUT` for a size with no puzzle.
   */
  generate?(context: GenerateContext<O>): { readonly instance: Instance<Spec>; readonly text: string } | undefined;
  /**
   * Reads one finished answer: a board's rows, or a list of numbers as `line` has them. Throws `INVALID_INPUT`,
   * saying why, where it is no assignment at all. Without this hook, numbers are the variables' values.
   */
  readAnswer?(instance: Instance<Spec>, answer: readonly string[] | readonly number[]): PartialAssignment;
  /** Reads a player's drawn, unfinished board: what they have placed, and what they have crossed out. */
  readMarks?(instance: Instance<Spec>, text: string): Givens;
  /** The instance with one cell moved into a region, for puzzles whose regions are drawn by their author. */
  paint?(instance: Instance<Spec>, row: number, column: number, region: number): Instance<Spec>;
  /** A text that `parse` reads as this instance, with no options. It lets people copy a board that they have painted. */
  writeInstance?(instance: Instance<Spec>): string;
}
