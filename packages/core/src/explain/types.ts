import type { SearchOptions } from "../model/options.js";
import type { Choice, Constraint, Solution, Symmetry } from "../model/types.js";

/**
 * The hardest step that a puzzle needs: `easy`, only singles; `medium`, a confinement; `hard`, a trial that fails
 * within a few forced steps; `expert`, a longer trial or a guess.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/** One step towards a solution. */
export interface Hint {
  /** Whether to make the choice or to rule it out. */
  readonly action: "place" | "remove";
  /** The choice to act on. */
  readonly choice: Choice;
  /**
   * - `mistake`: one of the player's marks is wrong.
   * - `single`: a variable, or one rule, has no candidate to spare.
   * - `confinement`: the choice would leave a variable, or one rule, without enough candidates.
   * - `trial`: the choice leads to a contradiction through forced steps.
   * - `guess`: none of those applies, so the choice is taken from a solution.
   */
  readonly technique: "mistake" | "single" | "confinement" | "trial" | "guess";
  /** Why, in the puzzle's own words. */
  readonly reason: string;
  /** The other choices that the reason rests on. */
  readonly involved: readonly Choice[];
  /**
   * The model's own constraints from which the step follows, with the givens, the marks and the steps before it. The one
   * that the reason is about comes first. A guess has none.
   */
  readonly constraints: readonly Constraint[];
}

/** What {@link trace} takes. */
export interface TraceOptions extends SearchOptions {
  /** `"lexicographic"` takes variables and values in order, as a textbook does; `"any"`, fewest candidates first. */
  readonly order?: "any" | "lexicographic" | undefined;
  /** Generators of a subgroup, to use in place of the model's own: the mirror alone, say. */
  readonly symmetries?: readonly Symmetry[] | undefined;
}

/**
 * One step of a search.
 *
 * - `choose`: opens a branch with a choice. Every `choose` has its `undo`.
 * - `force`: makes a choice that is a given, or the only one left.
 * - `remove`: rules a choice out. `constraint` is absent where a given or the search itself did so.
 * - `fail`: the branch has no solution.
 * - `undo`: takes back the latest open `choose`, and every step since.
 * - `skip`: a branch is left out, because a symmetry maps it onto the one that makes the choices `sameAs`.
 * - `solution`: stands for `weight` solutions. `images` lists the others, unless the group is too large to list.
 */
export type TraceStep =
  | { readonly type: "choose" | "undo"; readonly choice: Choice }
  | {
      readonly type: "force" | "remove";
      readonly choice: Choice;
      readonly reason: string;
      readonly constraint: Constraint | undefined;
    }
  | { readonly type: "fail"; readonly reason: string; readonly constraint: Constraint | undefined }
  | { readonly type: "skip"; readonly choices: readonly Choice[]; readonly sameAs: readonly Choice[] }
  | {
      readonly type: "solution";
      readonly solution: Solution;
      readonly weight: bigint;
      readonly images: readonly Solution[] | undefined;
    };
