import { circuit, defineModel, range } from "@puzzle-kit/core";

/** Take a knight to every square of an n x n board once, and home again. Each square's value is the next square. */
export function knightsTourModel(n) {
  const squares = range(n * n);
  const row = (square) => Math.floor(square / n);
  const column = (square) => square % n;
  const isMove = (from, to) => Math.abs((row(from) - row(to)) * (column(from) - column(to))) === 2;
  const moveBoard = (move) => (from, to) => [move(from), move(to)];
  return defineModel({
    domains: squares.map((from) => squares.filter((to) => isMove(from, to))),
    constraints: [circuit(squares)],
    symmetries: [
      moveBoard((square) => row(square) * n + (n - 1 - column(square))), // mirror
      moveBoard((square) => column(square) * n + (n - 1 - row(square))), // quarter turn
      (from, to) => [to, from], // ride it backwards
    ],
  });
}
