import type { Budget } from "../../support/budget.js";
import type { ColouredGraph } from "./coloured-graph.js";
import { Labeller } from "./labeller.js";

export type { ColouredGraph };

interface Automorphisms {
  /** Each gives, by vertex, its image. None is the identity. */
  readonly generators: Int32Array[];
  /** The order of the group; if the search was cut short, the generators give at least so many. */
  readonly order: bigint;
  readonly isComplete: boolean;
}

/** The permutations of the vertices that keep colours and edges. It gives up after about `mostWork` ticks. */
export function automorphisms(graph: ColouredGraph, budget: Budget, mostWork = Infinity): Automorphisms {
  const labeller = new Labeller(graph.colours.length, budget);
  const isComplete = labeller.search(graph, false, mostWork);
  const order = labeller.indices.reduce((product, index) => product * BigInt(index), 1n);
  return { generators: labeller.generators, order, isComplete };
}
