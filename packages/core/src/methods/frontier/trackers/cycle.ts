import type { State } from "../../../engine/state.js";
import { ALWAYS, itineraryOf, JOIN, LEAVE, labelsFor, type Switched, tiesOf } from "./itinerary.js";
import { openAmong, type Tracked, type Tracker } from "./tracker.js";

/**
 * `loop` and `circuit` remember how the paths so far pair up the nodes on the frontier. A node's label is 0 if it has
 * no edge, its own slot if it has two, or else the slot of its path's other end. Slot 0 says that the cycle is closed.
 *
 * A tour needs no directions: one arc leaves each node, so arcs that make a cycle through all of them point one way.
 */
export function trackedCycle(state: State, scope: readonly number[], graph: Switched, visitsAll: boolean): Tracked {
  const track = (order: readonly number[]): Tracker => {
    const { events, slots } = itineraryOf(state, graph, order);
    const { memory, labels } = labelsFor(slots);

    const join = (a: number, b: number): boolean => {
      if (labels[0] !== 0 || labels[a] === a || labels[b] === b) return false;
      const endOfA = labels[a] || a;
      const endOfB = labels[b] || b;
      if (a === b && endOfA !== a) return false;
      labels[a] = a;
      labels[b] = b;
      if (endOfA !== b) {
        labels[endOfA] = endOfB;
        labels[endOfB] = endOfA;
        return true;
      }
      for (let slot = 1; slot < slots; slot++) if (labels[slot] !== 0 && labels[slot] !== slot) return false;
      if (!visitsAll) labels.fill(0);
      labels[0] = 1;
      return true;
    };
    const read = (place: number, choice: number): boolean => {
      const list = events[place];
      for (let at = 0; at < list.length; at += 4) {
        const slot = list[at + 2];
        if (list[at] === LEAVE) {
          if (labels[slot] !== slot && (visitsAll || labels[slot] !== 0)) return false;
          labels[slot] = 0;
        } else if (list[at] === JOIN && (list[at + 1] === choice || list[at + 1] === ALWAYS)) {
          if (!join(slot, list[at + 3])) return false;
        }
      }
      return place < order.length - 1 || labels[0] !== 0;
    };
    return { memory, most: Infinity, read };
  };
  return { variables: openAmong(state, scope), ties: tiesOf(state, graph, 1.5), track };
}
