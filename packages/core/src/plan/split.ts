import { fewestCandidates, firstVisible } from "../methods/backtrack/branching.js";
import { type Decisions, joined } from "../model/givens.js";
import type { Executor } from "./executor.js";
import type { Part } from "./planner.js";

/** Enough pieces to keep a thousand workers busy, none so short (in nanoseconds) that handing it out is the work. */
const PIECES = 20_000;
const SHORTEST_PIECE = 2e7;

/** A part with an estimate of its cost; for a search, in nanoseconds. */
export type Piece<P extends Part = Part> = P & { readonly cost: number };

/** Cuts parts into pieces of about equal cost. `lists` tells the parts whose solutions will be visited one by one. */
export function split(executor: Executor, parts: readonly Part[], lists: (part: Part) => boolean): Piece[] {
  const { state } = executor;
  const assess = (part: Part): Piece[] => {
    const cost = state.enter(part) ? executor.assess(lists(part)).cost + 1 : 0;
    state.pop();
    return cost > 0 ? [{ ...part, cost }] : [];
  };
  let pending = parts.flatMap(assess);
  const pieces: Piece[] = [];
  while (pending.length > 0) {
    const total = [...pieces, ...pending].reduce((sum, piece) => sum + piece.cost, 0);
    const target = Math.max(total / PIECES, SHORTEST_PIECE);
    let room = 4 * PIECES - pieces.length - pending.length;
    pending = pending.flatMap((piece) => {
      const wanted = Math.min(Math.floor(piece.cost / target), room);
      const cuts = wanted < 2 ? [] : cut(executor, piece, lists(piece), wanted);
      if (cuts.length === 0) pieces.push(piece);
      room -= Math.max(cuts.length - 1, 0);
      const children = cuts.map((decisions) => ({
        ...piece,
        ...joined(piece, decisions),
        cost: piece.cost / cuts.length,
      }));
      // Children that will be cut again get an estimate of their own.
      return wanted >= 2 * cuts.length ? children.flatMap(assess) : children;
    });
  }
  return pieces;
}

/** Shares out the candidates of the key that the search would branch on first; nothing if there is none. */
function cut(executor: Executor, part: Part, lists: boolean, wanted: number): Decisions[] {
  const { state } = executor;
  const { keys } = state;
  let cuts: Decisions[] = [];
  const first = state.enter(part) ? firstVisible(state, 0) : keys.requiredEnd;
  if (first < (lists ? keys.requiredEnd : keys.constrainedEnd)) {
    const key = fewestCandidates(state, first);
    const lane = executor.chooseTask(lists)?.lanes.at(-1);
    const candidates = lane ?? state.candidates(key);
    const count = Math.min(wanted, candidates.length);
    if (!lane && keys.max[key] > 1) {
      cuts = [
        { take: [candidates[0]], drop: [] },
        { take: [], drop: [candidates[0]] },
      ];
    } else {
      for (let share = 0; share < count; share++) {
        const own = candidates.filter((_choice, index) => index % count === share);
        const others = candidates.filter((_choice, index) => index % count !== share);
        cuts.push(own.length === 1 ? { take: own, drop: [] } : { take: [], drop: others });
      }
    }
  }
  state.pop();
  return cuts;
}
