import type { State } from "../../engine/state.js";
import type { Allowance } from "./allowance.js";
import type { Part } from "./parts.js";
import { liveChoices } from "./trackers/tracker.js";

/**
 * One way to set some variables, in terms of facts. A fact is either that a key has been claimed, or that a choice
 * still to be read has been ruled out.
 */
export interface Move {
  readonly choices: readonly number[];
  /** Facts that must not hold before it, and those that hold after it. */
  readonly forbids: readonly number[];
  readonly sets: readonly number[];
}

/** Variables that are read at once, from place `start` of the order on. */
export interface Block {
  readonly start: number;
  readonly isHidden: boolean;
  moves: readonly Move[];
}

/** By fact: the last place that touches it, and whether it must hold by then. */
export interface Facts {
  readonly last: number[];
  readonly isRequired: boolean[];
}

const MOST_JOINED = 64;

/** Cuts an order into blocks. The placements that start on one cell exclude each other, so they make one short block. */
export function blocksOf(
  state: State,
  part: Part,
  places: ReadonlyMap<number, number>,
  allowance: Allowance,
): { blocks: Block[]; facts: Facts } {
  const { network } = state;
  const placeOf = (choice: number): number => places.get(network.variableOf[choice]) as number;
  const singles = new Map<number, { choices: number[]; forbids: number[]; sets: number[] }>();
  const moveOf = (choice: number): { choices: number[]; forbids: number[]; sets: number[] } => {
    if (!singles.has(choice)) singles.set(choice, { choices: [choice], forbids: [], sets: [] });
    return singles.get(choice) as ReturnType<typeof moveOf>;
  };

  const facts: Facts = { last: [], isRequired: [] };
  const newFact = (last: number, isRequired: boolean): number => {
    facts.last.push(last);
    return facts.isRequired.push(isRequired) - 1;
  };
  for (const { members, isRequired, isExclusive } of part.keys) {
    allowance.tick(2 * members.length);
    const last = members.reduce((latest, choice) => Math.max(latest, placeOf(choice)), 0);
    const fact = newFact(last, isRequired);
    for (const choice of members) {
      moveOf(choice).sets.push(fact);
      if (isExclusive) moveOf(choice).forbids.push(fact);
    }
  }
  const ruledOut = new Map<number, number>();
  for (let at = 0; at < part.conflicts.length; at += 2) {
    allowance.tick(2);
    const side = placeOf(part.conflicts[at]) < placeOf(part.conflicts[at + 1]) ? 0 : 1;
    const later = part.conflicts[at + 1 - side];
    if (!ruledOut.has(later)) {
      ruledOut.set(later, newFact(placeOf(later), false));
      moveOf(later).forbids.push(facts.last.length - 1);
    }
    moveOf(part.conflicts[at + side]).sets.push(ruledOut.get(later) as number);
  }

  // The model's own variables determine the internal ones, so those need hiding only beside hidden ones.
  const hides = part.variables.some((variable) => network.choices.isHidden?.[variable]);
  const blocks: Block[] = [];
  for (const [variable, start] of places) {
    const moves = liveChoices(state, variable).map(moveOf);
    const isHidden = hides && !network.isVisible(variable);
    const latest = blocks.at(-1);
    const both = latest?.isHidden === isHidden && joined(latest.moves, moves, allowance);
    if (both) latest.moves = both;
    else blocks.push({ start, isHidden, moves });
  }
  return { blocks, facts };
}

/** The moves of two blocks as one, unless there are more of them than of the two apart. */
function joined(firsts: readonly Move[], seconds: readonly Move[], allowance: Allowance): Move[] | undefined {
  const most = firsts.length + seconds.length;
  if (most > MOST_JOINED || firsts.length === 0 || firsts[0].choices.length >= MOST_JOINED) return undefined;
  const moves: Move[] = [];
  for (const first of firsts) {
    for (const second of seconds) {
      allowance.tick(4 + ((first.sets.length * second.forbids.length) >> 4));
      if (second.forbids.some((fact) => first.sets.includes(fact))) continue;
      const choices = first.choices.concat(second.choices);
      const [forbids, sets] = [first.forbids.concat(second.forbids), first.sets.concat(second.sets)];
      if (moves.push({ choices, forbids, sets }) > most) return undefined;
    }
  }
  return moves;
}
