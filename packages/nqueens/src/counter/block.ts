import type { Kernel } from "./kernel.js";
import { flipWeight, type LineSet, toRows } from "./sets.js";

/** Some of the sum: every combination of white's even rows, even columns and odd rows from these lists. */
export interface Block {
  readonly evenRows: readonly LineSet[];
  readonly evenColumns: readonly LineSet[];
  readonly oddRows: readonly LineSet[];
  /** All of them: the kernel finds out which a placement uses. */
  readonly oddColumns: readonly LineSet[];
}

/** Seeds completed in one call, and placements that the kernel has room for. */
const SLICE = 4096;
const CAPACITY = 1 << 22;

/** The weighted number of solutions in a block. */
export function* countBlock(kernel: Kernel, n: number, block: Block): Generator<void, bigint> {
  const { evenRows, evenColumns, oddRows, oddColumns } = block;
  const odds = n >> 1;
  const [allEven, allOdd] = [(1 << (n - odds)) - 1, (1 << odds) - 1];
  kernel.reset(n, CAPACITY);
  const weights = new Uint8Array(kernel.memory.buffer, kernel.WEIGHTS.value);
  evenColumns.forEach((even, tag) => {
    for (const odd of oddColumns) weights[(tag << odds) | odd.mask] = flipWeight(even, odd);
  });

  /** Where the seeds of each set of even columns, from the `first` on, begin; and where the last ends. */
  const sowAll = (at: number, rows: number, flip: number, first: number): number[] => {
    const starts: number[] = new Array(first + 1).fill(at);
    for (let tag = first; tag < evenColumns.length; tag++) {
      starts.push(kernel.sow(starts[tag], rows, evenColumns[tag].mask ^ flip, tag << odds));
    }
    return starts;
  };
  const firstTag = (passes: (rank: number) => boolean): number =>
    evenColumns.filter(({ rank }) => !passes(rank)).length;

  // Transposing exchanges rows and columns: columns that rank above the rows count twice, and those below not at all.
  let sown = 0;
  const whites = [];
  for (const set of evenRows) {
    const tied = firstTag((rank) => rank >= set.rank);
    const starts = sowAll(sown, toRows(set.mask, 0), 0, tied);
    sown = starts[evenColumns.length];
    const bounds = [tied, firstTag((rank) => rank > set.rank), evenColumns.length];
    whites.push({ set, starts, bounds, blackRows: toRows(set.mask ^ allEven, 0) });
    yield;
  }

  let total = 0n;
  let due = 0;
  for (const odd of oddRows) {
    const partners = whites.filter(({ set }) => flipWeight(set, odd) > 0);
    if (partners.length === 0) continue;
    const whiteRows = toRows(odd.mask, 1);
    const black = sowAll(sown, toRows(odd.mask ^ allOdd, 1), allEven, partners[0].bounds[0]);
    for (const { set, starts, bounds, blackRows } of partners) {
      for (let times = 1; times <= 2; times++) {
        const from = bounds[times - 1];
        const to = bounds[times];
        if (starts[from] === starts[to] || black[from] === black[to]) continue;
        kernel.clear(from << odds, to << odds);
        for (let seed = starts[from]; seed < starts[to]; seed += SLICE) {
          kernel.tally(seed, Math.min(seed + SLICE, starts[to]), whiteRows);
          if (seed > starts[from]) yield;
        }
        const weight = BigInt(times * flipWeight(set, odd));
        for (let seed = black[from]; seed < black[to]; seed += SLICE) {
          total += weight * kernel.probe(seed, Math.min(seed + SLICE, black[to]), blackRows);
          if (seed > black[from]) yield;
        }
      }
      if (performance.now() < due) continue;
      yield;
      due = performance.now() + 2;
    }
  }
  return total;
}
