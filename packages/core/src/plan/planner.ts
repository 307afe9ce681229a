import type { State } from "../engine/state.js";
import { type Decisions, joined } from "../model/givens.js";
import { type Group, orderOf } from "../symmetry/group.js";
import { LargeGroup } from "../symmetry/large.js";
import type { Executor } from "./executor.js";
import { keyBranches } from "./large-groups.js";
import { type Opening, unlikeOpenings } from "./openings.js";
import { type Branch, movedChoice, orbitBranches } from "./orbits.js";

/** A part of the search that no other overlaps, up to symmetry. */
export interface Part extends Decisions {
  /** How many solutions each of its own stands for. */
  readonly weight: bigint;
  /** Whether its solutions and their images are in different classes, and in none that another part reaches. */
  readonly isReduced: boolean;
}

interface PlannedPart extends Part {
  readonly planned: number;
  /** Under a large group: about the nanoseconds of its search. */
  readonly atStake: number;
}

/** Parts that are planned without asking whether it pays, and the most that are planned at all. */
const FREE_PARTS = 200;
const MOST_PARTS = 30_000;
/** In nanoseconds: about what it costs to split a node of a listed group, or one choice's worth of a large one. */
const LISTED_STEP = 2e6;
const LARGE_STEP_PER_CHOICE = 1e4;

/** The children of a node; "reduced" if the group fixes all of its solutions; undefined if symmetry is no more help. */
export function branchesOf(state: State, group: Group): Branch[] | "reduced" | undefined {
  if (group instanceof LargeGroup) return keyBranches(state, group);
  const choice = group.length > 1 ? movedChoice(state, group, false) : undefined;
  return choice === undefined ? "reduced" : orbitBranches(state, group, choice);
}

/** Whether a node's search, at this estimated cost, is long enough to repay a step of planning with a large group. */
export function repaysLargeStep(state: State, cost: number): boolean {
  return cost > LARGE_STEP_PER_CHOICE * state.network.choices.count;
}

/**
 * Cuts the search into parts, breadth first, leaving out those that a symmetry maps onto others. It stops where more
 * planning would cost more than it saves. The state is at its root whenever a part is yielded, with the number of nodes
 * planned so far.
 */
export function* plan(executor: Executor, group: Group, forClasses: boolean): Generator<PlannedPart> {
  for (const part of planInSteps(executor, group, forClasses)) if (part) yield part;
}

/** The same, and it also yields undefined before each node. */
export function* planInSteps(
  executor: Executor,
  group: Group,
  forClasses: boolean,
): Generator<PlannedPart | undefined> {
  const { state } = executor;
  const isLarge = group instanceof LargeGroup;
  let atStake = 0;
  const isWorthSplitting = (planned: number): boolean => {
    if (planned >= MOST_PARTS) return false;
    if (!isLarge && planned < FREE_PARTS) return true;
    const { cost } = executor.assess(forClasses);
    // Classes cost far more per solution wherever a part is not reduced.
    atStake = forClasses ? cost * (isLarge ? 1000 : 10) : cost;
    return isLarge ? repaysLargeStep(state, atStake) : atStake > LISTED_STEP;
  };

  let planned = 1;
  let level = [
    { take: [], drop: [], weight: 1n, group: () => group } as Decisions & { weight: bigint; group(): Group },
  ];
  while (level.length > 0) {
    const below: typeof level = [];
    for (const node of level) {
      yield;
      const { take, drop, weight } = node;
      if (planned > 1) state.budget.spend(1);
      const holds = state.enter(node);
      let branches: ReturnType<typeof branchesOf>;
      let openings: Opening[] | undefined;
      if (holds && !isLarge && orderOf(node.group()) === 1n) branches = "reduced";
      else if (holds && isWorthSplitting(planned)) {
        const own = node.group();
        branches = branchesOf(state, own);
        if (!branches && own instanceof LargeGroup) {
          const room = (MOST_PARTS - planned) / Math.sqrt(level.length);
          openings = unlikeOpenings(state, own, { atStake, room, skipsFree: !forClasses });
        }
      }
      state.pop();
      if (!holds) continue;
      planned += openings?.length ?? 0;
      for (const { take: more, weight: times } of openings ?? []) {
        const own = atStake / Number(times) / (openings as Opening[]).length;
        yield { take: [...take, ...more], drop, weight: weight * times, isReduced: false, planned, atStake: own };
      }
      if (openings) continue;
      if (!Array.isArray(branches)) {
        yield { take, drop, weight, isReduced: branches === "reduced", planned, atStake };
        continue;
      }
      for (const branch of branches.filter((each) => each.weight > 0)) {
        planned++;
        below.push({ ...joined(node, branch), weight: weight * BigInt(branch.weight), group: branch.group });
      }
    }
    level = below;
  }
}
