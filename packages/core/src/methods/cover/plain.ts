import { bitCount, lowestBit } from "../../support/bits.js";
import type { Machine } from "../machines.js";
import {
  BUMP,
  CHOICES,
  END,
  FOUND,
  HEAD,
  HEAD_BYTES,
  KEYS,
  LANE_BYTES,
  LAST,
  LEAF,
  NEXT,
  NODES_PER_SOLUTION,
  OPEN_BYTES,
  OWNER,
  PARENT,
  PATIENCE,
  PLACE,
  RANK,
  ROW_BYTES,
  ROWS,
  type RunCover,
  SIZE,
  TOP,
  TRAIL,
  WEIGHT_GROWTH,
} from "./layout.js";

/** assembly/cover.ts a word at a time. It finds solutions in the same order. Frames are indices of words here. */
export function plainCover(memory: Machine<RunCover>["memory"]): RunCover {
  return (lists, limit) => {
    const words = new Int32Array(memory.buffer);
    const halves = new Uint16Array(memory.buffer);
    const doubles = new Float64Array(memory.buffer);
    const [lanes, head, keyCount] = [words[LANE_BYTES] / 2, words[HEAD_BYTES] / 4, 8 * words[OPEN_BYTES]];
    const fieldsOf = (key: number): number => words[KEYS] / 4 + 4 * key;
    const weightOf = (key: number): number => fieldsOf(key) / 2 + 1;
    const laneOf = (frame: number, key: number): number => halves[2 * (frame + HEAD) + key];
    const isOpen = (frame: number, key: number): number => words[frame + HEAD + lanes / 2 + (key >> 5)] & (1 << key);
    const choiceAt = (place: number, bits: number): number => halves[words[CHOICES] / 2 + 8 * place + lowestBit(bits)];

    function take(from: number, to: number, choice: number): void {
      const row = (words[ROWS] + choice * words[ROW_BYTES]) / 4;
      halves[words[from + TRAIL] / 2] = choice;
      words[to + TRAIL] = words[from + TRAIL] + 2;
      for (let at = 0; at < head; at++) words[to + HEAD + at] = words[from + HEAD + at] & words[row + at];
      let out = to + HEAD + head;
      for (let at = from + HEAD + head, previous = 0; at < words[from + END] / 4; at += 4) {
        const [place, owner] = [words[at + PLACE], words[at + OWNER]];
        const [low, high] = [words[at] & words[row + place / 4], words[at + 1] & words[row + place / 4 + 1]];
        words[owner / 4 + SIZE] = (owner === previous ? words[owner / 4 + SIZE] : 0) + bitCount(low) + bitCount(high);
        previous = owner;
        if ((low | high) === 0) continue;
        for (const word of [low, high, place, owner]) words[out++] = word;
      }
      words[to + END] = 4 * out;
    }

    function propagate(frame: number): number {
      for (let first = 0, quiet = 0; quiet < lanes; first = (first + 32) % lanes) {
        let waiting = 0;
        for (let key = first; key < first + 32; key++) {
          if ((laneOf(frame, key) & (laneOf(frame, key) - 1)) === 0) waiting |= isOpen(frame, key);
        }
        quiet = waiting ? 0 : quiet + 32;
        for (; waiting; waiting &= waiting - 1) {
          const key = first + lowestBit(waiting);
          if (!isOpen(frame, key)) continue;
          if (laneOf(frame, key) === 0) return key;
          take(frame, frame, choiceAt(2 * key, laneOf(frame, key)));
        }
      }
      return -1;
    }

    function select(frame: number, weighs: boolean): number {
      let [best, most] = [-1, -Infinity];
      for (let key = 0; key < keyCount; key++) {
        if (!isOpen(frame, key)) continue;
        const size = key < lanes ? bitCount(laneOf(frame, key)) : words[fieldsOf(key) + SIZE];
        if (weighs && size < 2) return key;
        const score = weighs ? doubles[weightOf(key)] / size : -(size << 16) - words[fieldsOf(key) + RANK];
        if (score > most) [best, most] = [key, score];
      }
      return best;
    }

    function blame(key: number): void {
      const bump = doubles[BUMP];
      doubles[weightOf(key)] += bump;
      doubles[BUMP] = bump < 1e100 ? bump * WEIGHT_GROWTH : 1;
      for (let each = 0; each < keyCount && bump >= 1e100; each++) {
        doubles[weightOf(each)] = Math.max(doubles[weightOf(each)] / bump, 1e-100);
      }
    }

    function branch(frame: number, key: number): boolean {
      const end = words[frame + END];
      let out = end / 2;
      const list = (place: number, bits: number): void => {
        for (; bits; bits &= bits - 1) halves[out++] = choiceAt(place, bits);
      };
      if (key < lanes) list(2 * key, laneOf(frame, key));
      for (let at = frame + HEAD + head; at < end / 4; at += 4) {
        if (words[at + OWNER] !== 4 * fieldsOf(key)) continue;
        list(words[at + PLACE], words[at]);
        list(words[at + PLACE] + 4, words[at + 1]);
      }
      words.set([end, 2 * out], frame + NEXT);
      return 2 * out > end;
    }

    let nodes = 0;
    while (words[TOP] && nodes < limit) {
      const frame = words[TOP] / 4;
      const [next, last] = [words[frame + NEXT], words[frame + LAST]];
      if (next === last) {
        words[TOP] = words[frame + PARENT];
        continue;
      }
      const child = 4 * Math.ceil(last / 16);
      words[frame + NEXT] += 2;
      take(frame, child, halves[next / 2]);
      if (next + 2 < last) nodes++;
      const weighs = --doubles[PATIENCE] <= 0;
      const emptied = propagate(child);
      const key = emptied >= 0 ? emptied : select(child, weighs);
      if (key < 0) {
        doubles[PATIENCE] += NODES_PER_SOLUTION;
        words[FOUND]++;
        words[LEAF] = 4 * child;
        if (lists) break;
      } else if (emptied < 0 && branch(child, key)) {
        words[child + PARENT] = 4 * frame;
        words[TOP] = 4 * child;
      } else if (weighs) blame(key);
    }
    return nodes;
  };
}
