import type { Budget } from "../../support/budget.js";
import type { Step } from "./step.js";

/** What the symmetries of a step do to its ports, with every element listed. */
export class PortGroup {
  /** By port, for the way at hand: whether it is taken. */
  private readonly taken: Uint8Array;

  private constructor(
    private readonly step: Step,
    private readonly elements: readonly number[][],
  ) {
    this.taken = new Uint8Array(step.ports.length);
  }

  /** From permutations of the residual's vertices. Undefined if the group has more than `most` elements. */
  static of(step: Step, generators: readonly Int32Array[], most: number, budget: Budget): PortGroup | undefined {
    const portOf = new Map(step.portVertices.map((vertex, port) => [vertex, port]));
    const moves = generators
      .map((generator) => step.portVertices.map((vertex) => portOf.get(generator[vertex]) as number))
      .filter((move) => move.some((image, port) => image !== port));
    const elements = [[...step.ports.keys()]];
    if (moves.length === 0) return new PortGroup(step, elements);
    const known = new Set([String.fromCharCode(...elements[0])]);
    for (const element of elements) {
      for (const move of moves) {
        const product = element.map((port) => move[port]);
        budget.tick(8 + (product.length >> 1));
        if (known.size < known.add(String.fromCharCode(...product)).size && elements.push(product) > most)
          return undefined;
      }
    }
    return new PortGroup(step, elements);
  }

  /** The size of the orbit of the way that is on the board, if it is the first of its orbit; otherwise 0. */
  weight(): number {
    const { taken, elements } = this;
    const { board, ports } = this.step;
    if (elements.length === 1) return 1;
    for (let port = 0; port < ports.length; port++) taken[port] = +board.isLive(ports[port]);
    let fixing = 1;
    for (let at = 1; at < elements.length; at++) {
      const element = elements[at];
      let port = 0;
      while (port < taken.length && taken[element[port]] === taken[port]) port++;
      if (port === taken.length) fixing++;
      else if (taken[port]) return 0;
    }
    return elements.length / fixing;
  }
}
