import type { SearchOptions } from "../model/options.js";
import type { Model, PartialAssignment, Solution } from "../model/types.js";
import type { Instance, Puzzle } from "../plugin/puzzle.js";
import type { View } from "../plugin/view.js";
import type { Shape } from "./shape.js";

/** How many of each kind of fault are shown. */
export const EXAMPLES = 5;

/** One answer or a list of them. An answer is its rows, its cells row by row, a list of values, or one line. */
export type Answers = ArrayLike<string | number | boolean | Answers>;

/** How a list of answers compares with an instance's solutions. */
export interface Judgement {
  /** Whether no answer is invalid or repeated, and no solution is missing. */
  readonly isRight: boolean;
  /** One sentence: that all is right, or else the first fault. */
  readonly summary: string;
  /** How many different solutions the answers hold. */
  readonly valid: number;
  /** How many answers are not solutions. */
  readonly invalid: number;
  /** How many answers repeat an earlier, valid one. */
  readonly duplicate: number;
  /** How many solutions no answer gives. Where only one is expected, 1 or 0. */
  readonly missing: bigint;
  /** The first five of each kind of fault. */
  readonly examples: {
    /** Answers that are not solutions. */
    readonly invalid: readonly {
      /** Its place among the answers, counted from 1. */
      readonly position: number;
      /** The line, or the item of an array, at which it starts, counted from 1. */
      readonly line: number;
      /** The answer as it was read, cut short if it is very large. */
      readonly rows: readonly string[];
      /** The rule or the given that it breaks. */
      readonly reason: string;
    }[];
    /** Answers that repeat an earlier one. */
    readonly duplicate: readonly {
      /** Its place among the answers, counted from 1. */
      readonly position: number;
      /** The line, or the item of an array, at which it starts, counted from 1. */
      readonly line: number;
      /** The position of the answer that it repeats. */
      readonly sameAs: number;
    }[];
    /** Solutions that no answer gives. */
    readonly missing: readonly Solution[];
  };
  /** What the reader skipped or suspects, such as columns that are counted from 1; and whether the count rests on a sampled symmetry. */
  readonly notes: readonly string[];
}

/** One answer, as it was found in the text. */
export interface Answer {
  readonly line: number;
  /** Its rows, or its one line, spaced as the plugin prints them. */
  readonly rows: readonly string[];
  /** What a `readAnswer` hook gets. */
  readonly content: readonly string[] | readonly number[];
  /** Why it is wrong, where its form alone shows that. */
  readonly fault?: string;
}

/** Gives the values that an answer stands for, or says why it stands for none. */
export type Interpreter = (answer: Answer) => PartialAssignment | string;

export interface Reading {
  readonly answer: Answer;
  readonly values: ReturnType<Interpreter>;
}

/** What the answers are judged against. */
export interface Subject {
  readonly puzzle: Pick<Puzzle, "readAnswer" | "view">;
  readonly instance: Instance;
  readonly model: Model;
  /** One solution, if there is any, and its view or else the empty board's. */
  readonly sample: Solution | undefined;
  readonly sampleView: View;
  readonly shape: Shape;
  /** The options for the next search. Throws once the time is up. */
  limits(): SearchOptions;
  /** Whether searches skip work by a symmetry that is not proved. */
  isSampled(): boolean;
  /** Every solution, whatever is true of the symmetries. */
  allSolutions(): Iterable<Solution>;
}

export interface Row {
  readonly line: number;
  readonly text: string;
}

/** A part of the text: a row, which may turn out to be a whole answer; a whole board; a gap; or something else. */
export type Piece =
  | { readonly kind: "row" | "skipped"; readonly line: number; readonly text: string }
  | { readonly kind: "board"; readonly line: number; readonly rows: readonly string[] }
  | { readonly kind: "wrong"; readonly line: number; readonly text: string; readonly fault: string }
  | { readonly kind: "gap" };
