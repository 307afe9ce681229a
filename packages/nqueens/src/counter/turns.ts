import { type Choice, type Counter, defineModel, pairwise, range, searchCounter } from "@puzzle-kit/core";
import { nqueensModel } from "../model.js";

/** Counts the boards that a half turn (2) or a quarter turn (4) maps onto themselves. */
export function fixedBoardCounter(n: number, order: 2 | 4): Counter {
  const turn = ([row, column]: Choice): Choice => (order === 2 ? [n - 1 - row, n - 1 - column] : [column, n - 1 - row]);
  const orbit = (queen: Choice): Choice[] =>
    order === 2 ? [turn(queen)] : [turn(queen), turn(turn(queen)), turn(turn(turn(queen)))];
  const agrees = (a: Choice, b: Choice): boolean => orbit(a).every(([row, column]) => row !== b[0] || column === b[1]);
  const { domains, constraints, variableOrder } = nqueensModel(n);
  // Each queen's images are on the board too. Where one lands in its own row, it must be that very queen.
  const holdsImages = [
    pairwise(range(n), (a, b) => agrees(a, b) && agrees(b, a)),
    ...range(n).map((row) => ({
      variables: [row],
      check: ([column]: readonly number[]) => agrees([row, column], [row, column]),
    })),
  ];
  return searchCounter(defineModel({ domains, constraints: [...constraints, ...holdsImages], variableOrder }));
}
