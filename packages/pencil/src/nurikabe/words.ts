import type { Constraint, Wording } from "@puzzle-kit/core";

export function wordingOf(names: readonly string[]): Wording {
  const value = (_cell: number, isSea: number): string => (isSea ? "sea" : "land");
  return { value, choice: (cell, isSea) => `${value(cell, isSea)} in ${names[cell]}` };
}

/** What a rule has against the cell's being sea, and against its being land. */
function against(sea: string, land?: string): Constraint["sentence"] {
  return ({ action, choice: [, isSea] }) => ((action === "place") === (isSea === 1) ? land : sea);
}

export const OF_ISLANDS = /* @__PURE__ */ against(
  "as sea it would leave an island too small, or cut land off from every clue",
  "as land it would join two islands, give one the wrong size, or be out of every island's reach",
);
export const OF_THE_SEA = /* @__PURE__ */ against(
  "as sea it would be cut off from the rest of the sea",
  "as land it would split the sea",
);
export const OF_POOLS = /* @__PURE__ */ against("as sea it would complete a 2x2 pool");
