import {
  type Choice,
  type Constraint,
  defineModel,
  howMany,
  loop,
  type Model,
  named,
  range,
  table,
} from "@puzzle-kit/core";
import { nameCell } from "../board.js";
import { boardOfSpec, type SlitherlinkSpec, sidesAround, sidesOf } from "./spec.js";
import { clueSentence, loopSentence, wordsOf } from "./words.js";

const SAME = /* @__PURE__ */ range(2).map((bit) => [bit, bit]);
const DIFFERENCE = /* @__PURE__ */ range(4).map((bits) => [(bits >> 1) ^ (bits & 1), bits >> 1, bits & 1]);

const used = (side: number): Choice => [side, 1];

export function clueRule(height: number, width: number, cell: number, clue: number): Constraint {
  const name = `the ${clue} in ${nameCell(width, cell)}`;
  return named(name, howMany(sidesAround(height, width, cell).map(used), clue), clueSentence(name));
}

export function slitherlinkModel(spec: SlitherlinkSpec): Model {
  const { height, width, cells } = boardOfSpec(spec);
  const sides = sidesOf(height, width);
  const dot = (row: number, column: number): number => row * (width + 1) + column;
  const clues = cells.flatMap((clue, cell) => (clue === null ? [] : [clueRule(height, width, cell, clue)]));
  const edges = sides.map(
    ({ row, column, down, across }, side) => [dot(row, column), dot(row + down, column + across), used(side)] as const,
  );
  // These follow from the loop, but let the search reason about inside and outside, as people do.
  const hidden = cells.map((_, cell) => sides.length + cell);
  const inside = (row: number, column: number): number[] =>
    row >= 0 && row < height && column >= 0 && column < width ? [hidden[row * width + column]] : [];
  const parting = sides.map(({ row, column, down, across }, side) => {
    const faces = [...inside(row - across, column - down), ...inside(row, column)];
    return named("the loop parts inside from outside", table([side, ...faces], faces.length === 2 ? DIFFERENCE : SAME));
  });
  return defineModel({
    domains: [...sides, ...cells].map(() => [0, 1]),
    constraints: [
      ...clues,
      named("one loop", loop({ nodes: dot(height + 1, 0), edges }), loopSentence(edges)),
      ...parting,
    ],
    hidden,
    ...wordsOf(height, width, sides),
  });
}
