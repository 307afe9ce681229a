import type { State } from "../../engine/state.js";
import type { ColouredGraph } from "../../symmetry/graph/coloured-graph.js";
import { VertexOrbits } from "../../symmetry/graph/vertex-orbits.js";
import { MOST_BOUND, type Sum, type Ties, tiesOf } from "./ties.js";

// A colour says exactly what its vertex means, in 30 bits. The lowest two are its kind.
/** An open choice. Then a bit for whether it is unseen, and if it is pinned, its number plus one. */
const CHOICE = 0;
/** Its neighbours must add up to within two bounds, of 14 bits each. A choice that is made counts 1. */
export const QUOTA = 1;
/** It stands between a quota and some choices, and makes each count this much. */
const WEIGHT = 2;

/** A graph with more vertices than this is not worth labelling. */
const MOST_VERTICES = 20_000;

/**
 * What is left to decide among some open variables, as a coloured graph. Two residuals with isomorphic graphs and equal
 * `pins` have equally many solutions. A rule that can no longer be broken is left out. So is one choice of a variable,
 * if no rule minds it: the variable then takes at most one of the others, and a 0/1 variable is a single vertex.
 */
export class Residual {
  graph!: ColouredGraph;
  /** For each rule that is not drawn: its number, then the choice of each of its variables, or -1 if that is open. */
  readonly pins: number[] = [];
  /** Whether the graph is small enough, and its colours are exact. */
  isLabellable = true;
  partCount = 0;
  /** By open choice of the variables drawn, and by key that one of those claims: its vertex, or -1. */
  readonly vertexOfChoice: Int32Array;
  readonly vertexOfKey: Int32Array;
  /** By variable drawn. */
  readonly parts: VertexOrbits;
  private readonly ties: Ties;
  /** By variable, key and tie: the latest drawing that met it. */
  private readonly variableStamps: Float64Array;
  private readonly keyStamps: Float64Array;
  private readonly tieStamps: Float64Array;
  private stamp = 0;
  /** By key met: its open members, and the variable of the first. */
  private readonly openIn: Int32Array;
  private readonly firstIn: Int32Array;
  /** By open choice: whether any rule minds it, and whether one that is not drawn does. */
  private readonly isMinded: Uint8Array;
  private readonly isPinned: Uint8Array;
  private readonly choices: Int32Array;
  private choiceCount = 0;
  private colours = new Int32Array(256);
  private starts = new Int32Array(258);
  private size = 0;
  /** Pairs of ends. Until the choices have their vertices, one stands as its complement. */
  private edges = new Int32Array(1024);
  private neighbours = new Int32Array(1024);
  private ends = 0;

  constructor(private readonly state: State) {
    const { network, keys } = state;
    this.ties = tiesOf(network);
    this.vertexOfChoice = new Int32Array(network.choiceCount);
    this.vertexOfKey = new Int32Array(keys.list.length);
    this.parts = new VertexOrbits(network.variableCount);
    this.variableStamps = new Float64Array(network.variableCount);
    this.keyStamps = new Float64Array(keys.list.length);
    this.tieStamps = new Float64Array(this.ties.list.length);
    this.openIn = new Int32Array(keys.list.length);
    this.firstIn = new Int32Array(keys.list.length);
    this.isMinded = new Uint8Array(network.choiceCount);
    this.isPinned = new Uint8Array(network.choiceCount);
    this.choices = new Int32Array(network.choiceCount);
  }

  /** Whether the variable is in the latest drawing. */
  has(variable: number): boolean {
    return this.variableStamps[variable] === this.stamp;
  }

  /** The variables must be open, and no rule that can still be broken may join them to other open ones. */
  draw(variables: Int32Array): void {
    this.stamp++;
    this.size = 0;
    this.ends = 0;
    this.pins.length = 0;
    this.isLabellable = true;
    this.gather(variables);
    this.drawKeys();
    if (this.ties.list.length > 0) this.drawTies(variables);
    if (this.ties.drawsPairs) this.drawPairs();
    this.drawChoices();
    this.link();
    this.partCount = 0;
    for (let at = 0; at < variables.length; at++)
      if (this.parts.rootOf(variables[at]) === variables[at]) this.partCount++;
    this.state.budget.tick(8 + ((this.ends + 2 * this.choiceCount) >> 3));
  }

