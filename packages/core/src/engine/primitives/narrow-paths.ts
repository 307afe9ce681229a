import type { Form } from "../form.js";
import { areDistinct, type Primitive, type Propagator, type Store, type View } from "../primitive.js";
import type { Diagram } from "./diagram.js";

/**
 * A diagram with at most 32 nodes in a layer, so that a set of them is one word. A band is the edges of one value that
 * move a node's bit the same number of places. An automaton that counts or reads a pattern has only a few in a layer.
 *
 *     valueStarts   by layer: where its values begin in `bandStarts`
 *     bandStarts    by value of each layer: where its bands begin
 *     bands         pairs: the sources' bits, and how far to rotate them left
 */
export interface Bands {
  readonly valueStarts: readonly number[];
  readonly bandStarts: readonly number[];
  readonly bands: readonly number[];
  /** Scratch space: a set of nodes for each layer, and one for the end. */
  readonly sets: number[];
}

/** Undefined where a layer is too wide, or where bands would save little over edges. */
export function bandsOf({ sizes, starts, sources, targets, indices }: Diagram): Bands | undefined {
  const valueStarts = [0];
  const bandStarts = [0];
  const bands: number[] = [];
  const lowestIn = (layer: number): number => (layer < sizes.length ? sources[starts[layer + 1] - 1] : 0);
  for (let layer = 0; layer < sizes.length; layer++) {
    const lowest = lowestIn(layer);
    const lowestNext = lowestIn(layer + 1);
    if (sources[starts[layer]] - lowest >= 32 || sizes[layer] > 8) return undefined;
    for (let index = 0; index < sizes[layer]; index++) {
      const from = bands.length;
      for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
        if (indices[edge] !== index) continue;
        const bit = sources[edge] - lowest;
        const turn = (targets[edge] - lowestNext - bit) & 31;
        let at = from;
        while (at < bands.length && bands[at + 1] !== turn) at += 2;
        if (at < bands.length) bands[at] |= 1 << bit;
        else bands.push(1 << bit, turn);
      }
      bandStarts.push(bands.length);
    }
    valueStarts.push(bandStarts.length - 1);
  }
  const isCompact = bands.length <= 8 * bandStarts.length;
  return isCompact ? { valueStarts, bandStarts, bands, sets: valueStarts.slice() } : undefined;
}

/** Where a value leads from some nodes. */
function after({ bandStarts, bands }: Bands, value: number, nodes: number): number {
  let found = 0;
  for (let at = bandStarts[value]; at < bandStarts[value + 1]; at += 2) {
    const moved = nodes & bands[at];
    found |= (moved << bands[at + 1]) | (moved >>> -bands[at + 1]);
  }
  return found;
}

/** The nodes from which a value leads to some others. */
function before({ bandStarts, bands }: Bands, value: number, nodes: number): number {
  let found = 0;
  for (let at = bandStarts[value]; at < bandStarts[value + 1]; at += 2)
    found |= ((nodes >>> bands[at + 1]) | (nodes << -bands[at + 1])) & bands[at];
  return found;
}

/** What `Paths` does, with the same removals and reasons, a word at a time. */
export class NarrowPaths implements Primitive {
  readonly cost = 1;
  readonly isIdempotent: boolean;

  constructor(
    readonly variables: readonly number[],
    private readonly firsts: readonly number[],
    private readonly diagram: Diagram,
    private readonly banded: Bands,
  ) {
    this.isIdempotent = areDistinct(variables);
  }

  form(): Form {
    return { is: "diagram", diagram: this.diagram };
  }

  start(store: Store): Propagator {
    const { banded, firsts } = this;
    const { valueStarts } = banded;
    const { memory, live } = store;
    const layers = firsts.length;
    // The memory has each layer's nodes that lie on a live path.
    const alive = memory.allocate(layers + 1);
    for (let layer = 0; layer <= layers; layer++) memory.values[alive + layer] = -1;
    return (changed, count) => {
      let [low, high] = [layers, -1];
      for (let index = 0; index < count; index++) {
        low = Math.min(low, changed[index]);
        high = Math.max(high, changed[index]);
      }
      // Forwards, as far as nodes become unreachable.
      let layer = low;
      for (let isShrinking = true; layer < layers && (isShrinking || layer <= high); layer++) {
        const here = memory.values[alive + layer] | 0;
        const was = memory.values[alive + layer + 1] | 0;
        let reached = 0;
        for (let value = valueStarts[layer], choice = firsts[layer]; value < valueStarts[layer + 1]; value++, choice++)
          if (live[choice >> 5] & (1 << choice)) reached |= after(banded, value, here);
        if ((reached & was) === 0) return store.reject();
        isShrinking = (reached & was) !== was;
        if (isShrinking) memory.set(alive + layer + 1, reached & was);
      }
      const turned = layer--;
      // Backwards, as far as nodes become dead ends, pruning the values that have lost their last edge.
      for (let isShrinking = true; layer >= 0 && (isShrinking || layer >= low); layer--) {
        const was = memory.values[alive + layer] | 0;
        const next = memory.values[alive + layer + 1] | 0;
        let leading = 0;
        for (
          let value = valueStarts[layer], choice = firsts[layer];
          value < valueStarts[layer + 1];
          value++, choice++
        ) {
          if ((live[choice >> 5] & (1 << choice)) === 0) continue;
          const supports = before(banded, value, next) & was;
          if (supports === 0 && !store.prune(choice)) return false;
          leading |= supports;
        }
        isShrinking = leading !== was;
        if (isShrinking) memory.set(alive + layer, leading);
      }
      return store.budget.tick((turned - layer) >> 3);
    };
  }

  refute(isLive: View, reason: number[]): boolean {
    const { banded, firsts } = this;
    const { valueStarts, sets: leadOn } = banded;
    leadOn[firsts.length] = 1;
    for (let layer = firsts.length - 1; layer >= 0; layer--) {
      let leading = 0;
      for (let value = valueStarts[layer], choice = firsts[layer]; value < valueStarts[layer + 1]; value++, choice++)
        if (isLive(choice)) leading |= before(banded, value, leadOn[layer + 1]);
      leadOn[layer] = leading;
    }
    if (leadOn[0] !== 0) return false;
    for (let layer = 0, reached = 1; layer < firsts.length; layer++) {
      const here = reached;
      reached = 0;
      for (let value = valueStarts[layer], choice = firsts[layer]; value < valueStarts[layer + 1]; value++, choice++) {
        const next = after(banded, value, here);
        if (next & leadOn[layer + 1]) reason.push(choice);
        else reached |= next;
      }
    }
    return true;
  }
}
