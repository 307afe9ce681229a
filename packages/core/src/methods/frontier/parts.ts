import { Partition } from "../../engine/primitives/graph.js";
import type { State } from "../../engine/state.js";
import type { Allowance } from "./allowance.js";
import { trackedOf } from "./trackers/index.js";
import { trackedSum } from "./trackers/sum.js";
import { liveChoices, type Tie, type Tracked } from "./trackers/tracker.js";

/** A key of which one bit says enough: whether any of its members has been made. */
export interface BitKey {
  readonly members: readonly number[];
  readonly isRequired: boolean;
  readonly isExclusive: boolean;
}

/** Open variables that no rule links to any others, and what is left of their rules. */
export interface Part {
  readonly variables: number[];
  readonly keys: BitKey[];
  /** Pairs of choices that cannot go together. */
  readonly conflicts: number[];
  readonly tracked: Tracked[];
  readonly ties: Tie[];
}

/** Whether a part is one variable that no rule reads. */
export function isFree({ keys, conflicts, tracked }: Part): boolean {
  return keys.length + conflicts.length + tracked.length === 0;
}

/**
 * Splits what is left of a propagated state into independent parts. No rule may link `among` to another open variable.
 * With `fixedBy`, a permutation that the state is closed under, each visible choice is made only with its image.
 */
export function partsOf(state: State, among: readonly number[], allowance: Allowance, fixedBy?: Int32Array): Part[] {
  const { network, keys } = state;
  const { variableOf, first, watches } = network;
  const variables = among.filter((variable) => !state.isSet(variable));
  const places = new Map(variables.map((variable, place) => [variable, place]));
  const placeOf = (variable: number): number => places.get(variable) as number;
  const links = new Partition(variables.length);
  const all: Part = { variables, keys: [], conflicts: [], tracked: [], ties: [] };
  const link = (linked: readonly number[]): void => {
    for (const variable of linked) links.join(placeOf(linked[0]), placeOf(variable));
  };

  const tiedPairs = new Set<number>();
  const addConflict = (a: number, b: number, defines = -1): void => {
    const pair = [variableOf[a], variableOf[b]];
    if (pair[0] === pair[1]) return;
    allowance.tick(2);
    all.conflicts.push(a, b);
    const name = Math.min(...pair) * network.variableCount + Math.max(...pair);
    if (tiedPairs.has(name)) return;
    tiedPairs.add(name);
    link(pair);
    all.ties.push({ variables: pair, bits: Math.log2(Math.min(state.size(pair[0]), state.size(pair[1]))), defines });
  };
  const addTracked = (tracked: Tracked | undefined, defines: number): void => {
    if (!tracked) return;
    link(tracked.variables);
    all.tracked.push(tracked);
    for (const tie of tracked.ties) if (tie.variables.length > 1) all.ties.push({ ...tie, defines });
  };
  const addKey = (key: number): void => {
    const { defines } = keys.list[key];
    const live = [...keys.members(key)].filter((choice) => state.isLive(choice));
    const members = live.filter((choice) => state.isOpen(choice));
    allowance.tick(8 + 4 * keys.members(key).length);
    const [min, max] = [keys.min[key], keys.max[key]].map((bound) => bound - (live.length - members.length));
    const scope = [...new Set(members.map((choice) => variableOf[choice]))];
    const times = new Map<number, number>();
    for (const choice of members) times.set(choice, (times.get(choice) ?? 0) + 1);
    const isExclusive = max < scope.length;
    if (times.size < members.length || min > 1 || (isExclusive && max !== 1)) {
      addTracked(
        trackedSum(state, scope, (choice) => times.get(choice) ?? 0, min, max),
        defines,
      );
    } else if (min === 1 || (isExclusive && scope.length > 2)) {
      link(scope);
      all.keys.push({ members, isRequired: min === 1, isExclusive });
      if (scope.length > 1) all.ties.push({ variables: scope, bits: 1, defines });
    } else if (isExclusive) {
      // As conflicts, all the keys that bar one choice share a bit, so more states are equal.
      for (const a of members) for (const b of members) if (a < b) addConflict(a, b, defines);
    }
  };

  const seenKeys = new Set<number>();
  const seenRules = new Set<number>();
  for (const variable of variables) {
    let partners = 0;
    for (const rule of network.pairRules[variable] ?? []) {
      for (const other of rule.variables) partners += first[other + 1] - first[other];
    }
    for (const choice of liveChoices(state, variable)) {
      allowance.tick(4 + partners);
      for (const key of keys.claimed.subarray(keys.start[choice], keys.start[choice + 1])) {
        if (keys.list[key].constraint && seenKeys.size < seenKeys.add(key).size) addKey(key);
      }
      network.eachIncompatible(choice, state.live, (other) => choice < other && addConflict(choice, other));
      if (!fixedBy || !network.isVisible(variable)) continue;
      const image = fixedBy[choice];
      for (const other of liveChoices(state, variableOf[image])) if (other !== image) addConflict(choice, other);
    }
    for (const index of watches.owner.subarray(watches.start[variable], watches.start[variable + 1])) {
      const { primitive, isImplied, defines } = network.posted[index];
      if (isImplied || seenRules.size === seenRules.add(index).size) continue;
      allowance.tick(16 * primitive.variables.length);
      addTracked(trackedOf(state, primitive), defines);
    }
  }

  const parts = new Map<number, Part>();
  const partOf = (variable: number): Part => {
    const root = links.find(placeOf(variable));
    if (!parts.has(root)) parts.set(root, { variables: [], keys: [], conflicts: [], tracked: [], ties: [] });
    return parts.get(root) as Part;
  };
  for (const variable of variables) partOf(variable).variables.push(variable);
  for (const key of all.keys) partOf(variableOf[key.members[0]]).keys.push(key);
  for (const choice of all.conflicts) partOf(variableOf[choice]).conflicts.push(choice);
  for (const tracked of all.tracked) partOf(tracked.variables[0]).tracked.push(tracked);
  for (const tie of all.ties) partOf(tie.variables[0]).ties.push(tie);
  return [...parts.values()];
}

/** Makes and drops choices until a permutation keeps both the live visible choices and the taken ones. */
export function closeUnder(state: State, permutation: Int32Array): boolean {
  const { network } = state;
  const { variableOf } = network;
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    state.budget.tick(permutation.length >> 2);
    for (let choice = 0; choice < permutation.length; choice++) {
      const image = permutation[choice];
      if (image === choice || !state.isLive(choice) || !network.isVisible(variableOf[choice])) continue;
      if (!state.isLive(image) || variableOf[image] === variableOf[choice]) state.drop(choice);
      else if (!state.isOpen(choice) && state.isOpen(image)) state.take(image);
      else continue;
      if (!state.propagate()) return false;
      isChanged = true;
    }
  }
  return true;
}