  private gather(variables: Int32Array): void {
    const { state, stamp, keyStamps, openIn, choices } = this;
    const { first } = state.network;
    const { claimed, start } = state.keys;
    let count = 0;
    for (let place = 0; place < variables.length; place++) {
      const variable = variables[place];
      this.variableStamps[variable] = stamp;
      this.parts.separate(variable);
      for (let choice = first[variable]; choice < first[variable + 1]; choice++) {
        if (!state.isLive(choice)) continue;
        choices[count++] = choice;
        this.isMinded[choice] = 0;
        this.isPinned[choice] = 0;
        for (let at = start[choice]; at < start[choice + 1]; at++) {
          const key = claimed[at];
          if (keyStamps[key] === stamp) openIn[key]++;
          else {
            keyStamps[key] = stamp;
            openIn[key] = 1;
            this.firstIn[key] = -1;
            this.vertexOfKey[key] = -1;
          }
        }
      }
    }
    this.choiceCount = count;
  }

  private drawKeys(): void {
    const { choices, firstIn, vertexOfKey, parts } = this;
    const { variableOf } = this.state.network;
    const { claimed, start, ofVariable } = this.state.keys;
    for (let place = 0; place < this.choiceCount; place++) {
      const choice = choices[place];
      const variable = variableOf[choice];
      for (let at = start[choice]; at < start[choice + 1]; at++) {
        const key = claimed[at];
        if (key === ofVariable[variable]) continue;
        if (firstIn[key] < 0) {
          firstIn[key] = variable;
          vertexOfKey[key] = this.addKey(key);
        }
        if (vertexOfKey[key] < 0) continue;
        this.addEdge(vertexOfKey[key], ~choice);
        this.isMinded[choice] = 1;
        parts.join(variable, firstIn[key]);
      }
    }
  }

  private addKey(key: number): number {
    const { state } = this;
    const { min, max, list } = state.keys;
    // Once such a key is claimed, it has no open member.
    if (max[key] === 1) return this.addQuota(min[key], 1, this.openIn[key]);
    const { members, start, end } = list[key];
    let open = 0;
    let taken = 0;
    for (let at = start; at < end; at++) {
      if (state.isOpen(members[at])) open++;
      else if (state.isLive(members[at])) taken++;
    }
    state.budget.tick((end - start) >> 3);
    return this.addQuota(min[key] - taken, max[key] - taken, open);
  }

  /** -1 if every total from 0 to `reach` is within the bounds. */
  private addQuota(least: number, most: number, reach: number): number {
    if (least <= 0 && most >= reach) return -1;
    const [min, max] = [Math.max(least, 0), Math.min(most, reach)];
    if (Math.max(min, max) >= MOST_BOUND) this.isLabellable = false;
    return this.addVertex(QUOTA | (min << 2) | (max << 16));
  }

  private drawTies(variables: Int32Array): void {
    const { state, ties, tieStamps, stamp } = this;
    const pinned: number[] = [];
    for (const variable of variables) {
      for (const tie of ties.ofVariable[variable] ?? []) {
        if (tieStamps[tie] === stamp) continue;
        tieStamps[tie] = stamp;
        const { sum, variables: scope } = ties.list[tie];
        state.budget.tick(scope.length);
        if (sum) this.drawSum(sum);
        else pinned.push(tie);
      }
    }
    for (const tie of pinned.sort((a, b) => a - b)) {
      let anchor = -1;
      this.pins.push(tie);
      for (const variable of ties.list[tie].variables) {
        this.pins.push(state.isSet(variable) ? state.taken[variable] : -1);
        if (state.isSet(variable)) continue;
        if (anchor < 0) anchor = variable;
        this.parts.join(variable, anchor);
        this.isPinned.fill(1, state.network.first[variable], state.network.first[variable + 1]);
      }
    }
  }

