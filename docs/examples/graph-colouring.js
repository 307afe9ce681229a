import { allDifferent, defineModel, range } from "@puzzle-kit/core";

/** Colour a graph's vertices so that the two ends of every edge differ. A class ignores the colours' names. */
export function colouringModel({ vertices, edges }, colours) {
  const swapWithNext = (a) => (vertex, colour) => [vertex, colour === a ? a + 1 : colour === a + 1 ? a : colour];
  return defineModel({
    domains: range(vertices).map(() => range(colours)),
    constraints: edges.map((edge) => allDifferent(edge)),
    symmetries: range(colours - 1).map(swapWithNext),
  });
}

/** A pentagon, a five-pointed star, and five spokes between them. */
export const petersen = {
  vertices: 10,
  edges: range(5).flatMap((i) => [
    [i, (i + 1) % 5],
    [5 + i, 5 + ((i + 2) % 5)],
    [i, 5 + i],
  ]),
};
