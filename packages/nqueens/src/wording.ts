import type { Wording } from "@puzzle-kit/core";
import { COLUMN_RULE, RISING_RULE } from "./constraints.js";

function square(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Rows and columns count from 1, from the top left. A diagonal is named by the square where it starts. */
export function queensWording(n: number): Wording {
  return {
    choice: (row, column) => `a queen in ${square(row, column)}`,
    place: square,
    value: (_, column) => `a queen in column ${column + 1}`,
    key(key, { name }) {
      const index = key as number;
      if (name === COLUMN_RULE) return `the queen in column ${index + 1}`;
      return name === RISING_RULE
        ? `the queen on the rising diagonal from ${square(Math.min(index, n - 1), Math.max(0, index - n + 1))}`
        : `the queen on the falling diagonal from ${square(Math.max(0, index - n), Math.max(0, n - index) % n)}`;
    },
  };
}