  private drawSum({ terms, min, max }: Sum): void {
    const { state } = this;
    let base = 0;
    let reach = 0;
    let anchor = -1;
    const lightest = terms.map(({ variable, first, weights }) => {
      let least = Infinity;
      let most = -Infinity;
      for (let at = 0; at < weights.length; at++) {
        if (!state.isLive(first + at)) continue;
        least = Math.min(least, weights[at]);
        most = Math.max(most, weights[at]);
      }
      base += least;
      reach += most - least;
      if (most > least) anchor = variable;
      return least;
    });
    // A variable whose live choices all weigh the same may be in another part than the sum.
    const quota = anchor >= 0 && this.has(anchor) ? this.addQuota(min - base, max - base, reach) : -1;
    if (quota < 0) return;
    const byWeight = [quota, quota];
    terms.forEach(({ variable, first, weights }, term) => {
      for (let at = 0; at < weights.length; at++) {
        const weight = weights[at] - lightest[term];
        if (weight === 0 || !state.isLive(first + at)) continue;
        if (byWeight[weight] === undefined) {
          byWeight[weight] = this.addVertex(WEIGHT | (weight << 2));
          this.addEdge(quota, byWeight[weight]);
        }
        this.addEdge(byWeight[weight], ~(first + at));
        this.isMinded[first + at] = 1;
        this.parts.join(variable, anchor);
      }
    });
  }

  /** A live choice that conflicts with an open one is open too. The table repeats what some keys say, which is no harm. */
  private drawPairs(): void {
    const { network, live, budget } = this.state;
    const { pairRules, variableOf } = network;
    for (const choice of this.choices.subarray(0, this.choiceCount)) {
      const variable = variableOf[choice];
      if (!pairRules[variable]) continue;
      budget.tick(2 + (network.words >> 3));
      for (const other of network.conflicting(choice, live)) {
        if (variableOf[other] === variable || !pairRules[variableOf[other]]) continue;
        this.isMinded[choice] = 1;
        if (other > choice) continue;
        this.addEdge(~choice, ~other);
        this.parts.join(variable, variableOf[other]);
      }
    }
  }

  private drawChoices(): void {
    const { choices, isMinded, isPinned, vertexOfChoice } = this;
    const { network, keys } = this.state;
    for (let from = 0, end = 0; from < this.choiceCount; from = end) {
      const variable = network.variableOf[choices[from]];
      const key = keys.ofVariable[variable];
      end = from + this.openIn[key];
      let idle = from;
      while (idle < end && (isMinded[choices[idle]] || isPinned[choices[idle]])) idle++;
      const quota = idle < end ? this.addQuota(0, 1, end - from - 1) : this.addQuota(1, 1, end - from);
      const colour = CHOICE | (network.isVisible(variable) ? 0 : 4);
      this.vertexOfKey[key] = quota;
      for (let at = from; at < end; at++) {
        const choice = choices[at];
        vertexOfChoice[choice] = at === idle ? -1 : this.addVertex(colour | (isPinned[choice] ? (choice + 1) << 3 : 0));
        if (at !== idle && quota >= 0) this.addEdge(quota, vertexOfChoice[choice]);
      }
    }
  }

  private addVertex(colour: number): number {
    if (this.size === this.colours.length) this.colours = doubled(this.colours);
    this.colours[this.size] = colour;
    return this.size++;
  }

  private addEdge(one: number, other: number): void {
    if (this.ends === this.edges.length) this.edges = doubled(this.edges);
    this.edges[this.ends++] = one;
    this.edges[this.ends++] = other;
  }

  private link(): void {
    const { edges, ends, size, vertexOfChoice } = this;
    if (this.starts.length < size + 2) this.starts = new Int32Array(this.colours.length + 2);
    if (this.neighbours.length < ends) this.neighbours = new Int32Array(edges.length);
    const { starts, neighbours } = this;
    starts.fill(0, 0, size + 2);
    for (let at = 0; at < ends; at++) {
      if (edges[at] < 0) edges[at] = vertexOfChoice[~edges[at]];
      starts[edges[at] + 2]++;
    }
    for (let vertex = 0; vertex < size; vertex++) starts[vertex + 2] += starts[vertex + 1];
    for (let at = 0; at < ends; at++) neighbours[starts[edges[at] + 1]++] = edges[at ^ 1];
    this.graph = { colours: this.colours.subarray(0, size), starts, neighbours };
    if (size > MOST_VERTICES) this.isLabellable = false;
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}
