import type { Allowance } from "./allowance.js";
import { type Layers, PackedLayers } from "./layers.js";
import type { Program } from "./program.js";
import { SubsetLayers } from "./subsets.js";
import { Weights } from "./weights.js";

/** Moves that are made between two pauses. */
export const CHUNK = 8192;

export function layersFor({ steps, width }: Program, allowance: Allowance): Layers {
  const packed = new PackedLayers(width, allowance);
  return steps.some(({ isHidden }) => isHidden) ? new SubsetLayers(packed, allowance) : packed;
}

/** Where a sweep has come to. */
export interface Pause {
  /** The current step's place in the order, its states, and how many of those were dealt with since the last pause. */
  readonly place: number;
  readonly states: number;
  readonly done: number;
}

/** Counts the paths through a program: each state has the number of ways to reach it, and hands that on. */
export function* sweep(program: Program, allowance: Allowance): Generator<Pause, bigint> {
  const layers = layersFor(program, allowance);
  let now = Weights.one(allowance);
  let next = new Weights(allowance);
  let targets: Int32Array = new Int32Array(0);
  for (const step of program.steps) {
    const moves = layers.begin(step);
    const states = layers.count;
    const stride = Math.min(states, Math.ceil(CHUNK / (moves + 1)));
    if (targets.length < stride * moves) targets = new Int32Array(2 * stride * moves);
    next.reset(now, moves);
    for (let from = 0; from < states; from += stride) {
      const end = Math.min(from + stride, states);
      layers.advance(from, end, targets);
      next.extend(layers.reached);
      handOn(now, next, from, end, moves, targets);
      allowance.tick(Math.floor((end - from) * moves * now.cost));
      yield { place: step.start, states, done: end - from };
    }
    if (layers.reached === 0) return 0n;
    [now, next] = [next, now];
  }
  return now.get(0);
}

function handOn(now: Weights, next: Weights, from: number, end: number, moves: number, targets: Int32Array): void {
  for (let state = from, at = 0; state < end; state++) {
    for (let move = 0; move < moves; move++, at++) if (targets[at] >= 0) next.add(targets[at], now, state);
  }
}
