import type { Form } from "../form.js";
import { areDistinct, type Primitive, type Propagator, type Store, type View } from "../primitive.js";
import type { Diagram } from "./diagram.js";

/** The variables' values are a path of a diagram, which has one. It keeps just the values that lie on a live path. */
export class Paths implements Primitive {
  readonly cost = 1;
  readonly isIdempotent: boolean;

  /** `firsts` has each variable's first choice. */
  constructor(
    readonly variables: readonly number[],
    private readonly firsts: readonly number[],
    private readonly diagram: Diagram,
  ) {
    this.isIdempotent = areDistinct(variables);
  }

  form(): Form {
    return { is: "diagram", diagram: this.diagram };
  }

  start(store: Store): Propagator {
    const { diagram, firsts } = this;
    const { starts, sources, targets, indices, nodeMarks, valueMarks, sizes } = diagram;
    const { memory, live } = store;
    const layers = firsts.length;
    // A layer's live edges come first in `order`, and the memory has where they end. Dropping one swaps it behind
    // the others, so moving the end back restores it. One more number says whether the first call is past.
    const order = sources.slice();
    for (let edge = 0; edge < order.length; edge++) order[edge] = edge;
    const ends = memory.allocate(layers + 1);
    for (let layer = 0; layer < layers; layer++) memory.values[ends + layer] = starts[layer + 1];
    /** By layer: where its live edges ended before this call if it is to be looked at, or else -1. */
    const before = firsts.map(() => -1);

    /** Drops a layer's edges whose value is dead or, given a stamp, whose node on one side lacks it. */
    const filter = (layer: number, side: readonly number[], wanted: number, stamp: number): number => {
      const was = memory.values[ends + layer] | 0;
      const first = firsts[layer];
      let end = was;
      for (let at = starts[layer]; at < end; ) {
        const edge = order[at];
        const choice = first + indices[edge];
        if ((live[choice >> 5] & (1 << choice)) !== 0 && (wanted === 0 || nodeMarks[side[edge]] === wanted)) {
          if (stamp !== 0) nodeMarks[targets[edge]] = stamp;
          at++;
        } else {
          order[at] = order[--end];
          order[end] = edge;
        }
      }
      store.budget.tick((was - starts[layer]) >> 4);
      if (end === was) return 0;
      memory.set(ends + layer, end);
      if (before[layer] < 0) before[layer] = was;
      return end === starts[layer] ? -1 : 1;
    };

    return (changed, count) => {
      const isFirst = memory.values[ends + layers] === 0;
      if (isFirst) memory.set(ends + layers, 1);
      let [low, high] = [layers, -1];
      for (let index = 0; index < count; index++) {
        before[changed[index]] = memory.values[ends + changed[index]];
        low = Math.min(low, changed[index]);
        high = Math.max(high, changed[index]);
      }
      // Forwards, as far as nodes become unreachable.
      const reached = ++diagram.stamp;
      let layer = low;
      for (let shrank = 0; layer < layers && (layer <= high || shrank > 0); layer++) {
        if (shrank === 0 && before[layer] < 0) continue;
        shrank = filter(layer, sources, shrank > 0 ? reached : 0, reached);
        if (shrank >= 0) continue;
        before.fill(-1, low, Math.max(high, layer) + 1);
        return store.reject();
      }
      // Backwards, as far as nodes become dead ends, pruning the values that have lost their last edge.
      for (layer--; layer >= low || (layer >= 0 && before[layer] >= 0); layer--) {
        const was = before[layer];
        const end = memory.values[ends + layer] | 0;
        before[layer] = -1;
        if (was < 0 || (was === end && !isFirst) || store.failed) continue;
        const stamp = ++diagram.stamp;
        for (let at = starts[layer]; at < end; at++) {
          nodeMarks[sources[order[at]]] = stamp;
          valueMarks[indices[order[at]]] = stamp;
        }
        for (let at = isFirst ? 0 : end; at < (isFirst ? sizes[layer] : was); at++) {
          const index = isFirst ? at : indices[order[at]];
          if (valueMarks[index] !== stamp) store.prune(firsts[layer] + index);
        }
        if (layer > 0 && end < was && filter(layer - 1, targets, stamp, 0) < 0) store.reject();
      }
    };
  }

  /** The reason is a cut: the absent values that would lead from a node that is reached to one that reaches the end. */
  refute(isLive: View, reason: number[]): boolean {
    const { diagram, firsts } = this;
    const { starts, sources, targets, indices, nodeMarks, valueMarks, root } = diagram;
    const leadsOn = ++diagram.stamp;
    nodeMarks[0] = leadsOn;
    for (let layer = firsts.length - 1; layer >= 0; layer--) {
      const inView = ++diagram.stamp;
      for (let index = 0; index < diagram.sizes[layer]; index++)
        if (isLive(firsts[layer] + index)) valueMarks[index] = inView;
      for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
        if (nodeMarks[targets[edge]] === leadsOn && valueMarks[indices[edge]] === inView)
          nodeMarks[sources[edge]] = leadsOn;
      }
    }
    if (nodeMarks[root] === leadsOn) return false;
    const reached = ++diagram.stamp;
    nodeMarks[root] = reached;
    for (let layer = 0; layer < firsts.length; layer++) {
      const cut = ++diagram.stamp;
      for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
        if (nodeMarks[sources[edge]] !== reached || nodeMarks[targets[edge]] !== leadsOn) continue;
        if (valueMarks[indices[edge]] !== cut) reason.push(firsts[layer] + indices[edge]);
        valueMarks[indices[edge]] = cut;
      }
      for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
        if (nodeMarks[sources[edge]] === reached && valueMarks[indices[edge]] !== cut)
          nodeMarks[targets[edge]] = reached;
      }
    }
    return true;
  }
}
