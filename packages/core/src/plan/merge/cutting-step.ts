import { State } from "../../engine/state.js";
import { switchNetwork } from "../../network/switches.js";
import type { Residual } from "./residual.js";
import type { Step } from "./step.js";

/** A key that is claimed exactly once, either inside a block or outside it. These are its open members. */
interface Crossing {
  readonly key: number;
  readonly inside: number[];
  readonly outside: number[];
}

/** So many of these crossings are claimed inside. */
interface Share {
  readonly crossings: readonly number[];
  min: number;
  max: number;
  readonly choices: Set<number>;
}

/**
 * The step that decides only on which side of a block each crossing is claimed. The block is then a part by itself, so
 * its many fillings cost one look-up. Undefined unless each of its open choices claims one crossing.
 */
export function cuttingStep(
  state: State,
  residual: Residual,
  block: readonly number[],
  variables: readonly number[],
): Step | undefined {
  const { keys, network, budget } = state;
  const choices = variables.flatMap((variable) => state.candidates(keys.ofVariable[variable]));
  const met = new Set(
    choices.flatMap((choice) => [...keys.claimed.subarray(keys.start[choice], keys.start[choice + 1])]),
  );
  const inBlock = new Set(block);
  const isInside = (choice: number): boolean => inBlock.has(network.variableOf[choice]);
  const crossings: Crossing[] = [];
  const inner: number[] = [];
  const crossingOf = new Map<number, number>();
  for (const key of met) {
    const open = state.candidates(key);
    budget.tick(32 + 4 * open.length);
    if (keys.members(key).every(isInside)) inner.push(key);
    else if (keys.min[key] !== 1 || keys.max[key] !== 1 || !keys.isVisible(key)) return undefined;
    else crossings.push({ key, inside: open.filter(isInside), outside: open.filter((choice) => !isInside(choice)) });
  }
  for (const [at, { inside }] of crossings.entries()) for (const choice of inside) crossingOf.set(choice, at);
  const claimCount = crossings.reduce((sum, { inside }) => sum + inside.length, 0);
  const undecided = [...crossings.keys()].filter((at) => crossings[at].outside.length > 0);
  if (crossingOf.size !== choices.length || claimCount !== choices.length || undecided.length === 0) return undefined;

  const board = boardOf(state, crossings, sharesOf(state, inner, crossings, crossingOf));
  return {
    board,
    variables: Int32Array.from(undecided),
    ports: undecided.map((at) => 2 * at + 1),
    portVertices: undecided.map((at) => residual.vertexOfKey[crossings[at].key]),
    vertices: choices.map((choice) => residual.vertexOfChoice[choice]),
    commit() {
      for (const at of undecided) {
        if (!board.isSet(at)) continue;
        for (const choice of board.isLive(2 * at) ? crossings[at].inside : crossings[at].outside) state.drop(choice);
      }
      budget.tick(undecided.length);
      return state.propagate();
    },
  };
}

/** Where some keys of a block together have each inside member of some crossings once, their bounds add up. */
function sharesOf(state: State, inner: number[], crossings: Crossing[], crossingOf: Map<number, number>): Share[] {
  const { min, max } = state.keys;
  const shares = new Map<string, Share>();
  for (const key of inner.filter((each) => max[each] === 1)) {
    const open = state.candidates(key);
    const own = [...new Set(open.map((choice) => crossingOf.get(choice) as number))].sort((a, b) => a - b);
    const share = shares.get(own.join()) ?? { crossings: own, min: 0, max: 0, choices: new Set() };
    if (open.some((choice) => share.choices.has(choice))) continue;
    shares.set(own.join(), share);
    share.min += min[key];
    share.max++;
    for (const choice of open) share.choices.add(choice);
  }
  return [...shares.values()].filter(
    (share) => share.choices.size === share.crossings.reduce((sum, at) => sum + crossings[at].inside.length, 0),
  );
}

/** A 0/1 variable for each crossing, which is 1 if it is claimed inside. The state has failed if no way is left. */
function boardOf({ budget }: State, crossings: Crossing[], shares: Share[]): State {
  const sharesAt = crossings.map((): number[] => []);
  for (const [key, share] of shares.entries()) for (const at of share.crossings) sharesAt[at].push(key);
  const board = new State(switchNetwork(sharesAt, shares, budget), budget);
  budget.tick(64 * crossings.length);
  board.open();
  for (const [at, { outside }] of crossings.entries()) if (outside.length === 0) board.drop(2 * at);
  board.propagate();
  return board;
}
