import type { State } from "./state.js";

/**
 * Whether the keys that must be claimed need more than the others have room for, whichever constraints they came from:
 * 28 shifts for six people who take four each, or dominoes for 50 white squares and 48 black. Neither search nor
 * learning can count, and a flow shows it at once. Any needs that share no choice will do, and any one limit on each.
 */
export function findShortage(state: State): boolean {
  const { keys, network } = state;
  const { claimed, start, min, max, list } = keys;
  const size = (key: number): number => list[key].end - list[key].start;
  const keysOf = (choice: number): Int32Array => claimed.subarray(start[choice], start[choice + 1]);
  const liveIn = (key: number): Int32Array => keys.members(key).filter((choice) => state.isLive(choice));

  // Needs that share a choice go to opposite sides, as the squares of a chessboard do.
  const sides = new Uint8Array(list.length);
  const families: number[][] = [[...keys.ofVariable], [], []];
  const claimedBy = new Uint8Array(network.choiceCount);
  for (let root = 0; root < keys.requiredEnd; root++) {
    const queue = [root];
    for (const key of queue) {
      if (sides[key] || !min[key] || !list[key].constraint) continue;
      const members = liveIn(key);
      const taken = members.reduce((all, choice) => all | claimedBy[choice], 0);
      state.budget.tick(members.length);
      sides[key] = taken & 1 ? (taken & 2 ? 3 : 2) : 1;
      families[sides[key]]?.push(key);
      for (const choice of sides[key] < 3 ? members : []) {
        claimedBy[choice] |= sides[key];
        for (const other of keysOf(choice)) if (!sides[other]) queue.push(other);
      }
    }
  }

  return families.some((needs) => {
    const isNeed = new Set(needs);
    const rooms = [...max];
    const limitOf = new Int32Array(network.choiceCount).fill(-1);
    const cliques = new Int32Array(network.choiceCount);
    let count = 0;
    /** The tightest key of a choice; or, where that has only two members, a clique of conflicts around it. */
    const limit = (choice: number): number => {
      if (limitOf[choice] >= 0) return limitOf[choice];
      const others = keysOf(choice).filter((key) => !isNeed.has(key));
      // A choice's own variable limits it where no constraint does.
      const own = others.filter((key) => list[key].constraint || (others.length === 1 && size(key) > 2));
      const best = own.reduce((a, b) => (max[b] * size(a) < max[a] * size(b) ? b : a), own[0]);
      const isPair = size(best ?? 0) === 2 || (best === undefined && network.hasConflictTable);
      limitOf[choice] = best === undefined || isPair ? rooms.push(isPair ? 1 : Infinity) - 1 : best;
      // A choice is a candidate while its count shows that it conflicts with every member so far.
      for (let member: number | undefined = choice; isPair && member !== undefined; count++) {
        const candidates: number[] = [];
        const variable = network.variableOf[member];
        const visit = (other: number): void => {
          if (limitOf[other] >= 0 || !state.isLive(other) || network.variableOf[other] === variable) return;
          if (member === choice || cliques[other] === count) candidates.push(other);
        };
        for (const key of keysOf(member)) if (max[key] === 1 && !isNeed.has(key)) keys.members(key).forEach(visit);
        if (network.hasConflictTable) network.eachIncompatible(member, state.live, visit);
        state.budget.tick(16 + candidates.length);
        for (const other of candidates) cliques[other] = count + 1;
        member = candidates[0];
        if (member !== undefined) limitOf[member] = limitOf[choice];
      }
      return limitOf[choice];
    };

    // By limit: the needs that it serves, once for each unit.
    const served: number[][] = [];
    const seat = (root: number): boolean => {
      const cameFrom = new Map<number, [need: number, limit: number] | undefined>([[root, undefined]]);
      const isFull = new Set<number>();
      for (const need of cameFrom.keys()) {
        for (const choice of keys.members(need)) {
          state.budget.tick();
          const key = state.isLive(choice) ? limit(choice) : -1;
          if (key < 0 || isFull.has(key)) continue;
          served[key] ??= [];
          if (served[key].length < rooms[key]) {
            served[key].push(need);
            for (let mover = need, step = cameFrom.get(need); step; mover = step[0], step = cameFrom.get(mover)) {
              served[step[1]][served[step[1]].indexOf(mover)] = step[0];
            }
            return true;
          }
          isFull.add(key);
          for (const other of served[key]) if (!cameFrom.has(other)) cameFrom.set(other, [need, key]);
        }
      }
      return false;
    };
    // A member that stands twice gives two units for one, so its key is no need that a flow can count.
    const isPlain = (key: number): boolean => min[key] === 1 || new Set(keys.members(key)).size === size(key);
    return needs.filter(isPlain).some((key) => Array.from({ length: min[key] }).some(() => !seat(key)));
  });
}
