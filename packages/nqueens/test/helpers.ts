import { count, parseInstances } from "@puzzle-kit/core";
import nqueens from "@puzzle-kit/nqueens";

export const read = (text, options?) => [...parseInstances(nqueens, text, options)];

export const countOf = ({ spec, givens }) => count(nqueens.model(spec), { givens });

/** The rules of chess, square against square, with no help from the model. */
export function isPeaceful(columns, variant = "queens") {
  const n = columns.length;
  return columns.every((a, row) =>
    columns.slice(0, row).every((b, above) => {
      const [down, across] = [row - above, Math.abs(a - b)];
      if (variant === "amazons" && down * across === 2) return false;
      if (variant === "toroidal" && down + across === n) return false;
      return across !== 0 && across !== down;
    }),
  );
}
