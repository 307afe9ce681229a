import type { State } from "../../engine/state.js";
import type { Allowance } from "./allowance.js";
import type { Part } from "./parts.js";
import { liveChoices, type Tie } from "./trackers/tracker.js";

/** What an order is made of: the variables that have a place of their own, in groups that are read together. */
export interface Items {
  readonly groups: readonly (readonly number[])[];
  /** Over the groups' numbers. */
  readonly ties: readonly Tie[];
  /** By place in an order of the groups: all the variables that are read there. */
  expand(order: readonly number[]): number[][];
}

/**
 * A variable that others decide gets no place of its own. An internal one is read as soon as its definition is known,
 * since reading it sooner would be a guess; and with `fixedBy`, a variable is read with its images.
 */
export function itemsOf(state: State, part: Part, allowance: Allowance, fixedBy?: Int32Array): Items {
  const sources = sourcesOf(part, allowance);
  const own = part.variables.filter((variable) => !sources.has(variable));
  const groups = fixedBy ? orbitsOf(state, own, fixedBy) : own.map((variable) => [variable]);
  const groupOf = new Map<number, number>();
  for (const [group, variables] of groups.entries()) for (const variable of variables) groupOf.set(variable, group);
  const groupsOf = (variable: number): number[] =>
    (sources.get(variable) ?? [variable]).map((each) => groupOf.get(each) as number);

  const eachOf = (tied: readonly number[]): number =>
    Math.log2(tied.reduce((most, group) => Math.max(most, state.size(groups[group][0])), 2));
  // Ties that a symmetry maps onto each other always hold the same, so together they count once.
  const ties = new Map<string | number, Tie>();
  for (const [index, { variables, bits }] of part.ties.entries()) {
    const tied =
      groups.length === part.variables.length
        ? variables.map((variable) => groupOf.get(variable) as number)
        : [...new Set(variables.flatMap(groupsOf))].sort((a, b) => a - b);
    allowance.tick(4 + 2 * tied.length);
    if (tied.length > 1) ties.set(fixedBy ? `${bits} ${tied}` : index, { variables: tied, bits, each: eachOf(tied) });
  }

  const expand = (order: readonly number[]): number[][] => {
    const places = new Int32Array(groups.length);
    for (const [place, group] of order.entries()) places[group] = place;
    const read = order.map((group) => [...groups[group]]);
    for (const variable of sources.keys()) {
      read[groupsOf(variable).reduce((last, group) => Math.max(last, places[group]), 0)].push(variable);
    }
    return read;
  };
  return { groups, ties: [...ties.values()], expand };
}

/** By defined variable, each after those in its definition: the undefined variables that it follows from. */
function sourcesOf({ variables, ties }: Part, allowance: Allowance): Map<number, number[]> {
  const inputs = new Map<number, Set<number>>();
  const isOpen = new Set(variables);
  for (const { variables: tied, defines = -1 } of ties) {
    if (!isOpen.has(defines)) continue;
    const known = inputs.get(defines) ?? new Set();
    for (const variable of tied) if (variable !== defines) known.add(variable);
    inputs.set(defines, known);
  }
  const sources = new Map<number, number[]>();
  const resolve = (variable: number): number[] => {
    const own = inputs.get(variable);
    if (own) {
      inputs.delete(variable);
      const found = [...new Set([...own].flatMap(resolve))];
      allowance.tick(4 + 2 * found.length);
      sources.set(variable, found);
    }
    return sources.get(variable) ?? [variable];
  };
  for (const variable of inputs.keys()) resolve(variable);
  return sources;
}

/** Groups the variables that a permutation maps wholly onto each other, each followed by its image. */
function orbitsOf(state: State, variables: readonly number[], permutation: Int32Array): number[][] {
  const { network } = state;
  const imageOf = (variable: number): number => {
    if (!network.isVisible(variable)) return variable;
    const [image, ...others] = liveChoices(state, variable).map((choice) => network.variableOf[permutation[choice]]);
    return others.every((other) => other === image) ? image : variable;
  };
  const left = new Set(variables);
  const groups: number[][] = [];
  for (const first of left) {
    const group: number[] = [];
    for (let variable = first; left.delete(variable); variable = imageOf(variable)) group.push(variable);
    groups.push(group);
  }
  return groups;
}
