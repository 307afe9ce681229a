import { type Constraint, defineModel, type Model, range } from "@puzzle-kit/core";
import {
  columnConstraint,
  fallingDiagonalConstraint,
  knightConstraints,
  risingDiagonalConstraint,
} from "./constraints.js";
import { boardSymmetries } from "./symmetries.js";
import { queensWording } from "./wording.js";

export const MAX_SIZE = 3000;
export const VARIANTS = ["queens", "amazons", "toroidal"] as const;

/** All that a board's model depends on. Placed queens and blocked squares are givens. */
export interface Spec {
  readonly n: number;
  readonly variant: (typeof VARIANTS)[number];
}

/**
 * N-Queens as a model: a variable is a row, its value is the column of that row's queen, and the symmetries are the
 * square's eight.
 *
 * @param options - `variant` is `"queens"` by default. `"amazons"` also move as knights do. On a `"toroidal"` board
 * the diagonals wrap around the edges.
 * @throws RangeError unless `n` is an integer from 1 to 3,000 and the variant is known.
 * @example
 * ```ts
 * import { count, countClasses } from "@puzzle-kit/core";
 * import { nqueensModel } from "@puzzle-kit/nqueens";
 *
 * console.log(countClasses(nqueensModel(8))); // 12n
 * console.log(count(nqueensModel(10, { variant: "amazons" }))); // 4n
 * ```
 */
export function nqueensModel(
  n: number,
  options?: { readonly variant?: "queens" | "amazons" | "toroidal" | undefined } | undefined,
): Model {
  const variant = options?.variant ?? "queens";
  if (!Number.isInteger(n) || n < 1 || n > MAX_SIZE) {
    throw new RangeError(
      `n must be an integer from 1 to ${MAX_SIZE}, but it is ${typeof n === "number" ? n : typeof n}`,
    );
  }
  if (!VARIANTS.includes(variant)) {
    throw new RangeError(`the variant must be one of ${VARIANTS.join(", ")}, but it is ${variant}`);
  }

  return boardModel(n, variant === "toroidal", variant === "amazons" ? knightConstraints(n) : [], {
    names: range(n).map((row) => `row ${row + 1}`),
    wording: queensWording(n),
  });
}

/** The three constraints of every variant with any `further` ones, and the symmetries. */
export function boardModel(
  n: number,
  wraps = false,
  further: readonly Constraint[] = [],
  words: Pick<Model, "names" | "wording"> = {},
): Model {
  const columns = range(n);
  const fromMiddle = (row: number): number => Math.abs(2 * row - n + 1);
  return defineModel({
    domains: range(n).map(() => columns),
    constraints: [
      columnConstraint(n),
      risingDiagonalConstraint(n, wraps),
      fallingDiagonalConstraint(n, wraps),
      ...further,
    ],
    symmetries: boardSymmetries(n),
    // A queen near the middle attacks the most squares, so these rows prune soonest.
    variableOrder: range(n).sort((a, b) => fromMiddle(a) - fromMiddle(b)),
    ...words,
  });
}
