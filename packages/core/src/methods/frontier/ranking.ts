import type { State } from "../../engine/state.js";
import { Allowance, OUT_OF_ROOM } from "./allowance.js";
import { orderOf } from "./order.js";
import { isFree, partsOf } from "./parts.js";
import { type Program, programOf } from "./program.js";
import { CHUNK, layersFor } from "./sweep.js";
import { liveChoices } from "./trackers/tracker.js";
import { Weights } from "./weights.js";

/** Some solutions in a fixed order. */
export interface Ranking {
  readonly total: bigint;
  /** The choices of the solution with this many before it. It leaves out hidden and internal variables. */
  at(rank: bigint): number[];
}

/** Ranks the solutions below a propagated state; undefined if that takes more memory than this. */
export function rankByFrontier(state: State, mostBytes: number): Ranking | undefined {
  const { network } = state;
  const allowance = new Allowance(state.budget, mostBytes);
  const variables = [...Array(network.variableCount).keys()];
  const taken = variables.filter((variable) => state.isSet(variable)).map((variable) => state.taken[variable]);
  const rankings: Ranking[] = [{ total: 1n, at: () => taken }];
  try {
    for (const part of partsOf(state, variables, allowance)) {
      if (!isFree(part)) {
        const order = orderOf(state, part, allowance).variables;
        rankings.push(rankingOf(programOf(state, part, order, allowance), allowance));
      } else if (network.isVisible(part.variables[0])) {
        const choices = liveChoices(state, part.variables[0]);
        rankings.push({ total: BigInt(choices.length), at: (rank) => [choices[Number(rank)]] });
      }
    }
  } catch (error) {
    if (error !== OUT_OF_ROOM) throw error;
    return undefined;
  }
  const { total, at } = together(rankings);
  const isVisible = (choice: number): boolean => network.isVisible(network.variableOf[choice]);
  return { total, at: (rank) => at(rank).filter(isVisible) };
}

function together(rankings: readonly Ranking[]): Ranking {
  if (rankings.length === 1) return rankings[0];
  const middle = rankings.length >> 1;
  const [high, low] = [together(rankings.slice(0, middle)), together(rankings.slice(middle))];
  return { total: high.total * low.total, at: (rank) => high.at(rank / low.total).concat(low.at(rank % low.total)) };
}

/** Keeps every layer of a program, and for each state the number of ways from there to the end. */
function rankingOf(program: Program, allowance: Allowance): Ranking {
  const layers = layersFor(program, allowance);
  const kept = program.steps.map((step) => {
    const moves = layers.begin(step);
    const { count } = layers;
    const targets = allowance.widened(new Int32Array(0), count * moves);
    for (let from = 0; from < count; from += CHUNK) {
      const end = Math.min(from + CHUNK, count);
      layers.advance(from, end, targets.subarray(from * moves));
      allowance.budget.spend(end - from);
    }
    return { step, moves, count, targets };
  });
  if (layers.reached === 0) return { total: 0n, at: () => [] };

  const ways: Weights[] = new Array(kept.length + 1).fill(Weights.one(allowance));
  for (let layer = kept.length - 1; layer >= 0; layer--) {
    const { moves, count, targets } = kept[layer];
    const [own, after] = [new Weights(allowance), ways[layer + 1]];
    own.reset(after, moves);
    own.extend(count);
    for (let state = 0, at = 0; state < count; state++) {
      for (let move = 0; move < moves; move++, at++) if (targets[at] >= 0) own.add(state, after, targets[at]);
    }
    allowance.tick(targets.length >> 2);
    ways[layer] = own;
  }

  const at = (rank: bigint): number[] => {
    let [state, rest] = [0, rank];
    return kept.flatMap(({ step, moves, targets }, layer) => {
      for (let move = 0; ; move++) {
        const target = targets[state * moves + move];
        const below = target < 0 ? 0n : ways[layer + 1].get(target);
        if (rest < below) {
          state = target;
          return step.isHidden ? [] : step.choices[move];
        }
        rest -= below;
      }
    });
  };
  return { total: ways[0].get(0), at };
}
