import { scramble } from "../../support/random.js";
import { gainOf, type Hypergraph, statesAt } from "./hypergraph.js";

/** The start of an order. */
interface Prefix {
  /** By item, whether it is in the prefix; then by tie, how many of its items are. */
  readonly counts: Uint16Array;
  /** The local ties that are open, newest first. */
  readonly open: readonly number[];
  readonly bits: number;
  readonly cost: number;
  readonly hash: number;
  readonly last: Link | undefined;
}

interface Link {
  readonly item: number;
  readonly before: Link | undefined;
}

/** Grows orders an item at a time from some starts, and keeps the `width` with the narrowest frontiers. */
export function beamOrder(graph: Hypergraph, starts: readonly number[], width: number): number[] {
  const { count, ties, tiesOf, isLocal, allowance } = graph;
  const counts = new Uint16Array(count + ties.length);
  let beam: Prefix[] = [{ counts, open: [], bits: 0, cost: 0, hash: 0, last: undefined }];
  for (let length = 0; length < count; length++) {
    // Prefixes with the same items have the same future, so only the cheapest is kept.
    const moves = new Map<number, { from: Prefix; item: number; bits: number; hash: number }>();
    for (const from of beam) {
      const own = from.counts;
      const consider = (item: number): void => {
        const hash = (from.hash ^ scramble(item + 1)) >> 2;
        const rival = moves.get(hash);
        if (rival && rival.from.cost <= from.cost) return;
        let { bits } = from;
        for (const tie of tiesOf[item]) bits += gainOf(ties[tie], own[count + tie]);
        allowance.tick(4 + (tiesOf[item].length >> 3));
        moves.set(hash, { from, item, bits, hash: from.hash ^ scramble(item + 1) });
      };
      for (const tie of from.open) for (const item of ties[tie].variables) if (own[item] === 0) consider(item);
      if (length === 0) starts.forEach(consider);
      else if (from.open.length === 0) consider(own.indexOf(0));
    }
    // Rounding keeps errors in the sums of bits from deciding between equals.
    const best = [...moves.values()].sort((a, b) => Math.round(1e3 * (a.bits - b.bits)) || a.from.cost - b.from.cost);
    beam = best.slice(0, width).map(({ from, item, bits, hash }) => {
      const own = from.counts.slice();
      allowance.tick(16 + (own.length >> 7));
      own[item] = 1;
      const opened = tiesOf[item].filter((tie) => own[count + tie]++ === 0 && isLocal[tie]);
      const open = opened.concat(from.open.filter((tie) => own[count + tie] < ties[tie].variables.length));
      return { counts: own, open, bits, cost: from.cost + statesAt(bits), hash, last: { item, before: from.last } };
    });
  }
  const order: number[] = [];
  for (let link = beam[0].last; link; link = link.before) order.push(link.item);
  return order.reverse();
}
