// Places queens on the squares of one colour, in AssemblyScript. src/counter/colour-split.ts explains the method.
//
// A seed is a placement on the even columns: its rising and falling diagonals and a tag, each in an array of its own.
// `sow` lists seeds. `tally` and `probe` complete them on the odd columns, eight states to a vector.
//
// A state is a slot (the seed's tag above the odd columns taken) and, for each row still to fill, the odd columns
// that are free there. Level k holds the states with k rows to go: array 0 has their slots, and array k the row that
// is filled next. A pass gives each state of a batch its lowest column and packs the survivors, without a branch.

const BATCH: usize = 2 * 256; // bytes of one array
const ARRAY: usize = 2 * BATCH + 48;
const MOST_ROWS: usize = 14;

const USED: usize = 0; // [level]: bytes in each array
const ROWS: usize = 128; // [level]: the row filled from that level
const SPILL: usize = 256; // children's rows that do not fit in registers
const PACK: usize = 1024; // [8-bit mask]: the swizzle that moves those lanes to the front
const LEVELS: usize = PACK + 256 * 16;
const TALLY: usize = 1 << 18; // [slot]: u32
export const WEIGHTS: usize = TALLY + 4 * 65536; // [slot]: u8
const SEEDS: usize = WEIGHTS + 65536;

let n: i32 = 0;
let rising: usize = 0;
let falling: usize = 0;
let tags: usize = 0;
let seeds: usize = 0;
/** What turns a slot into the other colour's while probing; 0 while tallying. */
let complement: u32 = 0;
let sum: u64 = 0;

/** Forgets all seeds, and makes room for `capacity` of them. */
export function reset(size: i32, capacity: usize): void {
  n = size;
  seeds = 0;
  rising = SEEDS;
  falling = rising + 4 * capacity + 32;
  tags = falling + 4 * capacity + 32;
  const pages = <i32>((tags + 2 * capacity + 32) >> 16) + 1;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) unreachable();
  for (let mask: usize = 0; mask < 256; mask++) {
    let out = PACK + 16 * mask;
    for (let lane: usize = 0; lane < 8; lane++) {
      if (((mask >> lane) & 1) === 0) continue;
      store<u16>(out, <u16>(0x0100 + 0x0202 * lane));
      out += 2;
    }
  }
}

/** Lists the rows of a set in ROWS, the one nearest the middle last, so that it is filled first. */
function orderRows(rows: u32): usize {
  let count: usize = 0;
  for (let outer = 0; outer < n; outer++) {
    const row = outer & 1 ? n - 1 - (outer >> 1) : outer >> 1;
    if ((rows >> row) & 1) store<i32>(ROWS + 4 * ++count, row);
  }
  return count;
}

function place(level: usize, columns: u32, ups: u32, downs: u32, tag: u32): void {
  if (level === 0) {
    if (rising + 4 * seeds + 32 >= falling) unreachable();
    store<u32>(rising + 4 * seeds, ups);
    store<u32>(falling + 4 * seeds, downs);
    store<u16>(tags + 2 * seeds++, <u16>tag);
    return;
  }
  const row = load<i32>(ROWS + 4 * level);
  const up = row >> 1;
  const down = (n - row) >> 1;
  for (let free = columns & ~((ups >> up) | (downs >> down)); free; free &= free - 1) {
    const bit = free & -free;
    place(level - 1, columns ^ bit, ups | (bit << up), downs | (bit << down), tag);
  }
}

/** Writes, from seed `at` on, every placement on these rows and even columns. Returns where they end. */
export function sow(at: usize, rows: u32, columns: u32, tag: u32): usize {
  seeds = at;
  place(orderRows(rows), columns, 0, 0, tag);
  return seeds;
}

function levelAt(level: usize): usize {
  return LEVELS + ((level * (level + 1)) >> 1) * ARRAY;
}

/** Rows of one parity lie two apart, as do odd columns, so among themselves they are an ordinary board. */
function gap(level: usize, other: usize): i32 {
  return abs(load<i32>(ROWS + 4 * level) - load<i32>(ROWS + 4 * other)) >> 1;
}

function unattacked(row: v128, bit: v128, distance: i32): v128 {
  return v128.andnot(row, v128.or(bit, v128.or(i16x8.shl(bit, distance), i16x8.shr_u(bit, distance))));
}

