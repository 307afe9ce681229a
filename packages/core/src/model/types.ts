/** A variable, by its index in the model, with one of its values. */
export type Choice = readonly [variable: number, value: number];

/** Permutes the choices of a model so that solutions map to solutions. It may move a value to another variable. */
export type Symmetry = (variable: number, value: number) => Choice;

/** Something that choices claim: a column, a diagonal, a cell. The number `1` and the string `"1"` differ. */
export type Key = number | string;

/** One value per variable: a fresh array that the caller owns. */
export type Solution = number[];

/** One value per variable, or `null` where it is still open. */
export type PartialAssignment = readonly (number | null)[];

/** A rule over some variables. Write one as an object, or use a builder such as {@link allDifferent}. */
export interface Constraint {
  /** How messages and hints refer to it. */
  readonly name?: string | undefined;
  /** The variables that it reads. One may appear twice. */
  readonly variables: readonly number[];
  /** The constraint's meaning. `values[i]` belongs to `variables[i]`, and all are set. */
  check(values: readonly number[]): boolean;
  /** An optional speed-up. It removes only values that `check` excludes, and keeps no state between calls. */
  readonly propagate?: ((domains: Domains) => void) | undefined;
  /**
   * The reason of a hint that this rule gives with no trial: a sentence, or a function of the hint that gives one, or
   * `undefined` for the usual words. `involved` has the other choices that the step rests on.
   */
  readonly sentence?:
    | string
    | ((step: {
        readonly action: "place" | "remove";
        readonly choice: Choice;
        readonly involved: readonly Choice[];
      }) => string | undefined)
    | undefined;
}

/**
 * Something that is true or false of a solution: that it makes a choice, or that it keeps a constraint. A choice whose
 * value is not in the domain is false. A constraint's `propagate` runs only once the constraint has to hold.
 */
export type Condition = Choice | Constraint;

/** An exact number, or inclusive bounds. */
export type Total = number | { readonly min?: number | undefined; readonly max?: number | undefined };

/**
 * An undirected graph, of which each solution has some part. An edge is present if its own condition is true, or it has
 * none, and both its ends are present. A self-loop is a cycle, and so are two edges between the same nodes.
 */
export interface Graph {
  /** How many nodes there are, if all are always present; or else the condition on which each is. */
  readonly nodes: number | readonly (Condition | true)[];
  /** Each edge's ends, counted from 0, and the condition on which it is present. */
  readonly edges: readonly (readonly [from: number, to: number, present?: Condition | true | undefined])[];
}

/** The values that remain at one point of a search, as a constraint's `propagate` sees them. */
export interface Domains {
  /** How many values the variable has left. */
  size(variable: number): number;
  /** Its least remaining value. */
  min(variable: number): number;
  /** Its greatest remaining value. */
  max(variable: number): number;
  /** Whether the value remains. */
  has(variable: number, value: number): boolean;
  /** Rules a value out. Removing a variable's last value is the same as `fail`. */
  remove(variable: number, value: number): void;
  /** Says that no solution remains. Any further use of these domains ends the call of `propagate`. */
  fail(): void;
}

/** The phrases from which hints, traces and contradictions are put together. Each has a plain default. */
export interface Wording {
  /** A choice as a thing: "a 7 in row 1, column 5". */
  readonly choice?: ((variable: number, value: number) => string) | undefined;
  /** That a choice is ruled out, as a clause: "Ann is away on Monday". */
  readonly ruledOut?: ((variable: number, value: number) => string) | undefined;
  /** Ends "… can only go in": "row 1, column 5". */
  readonly place?: ((variable: number, value: number) => string) | undefined;
  /** Ends "(the variable's name) can only take": "a 7". */
  readonly value?: ((variable: number, value: number) => string) | undefined;
  /** What a key asks for: "the 7 in box 2". */
  readonly key?: ((key: Key, constraint: Constraint) => string) | undefined;
  /** Whether a choice goes without saying, like "no star". Hints do not place such a one, provided that no rule counts it. */
  readonly isBlank?: ((variable: number, value: number) => boolean) | undefined;
}

/** What {@link defineModel} takes. */
export interface ModelDefinition {
  /** Each variable's values: safe integers, none twice. An empty domain is legal, and has no solutions. */
  readonly domains: readonly (readonly number[])[];
  /** The rules, all of which a solution keeps. */
  readonly constraints: readonly Constraint[];
  /** Generators of the symmetry group. They define what a class is. */
  readonly symmetries?: readonly Symmetry[] | undefined;
  /**
   * Variables that only help to state the rules. Solutions that differ in these alone are one solution: an assignment
   * of the other, visible ones that some hidden values complete. Its array holds any one completion. Givens may name
   * hidden choices, and hints never do. Symmetries must keep the two sorts apart. A plugin whose model has any
   * declares `apiVersion: 2`.
   */
  readonly hidden?: readonly number[] | undefined;
  /** What makes one solution better than another. Only {@link optimize} reads it, and it is no part of the fingerprint. */
  readonly objective?:
    | {
        /** Whether a lower or a higher value is better. */
        readonly goal: "minimize" | "maximize";
        /** What a visible choice adds to a solution's value. Every possible total must be a safe integer. */
        score(variable: number, value: number): number;
      }
    | undefined;
  /** One name per variable, for messages and hints. */
  readonly names?: readonly string[] | undefined;
  /** Variables to branch on first. Changes speed, never an answer. */
  readonly variableOrder?: readonly number[] | undefined;
  /** The puzzle's own words, for hints. */
  readonly wording?: Wording | undefined;
}

/** A checked, immutable puzzle description. It is compiled when first searched, so reuse it. */
export interface Model extends ModelDefinition {
  /** Generators of the symmetry group; empty where none were declared. */
  readonly symmetries: readonly Symmetry[];
}

/** The choices that one instance of a puzzle fixes or rules out. */
export interface Givens {
  /** Choices that every solution makes. */
  readonly required?: readonly Choice[] | undefined;
  /** Choices that no solution makes. */
  readonly forbidden?: readonly Choice[] | undefined;
}
