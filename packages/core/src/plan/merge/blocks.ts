import type { State } from "../../engine/state.js";
import { pairScopes, tiesOf } from "./ties.js";

/** Visible variables that are dealt with together. Residuals are compared between one block and the next. */
export interface Block {
  readonly variables: readonly number[];
  /** Whether it is only cut loose from the rest, and not filled in. */
  readonly isCut: boolean;
}

/** The blocks in order. Those that are filled in cover every open visible variable. */
export type Route = readonly Block[];

/** Ordering lines with care takes the square of their number, so it is done only within so many ticks. */
const MOST_TICKS = 1e7;
const MOST_SORTS = 3;

/** A line is the open visible variables of a rule, such as a row. Lines are all that the routes are made from. */
class Lines {
  readonly list: number[][] = [];
  /** By variable: its places in `list`. */
  readonly through: number[][];
  readonly open: number[] = [];
  /** By line: whether its rule has a variable that is already set. */
  private readonly isBegun: boolean[] = [];

  constructor(private readonly state: State) {
    const { network, keys, budget } = state;
    const isOpen = (variable: number): boolean => network.isVisible(variable) && !state.isSet(variable);
    for (let variable = 0; variable < network.variableCount; variable++) if (isOpen(variable)) this.open.push(variable);
    this.through = Array.from({ length: network.variableCount }, () => []);
    const known = new Set<string>();
    const add = (scope: Iterable<number>): void => {
      const all = [...new Set(scope)];
      const line = all.filter(isOpen).sort((a, b) => a - b);
      budget.tick(8 + 2 * all.length);
      if (line.length < 2 || 2 * line.length > this.open.length || known.size === known.add(line.join()).size) return;
      for (const variable of line) this.through[variable].push(this.list.length);
      this.list.push(line);
      this.isBegun.push(all.some((variable) => state.isSet(variable)));
    };
    for (let key = 0; key < keys.list.length; key++) {
      if (keys.list[key].constraint) add(keys.members(key).map((choice) => network.variableOf[choice]));
    }
    for (const { variables } of tiesOf(network).list) add(variables);
    for (const variables of pairScopes(network)) add(variables);
  }

  /** By other line: how many variables it shares with these. */
  overlaps(variables: readonly number[]): Map<number, number> {
    const shared = new Map<number, number>();
    for (const variable of variables) {
      this.state.budget.tick(this.through[variable].length);
      for (const line of this.through[variable]) shared.set(line, (shared.get(line) ?? 0) + 1);
    }
    return shared;
  }

  /** The lines by how they meet others, such as rows apart from boxes. Those that leave fewest half done are first. */
  sorts(): number[][] {
    const done = new Int32Array(this.list.length);
    const growths = this.list.map((line) => this.growth(line, done));
    const sorts = new Map<string, number[]>();
    for (const line of [...this.list.keys()].sort((a, b) => growths[a] - growths[b])) {
      const sort = [...this.overlaps(this.list[line]).values()].sort((a, b) => a - b).join();
      if (!sorts.get(sort)?.push(line)) sorts.set(sort, [line]);
    }
    return [...sorts.values()];
  }

  /** How many more lines are half done after these variables, given by line how many of its variables are done. */
  private growth(variables: readonly number[], done: Int32Array): number {
    let growth = 0;
    for (const [line, shared] of this.overlaps(variables)) {
      growth += +(done[line] + shared < this.list[line].length) - +(done[line] > 0 || this.isBegun[line]);
    }
    return growth;
  }

  /** From the first of a sort, always the rest of the line that leaves the fewest half done; in a tie, of that sort. */
  narrowly(sort: readonly number[]): number[][] {
    const done = new Int32Array(this.list.length);
    let rests = [...new Set([...sort, ...this.list.keys()])].map((line) => this.list[line]);
    const order: number[][] = [];
    for (let next: number[] | undefined = rests[0]; next; ) {
      const taken = new Set(next);
      order.push(next);
      for (const [line, shared] of this.overlaps(next)) done[line] += shared;
      rests = rests.map((rest) => rest.filter((variable) => !taken.has(variable))).filter((rest) => rest.length > 0);
      next = undefined;
      let least = Infinity;
      for (const rest of rests) {
        const growth = this.growth(rest, done);
        if (growth < least) [next, least] = [rest, growth];
      }
    }
    return order;
  }

  /** Breadth first. */
  outwards(): number[][] {
    const order: number[][] = [];
    const isDone = new Uint8Array(this.through.length);
    const isReached = new Uint8Array(this.list.length);
    for (let root = 0; root < this.list.length; root++) {
      const queue = isReached[root] ? [] : [root];
      for (const line of queue) {
        const rest = this.list[line].filter((variable) => !isDone[variable]);
        if (rest.length > 0) order.push(rest);
        for (const variable of rest) isDone[variable] = 1;
        for (const other of this.overlaps(rest).keys()) {
          if (!isReached[other]) queue.push(other);
          isReached[other] = 1;
        }
      }
    }
    return order;
  }

  /** Each line of a sort with those that share several variables with it, if that makes some disjoint bands. */
  bands(sort: readonly number[]): number[][] {
    const bands: number[][] = [];
    const covered = new Set<number>();
    for (const line of sort.map((each) => this.list[each])) {
      if (line.some((variable) => covered.has(variable))) continue;
      const near = [...this.overlaps(line)].filter(([, shared]) => shared > 1);
      const band = [...new Set(near.flatMap(([other]) => this.list[other]))];
      if (band.length <= line.length || band.some((variable) => covered.has(variable))) continue;
      for (const variable of band) covered.add(variable);
      bands.push(band);
    }
    return bands.length > 1 ? bands : [];
  }
}

/** A few routes that may let many residuals merge, the safest first. They come from the rules, not the numbering. */
export function routesOf(state: State, mostTicks = MOST_TICKS): Route[] {
  const lines = new Lines(state);
  const loose = lines.open.filter((variable) => lines.through[variable].length === 0).map((variable) => [variable]);
  const filled = (order: number[][]): Route => [...order, ...loose].map((variables) => ({ variables, isCut: false }));
  const ticks = MOST_SORTS * lines.list.length * lines.through.reduce((sum, { length }) => sum + length * length, 0);
  if (ticks === 0 || ticks > Math.min(mostTicks, MOST_TICKS)) return [filled(lines.outwards())];
  return lines
    .sorts()
    .slice(0, MOST_SORTS)
    .flatMap((sort) => {
      const order = lines.narrowly(sort);
      const cuts = lines.bands(sort).map((variables) => ({ variables, isCut: true }));
      return cuts.length > 0 ? [filled(order), [...cuts, ...filled(order)]] : [filled(order)];
    });
}
