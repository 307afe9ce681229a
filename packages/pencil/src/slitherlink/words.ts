import { type Constraint, type ModelDefinition, range } from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import type { Side } from "./spec.js";

export function wordsOf(
  height: number,
  width: number,
  sides: readonly Side[],
): Pick<ModelDefinition, "names" | "wording"> {
  const cells = range(height * width).map((cell) => nameCell(width, cell));
  const nameSide = ({ row, column, down }: Side): string => {
    if (row === height) return `the bottom of ${cells[(row - 1) * width + column]}`;
    if (column === width) return `the right of ${cells[row * width + column - 1]}`;
    return `the ${down ? "left" : "top"} of ${cells[row * width + column]}`;
  };
  const names = [...sides.map(nameSide), ...cells];
  const value = (_side: number, isUsed: number): string => (isUsed ? "a line" : "a cross");
  return { names, wording: { value, choice: (side, isUsed) => `${value(side, isUsed)} at ${names[side]}` } };
}

export function clueSentence(name: string): Constraint["sentence"] {
  return ({ action, choice: [, isUsed] }) =>
    action === "remove" ? undefined : `${name} ${isUsed ? "needs every side that it has left" : "takes no more lines"}`;
}

/** `edges` has each side's two dots. */
export function loopSentence(edges: readonly (readonly [number, number, unknown])[]): Constraint["sentence"] {
  return ({ action, choice: [side, isUsed], involved }) => {
    if (action === "remove") return undefined;
    if (isUsed) return "the loop has no other way to go on";
    const touches = (dot: number, other: number): boolean => other !== side && edges[other].includes(dot);
    const known = (dot: number, value: number): number =>
      involved.filter(([other, its]) => its === value && touches(dot, other)).length;
    const ends = [edges[side][0], edges[side][1]];
    if (ends.some((dot) => known(dot, 1) === 2)) return "two lines already meet at its end, and the loop cannot branch";
    const isDeadEnd = (dot: number): boolean =>
      known(dot, 0) === edges.filter((_, other) => touches(dot, other)).length;
    return ends.some(isDeadEnd)
      ? "a line there would be a dead end"
      : "with a line there, the lines could not join into one loop";
  };
}
