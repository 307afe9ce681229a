import type { State } from "../../../engine/state.js";
import { ALWAYS, ENTER, itineraryOf, JOIN, labelsFor, NOTE, type Switched, tiesOf } from "./itinerary.js";
import { openAmong, type Tracked, type Tracker } from "./tracker.js";

/** A waiting edge that is present. No piece has this label. */
const NOTED = 255;

/**
 * `connected` and `acyclic` remember which nodes on the frontier are joined. A node's label is the least slot of its
 * piece, or 0 if it is absent. For `connected`, slot 0 says that a piece has been left behind, so there may be no other.
 */
export function trackedPieces(state: State, scope: readonly number[], graph: Switched, isForest: boolean): Tracked {
  const track = (order: readonly number[]): Tracker => {
    const { events, slots } = itineraryOf(state, graph, order);
    const { memory, labels } = labelsFor(slots);
    const noted = labels === memory ? -1 : NOTED;

    const relabel = (old: number, label: number): void => {
      for (let slot = old; slot < slots; slot++) if (labels[slot] === old) labels[slot] = label;
    };
    const leave = (slot: number): boolean => {
      const label = labels[slot];
      labels[slot] = 0;
      if (label !== slot) return true;
      const heir = labels.indexOf(label, slot);
      if (heir >= 0) relabel(label, heir);
      if (heir >= 0 || isForest) return true;
      for (let other = 1; other < slots; other++) if (labels[other] !== 0 && labels[other] !== noted) return false;
      labels[0] = 1;
      return true;
    };
    const read = (place: number, choice: number): boolean => {
      const list = events[place];
      for (let at = 0; at < list.length; at += 4) {
        const event = list[at];
        const condition = list[at + 1];
        const slot = list[at + 2];
        const isPresent = condition < ALWAYS ? labels[~condition] !== 0 : condition === ALWAYS || condition === choice;
        if (condition < ALWAYS) labels[~condition] = 0;
        if (!isPresent) continue;
        if (event === ENTER) {
          if (labels[0] !== 0) return false;
          labels[slot] = slot;
        } else if (event === NOTE) labels[slot] = noted;
        else if (event === JOIN) {
          const low = Math.min(labels[slot], labels[list[at + 3]]);
          const high = Math.max(labels[slot], labels[list[at + 3]]);
          if (low === 0) continue;
          if (low < high) relabel(high, low);
          else if (isForest) return false;
        } else if (!leave(slot)) return false;
      }
      return true;
    };
    return { memory, most: Infinity, read };
  };
  return { variables: openAmong(state, scope), ties: tiesOf(state, graph, 1.8), track };
}
