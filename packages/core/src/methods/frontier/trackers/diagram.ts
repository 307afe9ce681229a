import type { Diagram } from "../../../engine/primitives/diagram.js";
import type { State } from "../../../engine/state.js";
import type { Allowance } from "../allowance.js";
import { combinations, openAmong, type Tie, type Tracked, type Tracker } from "./tracker.js";

const NOWHERE = -1;
/** About what a node costs, apart from its children. */
const NODE_BYTES = 160;

/** A diagram remembers the diagram that is left over its unread variables, so it may be read in any order. */
export function trackedDiagram(state: State, scope: readonly number[], diagram: Diagram): Tracked {
  const { starts, sources } = diagram;
  const variables = openAmong(state, scope);
  const ties: Tie[] = [];
  let previous = -1;
  scope.forEach((variable, layer) => {
    if (state.isSet(variable)) return;
    let width = 0;
    for (let edge = starts[layer]; edge < starts[layer + 1]; edge++) {
      if (edge === starts[layer] || sources[edge] !== sources[edge - 1]) width++;
    }
    if (previous >= 0 && previous !== variable) ties.push({ variables: [previous, variable], bits: Math.log2(width) });
    previous = variable;
  });
  const most = combinations(state, variables);

  const track = (order: readonly number[], allowance: Allowance): Tracker => {
    const open = scope.filter((variable) => !state.isSet(variable));
    if (open.length === order.length && open.every((variable, place) => variable === order[place])) {
      return inOrder(state, scope, diagram, allowance);
    }
    const { first } = state.network;
    const layersOf = new Map(order.map((variable): [number, number[]] => [variable, []]));
    scope.forEach((variable, layer) => void layersOf.get(variable)?.push(layer));
    const nodes = new Nodes(allowance);
    const memory = Int32Array.of(nodes.copy(state, scope, diagram));
    const read = (place: number, choice: number): boolean => {
      const variable = order[place];
      for (const layer of layersOf.get(variable) as number[]) {
        memory[0] = nodes.restrict(memory[0], layer, choice - first[variable]);
      }
      return memory[0] !== NOWHERE;
    };
    return { memory, most, read };
  };
  return { variables, ties, track };
}

/** Where the layers are read in their own order, what is left is just a node. */
function inOrder(state: State, scope: readonly number[], diagram: Diagram, allowance: Allowance): Tracker {
  const { starts, sources, indices, targets, root, nodeMarks } = diagram;
  const { first } = state.network;
  allowance.tick(sources.length >> 2);
  const firstEdges = new Int32Array(nodeMarks.length);
  for (let edge = sources.length - 1; edge >= 0; edge--) firstEdges[sources[edge]] = edge;
  const layers = [...scope.keys()].filter((layer) => !state.isSet(scope[layer]));
  /** Follows the layers from one up to another, of which those that are open make this choice. */
  const follow = (start: number, from: number, end: number, choice: number): number => {
    let node = start;
    for (let layer = from; layer < end && node !== NOWHERE; layer++) {
      const variable = scope[layer];
      const index = (state.isSet(variable) ? state.taken[variable] : choice) - first[variable];
      let edge = firstEdges[node];
      while (edge < starts[layer + 1] && sources[edge] === node && indices[edge] < index) edge++;
      node = sources[edge] === node && indices[edge] === index ? targets[edge] : NOWHERE;
    }
    return node;
  };
  const memory = Int32Array.of(follow(root, 0, layers[0], -1));
  const read = (place: number, choice: number): boolean => {
    memory[0] = follow(memory[0], layers[place], layers[place + 1] ?? scope.length, choice);
    return memory[0] !== NOWHERE;
  };
  return { memory, most: nodeMarks.length, read };
}

/** Diagrams that share their nodes, so that equal ones have one number. Node 0 is the end of every path. */
class Nodes {
  private readonly layers = [-1];
  /** By node and value: the next node. */
  private readonly children: number[][] = [[]];
  private readonly numbers = new Map<string, number>();
  /** By value of the layer that is being read: what each node above it has become. */
  private restricted: Map<number, number>[] = [];
  private reading = -1;

  constructor(private readonly allowance: Allowance) {}

  private make(layer: number, children: number[]): number {
    this.allowance.tick(4 + children.length);
    if (children.every((child) => child === NOWHERE)) return NOWHERE;
    const text = `${layer} ${children}`;
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    this.allowance.charge(NODE_BYTES + 16 * children.length);
    this.numbers.set(text, this.layers.length);
    this.children.push(children);
    return this.layers.push(layer) - 1;
  }

  /** The live paths of a diagram, without the layers of variables that are set. */
  copy(state: State, scope: readonly number[], { sizes, starts, sources, indices, targets, root }: Diagram): number {
    const copies = [0];
    for (let layer = scope.length - 1; layer >= 0; layer--) {
      const first = state.network.first[scope[layer]];
      for (let edge = starts[layer]; edge < starts[layer + 1]; ) {
        const source = sources[edge];
        const children: number[] = new Array(sizes[layer]).fill(NOWHERE);
        for (; edge < starts[layer + 1] && sources[edge] === source; edge++) {
          if (state.isLive(first + indices[edge])) children[indices[edge]] = copies[targets[edge]];
        }
        const isSet = state.isSet(scope[layer]);
        copies[source] = isSet ? children[state.taken[scope[layer]] - first] : this.make(layer, children);
      }
    }
    return copies[root];
  }

  /** What is left of a diagram once one of its layers has a value. */
  restrict(root: number, layer: number, index: number): number {
    const { layers, children } = this;
    if (layer !== this.reading) [this.reading, this.restricted] = [layer, []];
    this.restricted[index] ??= new Map();
    const done = this.restricted[index];
    const after = (node: number): number | undefined =>
      node === NOWHERE ? NOWHERE : layers[node] === layer ? children[node][index] : done.get(node);
    for (const waiting = [root]; waiting.length > 0; ) {
      const node = waiting[waiting.length - 1];
      const before = waiting.length;
      if (after(node) === undefined) {
        for (const child of children[node]) if (after(child) === undefined) waiting.push(child);
        if (waiting.length > before) continue;
        done.set(node, this.make(layers[node], children[node].map(after) as number[]));
      }
      waiting.pop();
    }
    return after(root) as number;
  }
}
