import type { State } from "../../engine/state.js";
import { keyBranches } from "../../plan/large-groups.js";
import { type Branch, movedChoice, orbitBranches } from "../../plan/orbits.js";
import type { Group } from "../../symmetry/group.js";
import { LargeGroup } from "../../symmetry/large.js";

/** Branches skipped this far down save next to nothing, and the walk over the plan is recursive. */
const DEEPEST_PLAN = 200;

/** How symmetry divides a node. */
export interface Split {
  /** The open choices that the branches decide. */
  readonly members: readonly number[];
  /** Those that hold when looked ahead. One that takes no open choice comes last. */
  readonly branches: readonly Branch[];
  /** Where the members are among choices of which exactly one is made: those. */
  readonly rivals: readonly number[] | undefined;
}

/** Undefined where symmetry is no more help. */
export function splitOf(state: State, group: Group, inOrder: boolean): Split | undefined {
  if (state.depth >= DEEPEST_PLAN) return undefined;
  if (group instanceof LargeGroup) {
    const branches = keyBranches(state, group);
    const members = branches?.map(({ take }) => take[0]) ?? [];
    return branches && { members, branches, rivals: members };
  }
  const choice = group.length > 1 ? movedChoice(state, group, inOrder) : undefined;
  const branches = choice === undefined ? undefined : orbitBranches(state, group, choice);
  if (choice === undefined || !branches) return undefined;
  const orbit = [...new Set(group.map((element) => element[choice]))].sort((a, b) => a - b);
  const { variableOf } = state.network;
  const isOneVariable = orbit.every((other) => variableOf[other] === variableOf[choice]);
  return {
    members: orbit.filter((other) => state.isOpen(other)),
    branches,
    rivals: isOneVariable ? valuesLeft(state, choice) : undefined,
  };
}

/** The open choices of a choice's variable. */
function valuesLeft(state: State, choice: number): number[] {
  return state.candidates(state.keys.ofVariable[state.network.variableOf[choice]]);
}

/** The choices, of which exactly one is made, that a search is going through when it picks this one from a key. */
export function rivalsOf(state: State, choice: number, key: number): number[] {
  return state.keys.max[key] > 1 ? valuesLeft(state, choice) : state.candidates(key);
}
