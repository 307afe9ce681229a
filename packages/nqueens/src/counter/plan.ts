import type { Block } from "./block.js";
import { flipWeight, lineSets, pairWeight } from "./sets.js";

/**
 * A stored unit of "colour-split/1". White has `count` queens on even rows, and each pair is a range, end excluded,
 * in the lists of `lineSets(n, count)`. `share` is only an estimate.
 */
export type BlockUnit = [count: number, evenRows: Span, evenColumns: Span, oddRows: Span, share: number];
export type Span = [from: number, to: number];

/** Seeds that keep the kernel's batches full; and sets over which the work of sowing them is spread. */
const SEEDS_PER_BLOCK = 1000;
const SETS_PER_BLOCK = 32;
/** Enough units for a thousand workers; none shorter than this many states, or with fewer sets on a side. */
const UNITS = 20_000;
const LEAST_EFFORT = 2e6;
const LEAST_SETS = 16;

/** Cuts a range into equal spans. */
export function spans([from, to]: Span, longest: number): Span[] {
  const count = Math.max(1, Math.ceil((to - from) / Math.max(1, Math.floor(longest))));
  const cut = (index: number): number => from + Math.floor((index * (to - from)) / count);
  return Array.from({ length: count }, (_, index) => [cut(index), cut(index + 1)]);
}

/** About how many ways k queens stand on k given rows and columns of a lattice of this width. */
function placements(k: number, width: number): number {
  let ways = 1;
  for (let queen = 1; queen <= k; queen++) ways *= queen * (1 - 1.25 / (width + 1)) ** (queen - 1);
  return ways;
}

/** About how many states it takes to complete the seeds of `sown` queens with `rest` more. */
function effort(n: number, sown: number, rest: number): number {
  let states = 1;
  let total = 1;
  for (let queen = 0; queen < rest; queen++) {
    states *= ((n >> 1) - queen) * (1 - 2.6 / (n + 1)) ** (sown + queen) * 0.8;
    total += states;
  }
  return placements(sown, n / 2) * total;
}

/** All that is known about the solutions in which white has `count` queens on even rows. */
export class Layer {
  readonly sets: ReturnType<typeof lineSets>;
  /** For one choice each of even rows, even columns and odd rows. */
  readonly effort: number;
  /** About how many seeds white and black have on one set each of rows and columns. */
  readonly seeds: readonly [number, number];
  private readonly rowsPerBlock: number;
  private readonly columnsPerBlock: number;

  constructor(
    n: number,
    readonly count: number,
  ) {
    const black = ((n + 1) >> 1) - count;
    const [whiteSeeds, blackSeeds] = [placements(count, n / 2), placements(black, n / 2)];
    this.sets = lineSets(n, count);
    this.seeds = [whiteSeeds, blackSeeds];
    this.effort = effort(n, count, count - (n % 2)) + effort(n, black, black);
    // The seeds of all even rows are in memory at once; and a slot has 16 bits for its tag and its odd columns.
    this.rowsPerBlock = Math.max(1, Math.min(SETS_PER_BLOCK, Math.floor(2e5 / whiteSeeds)));
    this.columnsPerBlock = Math.min(
      1 << (16 - (n >> 1)),
      Math.ceil(SEEDS_PER_BLOCK / Math.max(whiteSeeds, blackSeeds)),
    );
  }

  /** Units of about `target` effort each, with their effort where the share will be. */
  units(target: number): BlockUnit[] {
    const { even, odd } = this.sets;
    const blockColumns = Math.min(this.columnsPerBlock, even.length);
    const pairs = target / (this.effort * blockColumns);
    const rows = Math.min(this.rowsPerBlock, even.length, Math.max(LEAST_SETS, Math.sqrt(pairs)));
    const oddRows = Math.max(LEAST_SETS, pairs / rows);
    const columns = blockColumns * Math.max(1, Math.floor(oddRows / odd.length));
    return spans([0, even.length], rows).flatMap((rowSpan) =>
      spans([0, odd.length], oddRows).flatMap((oddSpan) => {
        const sets = even.slice(...rowSpan);
        const partners = sets.map((set) => odd.slice(...oddSpan).filter((other) => flipWeight(set, other) > 0).length);
        return spans([0, even.length], columns).flatMap(([from, to]): BlockUnit[] => {
          let triples = 0;
          sets.forEach(({ rank }, row) => {
            for (let at = from; at < to; at++) if (pairWeight(rank, even[at].rank) > 0) triples += partners[row];
          });
          return triples > 0 ? [[this.count, rowSpan, [from, to], oddSpan, triples * this.effort]] : [];
        });
      }),
    );
  }

  /** Whether each of a unit's spans lies in its list. */
  holds([, rows, columns, odds]: BlockUnit): boolean {
    const { even, odd } = this.sets;
    const isIn = (span: Span, { length }: readonly unknown[]): boolean =>
      Array.isArray(span) && span.every(Number.isInteger) && span[0] >= 0 && span[0] <= span[1] && span[1] <= length;
    return isIn(rows, even) && isIn(columns, even) && isIn(odds, odd);
  }

  /** A unit, in blocks that the kernel has room for. */
  blocks([, rowSpan, columnSpan, oddSpan]: BlockUnit): Block[] {
    const { even, odd } = this.sets;
    return spans(rowSpan, this.rowsPerBlock).flatMap((rows) =>
      spans(columnSpan, this.columnsPerBlock).map((columns) => ({
        evenRows: even.slice(...rows),
        evenColumns: even.slice(...columns),
        oddRows: odd.slice(...oddSpan),
        oddColumns: odd,
      })),
    );
  }
}

export function planUnits(layers: readonly Layer[]): BlockUnit[] {
  const effortOf = (units: BlockUnit[]): number => units.reduce((sum, unit) => sum + unit[4], 0);
  const whole = effortOf(layers.flatMap((layer) => layer.units(Infinity)));
  const units = layers.flatMap((layer) => layer.units(Math.max(whole / UNITS, LEAST_EFFORT)));
  for (const unit of units) unit[4] = Number((unit[4] / whole).toPrecision(4));
  // In a mixed order, errors in the estimates cancel out, and the time left is soon known.
  const mixed = units.map((unit, index) => ({ unit, place: (index * 0.6180339887) % 1 }));
  return mixed.sort((a, b) => a.place - b.place).map(({ unit }) => unit);
}
