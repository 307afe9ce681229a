import { type BlockUnit, type Layer, type Span, spans } from "../plan.js";
import { flipWeight } from "../sets.js";

/** Some of a unit, small enough for any dispatch: a workgroup for each of its even rows with each of its odd rows. */
export interface Tile {
  /** The unit's place in the batch. */
  readonly index: number;
  readonly evenRows: Span;
  readonly evenColumns: Span;
  readonly oddRows: Span;
  /** In states, with what a workgroup costs whatever it finds. */
  readonly effort: number;
  /** How much of the unit is done with it. Only the last has 1. */
  readonly fraction: number;
}

const MOST_EFFORT = 5e7;
const LONGEST_SIDE = 32;
const WORKGROUP_EFFORT = 2000;

/** A unit's tiles, each with at most `tags` sets of columns. There is at least one, which may be empty. */
export function* tilesOf(
  layer: Layer,
  [, rows, columns, odds]: BlockUnit,
  index: number,
  tags: number,
): Generator<Tile> {
  const { even, odd } = layer.sets;
  const side = Math.min(LONGEST_SIDE, Math.sqrt(MOST_EFFORT / (tags * layer.effort)));
  const [rowSpans, oddSpans, columnSpans] = [spans(rows, side), spans(odds, side), spans(columns, tags)];
  // By odd span and even row: the odd sets that count. A workgroup for any other ends at once.
  const partners = oddSpans.map((span) => {
    const others = odd.slice(...span);
    return even.slice(...rows).map((set) => others.reduce((sum, other) => sum + Math.sign(flipWeight(set, other)), 0));
  });
  const count = rowSpans.length * oddSpans.length * columnSpans.length;
  let done = 0;
  for (const evenColumns of columnSpans) {
    const ranks = even.slice(...evenColumns).map(({ rank }) => rank);
    for (const [at, oddRows] of oddSpans.entries()) {
      for (const [from, to] of rowSpans) {
        let [end, effort] = [from, 0];
        // Rows and columns are in order of rank, and columns that rank below the rows do not count.
        for (let skipped = 0; end < to; end++) {
          while (ranks[skipped] < even[end].rank) skipped++;
          if (skipped === ranks.length) break;
          effort += partners[at][end - rows[0]] * ((ranks.length - skipped) * layer.effort + WORKGROUP_EFFORT);
        }
        yield { index, evenRows: [from, end], evenColumns, oddRows, effort, fraction: ++done / count };
      }
    }
  }
}