/** Inlined with a constant level, its tests and loops disappear. */
function pass(level: usize): void {
  const base = inline.always(levelAt(level));
  const below = inline.always(levelAt(level - 1));
  const used = <usize>load<u32>(USED + 4 * level);
  const end = base + used;
  const next = level * ARRAY;
  const zero = i16x8.splat(0);
  const gap1 = inline.always(gap(level, 1));
  const gap2 = inline.always(gap(level, 2));
  const gap3 = inline.always(gap(level, 3));
  let keep = end - min(used, BATCH);
  let out = below + load<u32>(USED + 4 * (level - 1));
  v128.store(end + next, zero);
  for (let at = keep; at < end; at += 16) {
    const slots = v128.load(at);
    const free = v128.load(at + next);
    const bit = v128.and(free, i16x8.neg(free));
    const row1 = level > 1 ? v128.load(at, ARRAY) : zero;
    const row2 = level > 2 ? v128.load(at, 2 * ARRAY) : zero;
    const row3 = level > 3 ? v128.load(at, 3 * ARRAY) : zero;
    const child1 = inline.always(unattacked(row1, bit, gap1));
    const child2 = inline.always(unattacked(row2, bit, gap2));
    const child3 = inline.always(unattacked(row3, bit, gap3));
    let least = bit;
    if (level > 1) least = i16x8.min_u(least, child1);
    if (level > 2) least = i16x8.min_u(least, child2);
    if (level > 3) least = i16x8.min_u(least, child3);
    if (level > 4) {
      for (let other: usize = 4; other < level; other++) {
        const child = inline.always(unattacked(v128.load(at + other * ARRAY), bit, inline.always(gap(level, other))));
        v128.store(SPILL + 16 * other, child);
        least = i16x8.min_u(least, child);
      }
    }
    const rest = v128.xor(free, bit);
    const masks = ~i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(least, zero), i16x8.eq(rest, zero)));
    const alive = masks & 255;
    const unfinished = (masks >> 8) & 255;
    const pack = v128.load(<usize>(16 * alive), PACK);
    const repack = v128.load(<usize>(16 * unfinished), PACK);
    v128.store(out, i8x16.swizzle(v128.or(slots, bit), pack));
    v128.store(keep, i8x16.swizzle(slots, repack));
    v128.store(keep + next, i8x16.swizzle(rest, repack));
    if (level > 1) {
      v128.store(out, i8x16.swizzle(child1, pack), ARRAY);
      v128.store(keep, i8x16.swizzle(row1, repack), ARRAY);
    }
    if (level > 2) {
      v128.store(out, i8x16.swizzle(child2, pack), 2 * ARRAY);
      v128.store(keep, i8x16.swizzle(row2, repack), 2 * ARRAY);
    }
    if (level > 3) {
      v128.store(out, i8x16.swizzle(child3, pack), 3 * ARRAY);
      v128.store(keep, i8x16.swizzle(row3, repack), 3 * ARRAY);
    }
    if (level > 4) {
      for (let other: usize = 4; other < level; other++) {
        v128.store(out + other * ARRAY, i8x16.swizzle(v128.load(SPILL + 16 * other), pack));
        v128.store(keep + other * ARRAY, i8x16.swizzle(v128.load(at + other * ARRAY), repack));
      }
    }
    out += <usize>(2 * popcnt(alive));
    keep += <usize>(2 * popcnt(unfinished));
  }
  store<u32>(USED + 4 * level, <u32>(keep - base));
  store<u32>(USED + 4 * (level - 1), <u32>(out - below));
}

function harvest(): void {
  const end = LEVELS + load<u32>(USED);
  const flip = complement;
  let found: u64 = 0;
  if (flip) {
    for (let at = LEVELS; at < end; at += 2) found += load<u32>(<usize>(4 * (<u32>load<u16>(at) ^ flip)), TALLY);
  } else {
    for (let at = LEVELS; at < end; at += 2) {
      const slot = <usize>load<u16>(at);
      store<u32>(4 * slot, load<u32>(4 * slot, TALLY) + <u32>load<u8>(slot, WEIGHTS), TALLY);
    }
  }
  sum += found;
  store<u32>(USED, 0);
}

/** Works a level down to less than a batch, or, with `least` 1, empties it and all below. */
function drain(level: usize, least: usize): void {
  while (<usize>load<u32>(USED + 4 * level) >= least) {
    if (level === 0) harvest();
    else if (level === 1) inline.always(pass(1));
    else if (level === 2) inline.always(pass(2));
    else if (level === 3) inline.always(pass(3));
    else if (level === 4) inline.always(pass(4));
    else inline.always(pass(level));
    if (level > 0 && <usize>load<u32>(USED + 4 * (level - 1)) >= BATCH) drain(level - 1, BATCH);
  }
  if (least === 1 && level > 0) drain(level - 1, 1);
}

function freeColumns(seed: usize, up: i32, down: i32, all: v128): v128 {
  const attacked = v128.or(
    i32x4.shr_u(v128.load(rising + 4 * seed), up),
    i32x4.shr_u(v128.load(falling + 4 * seed), down),
  );
  return v128.andnot(all, attacked);
}

function complete(from: usize, to: usize, rows: u32): void {
  const top = orderRows(rows);
  const all = i32x4.splat((1 << (n >> 1)) - 1);
  if (top > MOST_ROWS) unreachable();
  for (let first = from; first < to; first += BATCH / 2) {
    const count = min(to - first, BATCH / 2);
    const used = <usize>load<u32>(USED + 4 * top);
    const out = levelAt(top) + used;
    for (let seed: usize = 0; seed < count; seed += 8) v128.store(out + 2 * seed, v128.load(tags + 2 * (first + seed)));
    for (let level: usize = 1; level <= top; level++) {
      const row = load<i32>(ROWS + 4 * level);
      const up = (row + 1) >> 1;
      const down = (n + 1 - row) >> 1;
      for (let seed: usize = 0; seed < count; seed += 8) {
        const low = inline.always(freeColumns(first + seed, up, down, all));
        const high = inline.always(freeColumns(first + seed + 4, up, down, all));
        v128.store(out + level * ARRAY + 2 * seed, i16x8.narrow_i32x4_u(low, high));
      }
    }
    store<u32>(USED + 4 * top, <u32>(used + 2 * count));
    drain(top, BATCH);
  }
  drain(top, 1);
}

/** Forgets the tally of a range of slots. */
export function clear(from: usize, to: usize): void {
  memory.fill(TALLY + 4 * from, 0, 4 * (to - from));
}

/** Completes seeds on these rows, and adds each placement's weight to the tally of its slot. */
export function tally(from: usize, to: usize, rows: u32): void {
  complement = 0;
  complete(from, to, rows);
}

/** Completes seeds on these rows, and sums the tally of the slots that have exactly the other odd columns. */
export function probe(from: usize, to: usize, rows: u32): u64 {
  complement = (1 << (n >> 1)) - 1;
  sum = 0;
  complete(from, to, rows);
  return sum;
}
