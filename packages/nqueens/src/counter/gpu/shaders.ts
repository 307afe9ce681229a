// The colour split in WGSL. `sow` lists seeds: placements on the even columns, each tagged with its set of columns.
// In `count`, a workgroup takes white's even rows, white's odd rows and a few sets of even columns. It completes
// white's seeds on the odd columns into a tally in its own memory, weights the tally for symmetry, and probes it with
// black's.
//
//     sets    the layer's even sets and then its odd ones, as (mask, rank, weight, 0)
//     lists   what to sow: (set, first set of columns, sets of columns, parity). Even rows are for white, odd for black
//     spans   by list: where its seeds begin and end
//     seeds   rising and falling diagonals in 29 bits each, and three bits of the tag above each
//     tiles   by tile, two vectors: (white's first list, black's first list, how many of each), (unit, 0, 0, 0)
//     sums    seeds sown, 0, 0, 0; then by unit, in 64 bits each, the sums of the low and the high 16 bits of results
//
// A slot of the tally counts one colour's placements on given rows and columns, which are far fewer than 2^30 on any
// board that the counter takes. Every sum beyond that carries.
import { completeInBatches, completeNested, queueWords } from "./complete.js";

/** How `count` is laid out on a device. */
export interface Shape {
  /** Whether a workgroup is one subgroup, which packs its live states into batches. */
  readonly isBatched: boolean;
  readonly threads: number;
  /** The sets of columns that a tally has room for. */
  readonly tags: number;
}

const SOWERS = 64;

const common = (n: number): string => `
const N = ${n}u; const ODDS = ${n >> 1}u; const ALL = ${(1 << (n >> 1)) - 1}u;
@group(0) @binding(0) var<storage, read> sets: array<vec4u>;
@group(0) @binding(1) var<storage, read> lists: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> sums: array<atomic<u32>>;
var<workgroup> order: array<u32, 16>;
var<workgroup> found: array<atomic<u32>, 2>;
var<workgroup> counts: u32;

fn fromMiddle(line: u32, parity: u32) -> i32 { return abs(i32(8u * line + 4u * parity) - i32(2u * N - 1u)); }
fn orderRows(me: u32, threads: u32, mask: u32, parity: u32) {
  for (var line = me; line < 16u; line += threads) {
    if (((mask >> line) & 1u) == 0u) { continue; }
    var place = 0u;
    for (var m = mask; m != 0u; m &= m - 1u) { place += u32(fromMiddle(firstTrailingBit(m), parity) < fromMiddle(line, parity)); }
    order[place] = 2u * line + parity;
  }
}`;

/** One shader for every layer. A thread takes a tag and the first two queens, once to count and once to write. */
export function sowShader(n: number): string {
  const evens = (n + 1) >> 1;
  return `${common(n)}
@group(0) @binding(2) var<storage, read_write> spans: array<vec2u>;
@group(0) @binding(3) var<storage, read_write> seeds: array<vec2u>;

/** The columns that a start may use at a level: at the first two, only the one that its digit names. */
fn allowed(columns: u32, level: u32, start: u32, depth: u32) -> u32 {
  if (level >= 2u) { return columns; }
  var left = columns;
  for (var skip = select(start % depth, start / depth, level == 1u); skip > 0u; skip--) { left &= left - 1u; }
  return left & (0u - left);
}

/** Gives the end of what it has written from \`begin\` on, or would have. */
fn place(columns: u32, depth: u32, start: u32, tag: u32, begin: u32, writes: bool) -> u32 {
  // By level: free columns, rising diagonals, falling diagonals, and the columns still to try.
  var stack: array<vec4u, ${evens + 1}>;
  var at = begin;
  var level = 0u;
  var now = vec4u(columns, 0u, 0u, allowed(columns, 0u, start, max(depth, 1u)));
  loop {
    if (level == depth) {
      if (writes) { seeds[at] = vec2u(now.y | (tag << 29u), now.z | ((tag >> 3u) << 29u)); }
      at++;
    }
    if (level == depth || now.w == 0u) {
      if (level == 0u) { break; }
      level--;
      now = stack[level];
      continue;
    }
    let bit = now.w & (0u - now.w);
    stack[level] = vec4u(now.xyz, now.w ^ bit);
    let ups = now.y | (bit << (order[level] >> 1u));
    let downs = now.z | (bit << ((N - order[level]) >> 1u));
    level++;
    let attacked = (ups >> (order[level] >> 1u)) | (downs >> ((N - order[level]) >> 1u));
    now = vec4u(now.x ^ bit, ups, downs, allowed(now.x ^ bit, level, start, depth) & ~attacked);
  }
  return at;
}

@compute @workgroup_size(${SOWERS}) fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) me: u32) {
  let list = lists[id.x];
  let own = sets[list.x];
  let isWhite = list.w == 0u;
  let rows = select(own.x ^ ALL, own.x, isWhite);
  let depth = countOneBits(rows);
  let starts = select(1u, depth * (depth - 1u), depth > 1u);
  orderRows(me, ${SOWERS}u, rows, list.w);
  var at = 0u;
  for (var round = 0u; round < 2u; round++) {
    workgroupBarrier();
    for (var item = me; item < list.z * starts; item += ${SOWERS}u) {
      let tag = item / starts;
      let columns = sets[list.y + tag];
      if (isWhite && columns.y < own.y) { continue; }
      at = place(select(columns.x ^ ${(1 << evens) - 1}u, columns.x, isWhite), depth, item % starts, tag, at, round == 1u);
    }
    if (round == 1u) { break; }
    at = atomicAdd(&found[0], at);
    workgroupBarrier();
    if (me == 0u) {
      let all = atomicLoad(&found[0]);
      counts = atomicAdd(&sums[0], all);
      spans[id.x] = select(vec2u(), vec2u(counts, counts + all), counts + all <= arrayLength(&seeds));
    }
    at += workgroupUniformLoad(&counts);
  }
}`;
}

