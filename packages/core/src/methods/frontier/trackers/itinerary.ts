import type { Flag } from "../../../engine/primitives/conditional.js";
import type { State } from "../../../engine/state.js";
import { openAmong, type Tie } from "./tracker.js";

/** A node or an edge is present where its variable makes the choice `yes`. */
export type Switch = Pick<Flag, "variable" | "yes">;

/** A graph to follow. Without `nodes`, all are present. */
export interface Switched {
  readonly nodeCount: number;
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly nodes?: readonly Switch[];
  readonly edges: readonly Switch[];
}

export const [ENTER, NOTE, JOIN, LEAVE] = [0, 1, 2, 3];
/** An event's condition is a choice, ALWAYS, or the complement of the slot where it was noted. */
export const ALWAYS = -1;

/**
 * What happens to a graph as each variable is read. A node has a slot from when it is first met until its last edge
 * is known, and so has an edge that is read before its ends. Slot 0 is left to the tracker. An event is four numbers:
 *
 *     ENTER   condition, slot         a node is met
 *     NOTE    condition, slot         an edge must wait for its ends
 *     JOIN    condition, slot, slot   an edge is known
 *     LEAVE   ALWAYS, slot            a node has no more edges to come
 */
export interface Itinerary {
  readonly events: readonly (readonly number[])[];
  readonly slots: number;
}

export function itineraryOf(state: State, graph: Switched, order: readonly number[]): Itinerary {
  const { nodeCount, from, to, nodes, edges } = graph;
  const places = new Map(order.map((variable, place) => [variable, place]));
  const placeOf = (each: Switch | undefined): number => (each && places.get(each.variable)) ?? -1;
  const isPossible = (each: Switch | undefined): boolean => !each || state.isLive(each.yes);
  const conditionOf = (each: Switch | undefined): number => (each && placeOf(each) >= 0 ? each.yes : ALWAYS);

  const [entering, noting, joining] = [0, 1, 2].map(() => order.map((): number[] => []));
  const degrees = new Int32Array(nodeCount);
  edges.forEach((own, edge) => {
    const switches = [own, nodes?.[from[edge]], nodes?.[to[edge]]];
    if (!switches.every(isPossible)) return;
    const known = Math.max(0, ...switches.map(placeOf));
    joining[known].push(edge);
    if (placeOf(own) >= 0 && placeOf(own) < known) noting[placeOf(own)].push(edge);
    degrees[from[edge]]++;
    degrees[to[edge]]++;
  });
  for (let node = 0; node < nodeCount; node++) {
    const place = placeOf(nodes?.[node]);
    if (isPossible(nodes?.[node]) && (place >= 0 || degrees[node] === 0)) entering[Math.max(place, 0)].push(node);
  }

  let slots = 1;
  const free: number[] = [];
  const nodeSlots = new Int32Array(nodeCount);
  const edgeSlots = new Int32Array(edges.length);
  const events = order.map((_variable, place) => {
    const list: number[] = [];
    const enter = (node: number): void => {
      if (nodeSlots[node] > 0) return;
      nodeSlots[node] = free.pop() ?? slots++;
      list.push(ENTER, conditionOf(nodes?.[node]), nodeSlots[node], 0);
    };
    const leaveIfDone = (node: number): void => {
      if (degrees[node] > 0) return;
      list.push(LEAVE, ALWAYS, nodeSlots[node], 0);
      free.push(nodeSlots[node]);
    };
    for (const node of entering[place]) {
      enter(node);
      leaveIfDone(node);
    }
    for (const edge of noting[place]) {
      edgeSlots[edge] = free.pop() ?? slots++;
      list.push(NOTE, edges[edge].yes, edgeSlots[edge], 0);
    }
    for (const edge of joining[place]) {
      const ends = [from[edge], to[edge]];
      ends.forEach(enter);
      const noted = edgeSlots[edge];
      list.push(JOIN, noted ? ~noted : conditionOf(edges[edge]), nodeSlots[ends[0]], nodeSlots[ends[1]]);
      if (noted) free.push(noted);
      for (const node of ends) {
        degrees[node]--;
        leaveIfDone(node);
      }
    }
    return list;
  });
  return { events, slots };
}

/** One tie for each node: the variables that must all be read before it can be forgotten. */
export function tiesOf(state: State, { nodeCount, from, to, nodes, edges }: Switched, bits: number): Tie[] {
  const around = Array.from({ length: nodeCount }, (): number[] => []);
  edges.forEach((own, edge) => {
    const switches = nodes ? [own, nodes[from[edge]], nodes[to[edge]]] : [own];
    if (!switches.every(({ yes }) => state.isLive(yes))) return;
    for (const { variable } of switches) for (const node of [from[edge], to[edge]]) around[node].push(variable);
  });
  // Where nodes have variables, a tie is open on both sides of a cut, though only the nodes behind it are remembered.
  return around.map((variables, node) => ({
    variables: openAmong(state, variables),
    bits: nodes && !state.isSet(nodes[node].variable) ? bits / 2 : bits,
  }));
}

/** A label for each slot, packed into words. */
export function labelsFor(slots: number): { memory: Int32Array; labels: Uint8Array | Int32Array } {
  const isSmall = slots < 250;
  const memory = new Int32Array(isSmall ? (slots + 3) >> 2 : slots);
  return { memory, labels: isSmall ? new Uint8Array(memory.buffer) : memory };
}
