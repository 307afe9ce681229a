// Graphs for the tests of the graph rules, as a number of nodes and a list of pairs.
import { circuit, defineModel, range } from "@puzzle-kit/core";

export const bits = (size, constraints, rest = {}) =>
  defineModel({ domains: range(size).map(() => [0, 1]), constraints, ...rest });

/** `graphOf("0-1 1-2")` is a path of three nodes. */
export function graphOf(text) {
  const pairs = text.split(" ").map((pair) => pair.split("-").map(Number));
  return { size: Math.max(...pairs.flat()) + 1, pairs };
}

export const joinedBy = (size, isEdge) => ({
  size,
  pairs: range(size).flatMap((to) => range(to).flatMap((from) => (isEdge(from, to) ? [[from, to]] : []))),
});

export const complete = (size) => joinedBy(size, () => true);

/** The squares of a board, joined where the square of their distance is `reach`: 1 for a grid, 5 for a knight. */
export const board = (height, width, reach = 1) =>
  joinedBy(
    height * width,
    (a, b) => (Math.floor(a / width) - Math.floor(b / width)) ** 2 + ((a % width) - (b % width)) ** 2 === reach,
  );

/** A mirror and a quarter turn of a square board's nodes. */
export const squareMoves = (n) => [
  (node) => node - (node % n) + (n - 1 - (node % n)),
  (node) => (node % n) * n + (n - 1 - Math.floor(node / n)),
];

/** Bit i says whether edge i is present. */
export const byEdges = ({ size, pairs }) => ({
  nodes: size,
  edges: pairs.map(([from, to], edge) => [from, to, [edge, 1]]),
});

/** Bit i says whether node i is present. */
export const byNodes = ({ size, pairs }) => ({ nodes: range(size).map((node) => [node, 1]), edges: pairs });

export const movingNodes = (move) => (node, value) => [move(node), value];

export const movingEdges =
  ({ pairs }) =>
  (move) =>
  (edge, value) => [pairs.findIndex((pair) => pairs[edge].every((end) => pair.includes(move(end)))), value];

/** The graph's Hamiltonian cycles, each in both directions. */
export const tours = ({ size, pairs }, symmetries = []) =>
  defineModel({
    domains: range(size).map((node) => pairs.flatMap(([a, b]) => (a === node ? [b] : b === node ? [a] : []))),
    constraints: [circuit(range(size))],
    symmetries,
  });