/** The bytes of a workgroup's memory that `count` needs, at most. */
export function workgroupBytes(n: number, { isBatched, threads, tags }: Shape): number {
  return 4 * ((tags << ((n >> 1) - 1)) + (isBatched ? queueWords((n >> 1) + 1, threads) : 0)) + 128;
}

/** For the solutions in which white has `count` queens on even rows. */
export function countShader(n: number, count: number, { isBatched, threads, tags }: Shape): string {
  const evens = (n + 1) >> 1;
  const [white, black] = [count - (n % 2), evens - count];
  const complete = (depth: number, list: string, leaf: string): string =>
    `{ let list = ${list}; ${(isBatched && depth > 1 ? completeInBatches : completeNested)(depth, leaf, threads)} }`;
  const oddColumnWeight = n % 2 ? "columns.z" : "pairWeight(min(flipped, flipped ^ ALL), columns.y)";
  const probe = "let ways = atomicLoad(&tally[tag | ((left ^ ALL) >> 1u)]); sum += ways; carry += u32(sum < ways);";
  return `${isBatched ? "enable subgroups; diagnostic(off, subgroup_uniformity);" : ""}${common(n)}
@group(0) @binding(2) var<storage, read> spans: array<vec2u>;
@group(0) @binding(3) var<storage, read> seeds: array<vec2u>;
@group(0) @binding(5) var<storage, read> tiles: array<vec4u>;
var<workgroup> tally: array<atomic<u32>, ${tags << ((n >> 1) - 1)}>;
var<workgroup> queue: array<u32, ${Math.max(1, queueWords(Math.max(white, black) + 1, threads))}>;

fn pairWeight(a: u32, b: u32) -> u32 { return u32(b >= a) + u32(b > a); }

@compute @workgroup_size(${threads}) fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) me: u32) {
  let tile = tiles[2u * id.z];
  if (id.x >= tile.z || id.y >= tile.w) { return; }
  let asked = lists[tile.x + id.x];
  let even = sets[asked.x]; let odd = sets[lists[tile.y + id.y].x];
  let whites = spans[tile.x + id.x]; let blacks = spans[tile.y + id.y];
  let weight = ${n % 2 ? "even.z" : "pairWeight(odd.y, even.y)"};
  if (weight == 0u || whites.x == whites.y || blacks.x == blacks.y) { return; }
  orderRows(me, ${threads}u, odd.x, 1u);
  workgroupBarrier();
  // A set's size is known, so its lowest bit is left out of its slot.
  ${complete(white, "whites", "atomicAdd(&tally[tag | (left >> 1u)], 1u);")}
  workgroupBarrier();
  orderRows(me, ${threads}u, even.x ^ ${(1 << evens) - 1}u, 0u);
  for (var t = 0u; t < asked.z; t++) {
    let columns = sets[asked.y + t];
    for (var s = me; s < (1u << (ODDS - 1u)); s += ${threads}u) {
      let flipped = reverseBits((s << 1u) | ((countOneBits(s) ^ ${black}u) & 1u)) >> (32u - ODDS);
      let slot = (t << (ODDS - 1u)) | s;
      atomicStore(&tally[slot], atomicLoad(&tally[slot]) * pairWeight(even.y, columns.y) * ${oddColumnWeight});
    }
  }
  workgroupBarrier();
  var sum = 0u; var carry = 0u;
  ${complete(black, "blacks", probe)}
  atomicAdd(&found[0], sum & 0xffffu); atomicAdd(&found[1], (sum >> 16u) | (carry << 16u));
  workgroupBarrier();
  if (me < 2u) {
    let part = atomicLoad(&found[me]) * weight; let at = 4u + 4u * tiles[2u * id.z + 1u].x + 2u * me;
    let old = atomicAdd(&sums[at], part);
    if (old + part < old) { atomicAdd(&sums[at + 1u], 1u); }
  }
}`;
}
