import type { Primitive } from "../../../engine/primitive.js";
import type { State } from "../../../engine/state.js";
import { trackedCage } from "./cage.js";
import { trackedCycle } from "./cycle.js";
import { trackedDiagram } from "./diagram.js";
import { trackedOpaque } from "./opaque.js";
import { trackedPieces } from "./pieces.js";
import { trackedReified } from "./reified.js";
import { trackedSum } from "./sum.js";
import type { Tracked } from "./tracker.js";

/** How to follow a primitive that has open variables. Undefined if it can no longer fail. */
export function trackedOf(state: State, primitive: Primitive): Tracked | undefined {
  const { variables } = primitive;
  const form = primitive.form?.();
  switch (form?.is) {
    case "linear": {
      const { variableOf, first } = state.network;
      const terms = new Map(form.terms.map(({ variable, weights }) => [variable, weights]));
      const weightOf = (choice: number): number =>
        (terms.get(variableOf[choice]) as number[])[choice - first[variableOf[choice]]];
      return trackedSum(state, variables, weightOf, form.min, form.max);
    }
    case "diagram":
      return trackedDiagram(state, variables, form.diagram);
    case "cage":
      return trackedCage(state, variables, form.bits, form.sets);
    case "connected":
    case "acyclic": {
      const { graph, nodes, edges } = form.flagged;
      const { nodeCount, from, to } = graph;
      return trackedPieces(state, variables, { nodeCount, from, to, nodes, edges }, form.is === "acyclic");
    }
    case "loop": {
      const { nodeCount, from, to } = form.graph;
      return trackedCycle(state, variables, { nodeCount, from, to, edges: form.edges }, false);
    }
    case "tour": {
      const { tails, heads, choices } = form.arcs;
      const edges = choices.map((yes, arc) => ({ variable: variables[tails[arc]], yes }));
      return trackedCycle(state, variables, { nodeCount: variables.length, from: tails, to: heads, edges }, true);
    }
    case "reified": {
      const inner = trackedOf(state, form.inner);
      return inner?.variables.length ? trackedReified(state, inner, form.flag) : trackedOpaque(state, primitive);
    }
    default:
      return trackedOpaque(state, primitive);
  }
}
