import type { State } from "../../engine/state.js";
import type { Allowance } from "./allowance.js";
import { blocksOf, type Move } from "./moves.js";
import type { Part } from "./parts.js";
import type { Tracker } from "./trackers/tracker.js";

/** Some bits of one word of a state. */
export interface Field {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

/** What one step has a tracker read: the choice at each of `offsets` in a move, from its own place `start` on. */
export interface Reading {
  readonly tracker: Tracker;
  /** Where a state holds the number of the tracker's memory. */
  readonly field: Field;
  readonly start: number;
  readonly offsets: number[];
  isLast: boolean;
}

/**
 * Sets a few variables. It changes only `words` of a state, and of each it keeps the bits in `keeps`. For each move and
 * each of those words, `masks` has three numbers: the bits to test, what they must be, and the bits to set.
 */
export interface Step {
  /** Its first variable's place in the order. */
  readonly start: number;
  readonly isHidden: boolean;
  /** By move. */
  readonly choices: readonly (readonly number[])[];
  readonly words: readonly number[];
  readonly keeps: readonly number[];
  readonly masks: readonly number[];
  readonly readings: readonly Reading[];
}

/** A state is `width` words, all 0 at the start and at the end. */
export interface Program {
  readonly steps: readonly Step[];
  readonly width: number;
}

/** No table holds more rows than this many bits can number. */
const WIDEST_FIELD = 29;

/** Gives each fact a bit of the state, and each tracker a field, for as long as it is on the frontier. */
export function programOf(state: State, part: Part, order: readonly number[], allowance: Allowance): Program {
  const places = new Map(order.map((variable, place) => [variable, place]));
  const { blocks, facts } = blocksOf(state, part, places, allowance);
  const closing = order.map((): number[] => []);
  facts.last.forEach((place, fact) => void closing[place].push(fact));
  const readers = order.map((): { tracker: Tracker; own: number; isLast: boolean }[] => []);
  for (const { variables, track } of part.tracked) {
    allowance.tick(32 + 16 * variables.length);
    const mine = variables.map((variable) => places.get(variable) as number).sort((a, b) => a - b);
    const tracker = track(
      mine.map((place) => order[place]),
      allowance,
    );
    mine.forEach((place, own) => void readers[place].push({ tracker, own, isLast: own === mine.length - 1 }));
  }

  const used = [0];
  const fields = new Map<number | Tracker, Field>();
  const fieldOf = (owner: number | Tracker): Field => {
    const bits = typeof owner === "number" ? 1 : Math.min(WIDEST_FIELD, Math.ceil(Math.log2(owner.most + 1)));
    const field = fields.get(owner) ?? allocate(used, bits);
    fields.set(owner, field);
    return field;
  };

  const steps = blocks.map(({ start, isHidden, moves }, index): Step => {
    const end = blocks[index + 1]?.start ?? order.length;
    const byTracker = new Map<Tracker, Reading>();
    for (let place = start; place < end; place++) {
      for (const { tracker, own, isLast } of readers[place]) {
        const reading = byTracker.get(tracker) ?? { tracker, field: fieldOf(tracker), start: own, offsets: [], isLast };
        reading.offsets.push(place - start);
        reading.isLast = isLast;
        byTracker.set(tracker, reading);
      }
    }
    // Trackers with few memories go first: their answers are soon all known, and spare the others most moves.
    const readings = [...byTracker.values()].sort((a, b) => a.field.mask - b.field.mask);
    const closed = closing.slice(start, end).flat();
    const required = closed.filter((fact) => facts.isRequired[fact]);
    const masks = masksOf(moves, closed, required, readings, fieldOf, allowance);
    const finished = readings.filter(({ isLast }) => isLast).map(({ field }) => field);
    for (const { word, shift, mask } of [...closed.map(fieldOf), ...finished]) used[word] &= ~(mask << shift);
    return { start, isHidden, choices: moves.map(({ choices }) => choices), ...masks, readings };
  });
  return { steps, width: used.length };
}

/** The first `bits` adjacent bits that are free, which it marks as used. */
function allocate(used: number[], bits: number): Field {
  const mask = (1 << bits) - 1;
  for (let word = 0; ; word++) {
    used[word] ??= 0;
    for (let shift = 0; shift + bits <= 32 && used[word] !== -1; shift++) {
      if (used[word] & (mask << shift)) continue;
      used[word] |= mask << shift;
      return { word, shift, mask };
    }
  }
}

function masksOf(
  moves: readonly Move[],
  closed: readonly number[],
  required: readonly number[],
  readings: readonly Reading[],
  fieldOf: (fact: number) => Field,
  allowance: Allowance,
): Pick<Step, "words" | "keeps" | "masks"> {
  const cleared = [...closed.map(fieldOf), ...readings.map(({ field }) => field)];
  const touched = new Set(cleared.map(({ word }) => word));
  for (const { forbids, sets } of moves) for (const fact of forbids.concat(sets)) touched.add(fieldOf(fact).word);
  const words = [...touched];
  const indexOf = new Map(words.map((word, index) => [word, index]));
  const bitsOf = (list: readonly Field[]): number[] => {
    allowance.tick(4 + 2 * list.length + (words.length >> 2));
    const bits = words.map(() => 0);
    for (const { word, shift, mask } of list) bits[indexOf.get(word) as number] |= mask << shift;
    return bits;
  };
  const keeps = bitsOf(cleared).map((bits) => ~bits);
  const needed = bitsOf(required.map(fieldOf));
  const masks = moves.flatMap((move) => {
    const [forbids, sets] = [move.forbids, move.sets].map((list) => bitsOf(list.map(fieldOf)));
    return words.flatMap((_word, at) => {
      const needs = needed[at] & ~sets[at];
      return [forbids[at] | needs, needs, sets[at] & keeps[at]];
    });
  });
  return { words, keeps, masks };
}
