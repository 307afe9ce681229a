// The exact-cover kernel, in AssemblyScript. src/methods/cover/plain.ts is the same program without vectors, and
// src/methods/cover/layout.ts describes the memory that both work on.

// Fields of the header.
const LANE_BYTES: usize = 0;
const HEAD_BYTES: usize = 4;
const ROW_BYTES: usize = 8;
const OPEN_BYTES: usize = 12;
const ROWS: usize = 16;
const CHOICES: usize = 20;
const KEYS: usize = 24;
const TOP: usize = 28;
const LEAF: usize = 32;
const FOUND: usize = 36;
const PATIENCE: usize = 40;
const BUMP: usize = 48;
// Fields of a frame.
const PARENT: usize = 0;
const END: usize = 4;
const NEXT: usize = 8;
const LAST: usize = 12;
const TRAIL: usize = 16;
const HEAD: usize = 32;
// Fields of a key, and of a word of a wide key.
const KEY_BYTES: usize = 16;
const SIZE: usize = 0;
const RANK: usize = 4;
const WEIGHT: usize = 8;
const WORD_BYTES: usize = 16;
const PLACE: usize = 8;
const OWNER: usize = 12;

const NODES_PER_SOLUTION: f64 = 2000;
const WEIGHT_GROWTH: f64 = 1.004;

function read(at: usize): usize {
  return <usize>load<u32>(at);
}

/** Makes a choice in the state of frame `from`, and writes what is left to `to`, which may be the same frame. */
function take(from: usize, to: usize, choice: usize): void {
  const row = read(ROWS) + choice * read(ROW_BYTES);
  const head = read(HEAD_BYTES);
  const trail = read(from + TRAIL);
  store<u16>(trail, <u16>choice);
  store<u32>(to, <u32>trail + 2, TRAIL);
  for (let at: usize = 0; at < head; at += 64) {
    v128.store(to + at, v128.and(v128.load(from + at, HEAD), v128.load(row + at)), HEAD);
    v128.store(to + at, v128.and(v128.load(from + at, HEAD + 16), v128.load(row + at, 16)), HEAD + 16);
    v128.store(to + at, v128.and(v128.load(from + at, HEAD + 32), v128.load(row + at, 32)), HEAD + 32);
    v128.store(to + at, v128.and(v128.load(from + at, HEAD + 48), v128.load(row + at, 48)), HEAD + 48);
  }
  const end = read(from + END);
  let out = to + HEAD + head;
  let previous: usize = 0;
  let size: u32 = 0;
  for (let at = from + HEAD + head; at < end; at += WORD_BYTES) {
    const names = load<u64>(at, PLACE);
    const owner = <usize>(names >> 32);
    const bits = load<u64>(at) & load<u64>(row + <usize>names);
    store<u64>(out, bits);
    store<u64>(out, names, PLACE);
    out += <usize>(bits !== 0) * WORD_BYTES;
    size = select<u32>(size, 0, owner === previous) + <u32>popcnt(bits);
    store<u32>(owner, size, SIZE);
    previous = owner;
  }
  store<u32>(to, <u32>out, END);
}

/** A bit for each of sixteen lanes that has one candidate or none. */
function scarce(at: usize, ones: v128, zero: v128): u32 {
  const low = v128.load(at, HEAD);
  const high = v128.load(at, HEAD + 16);
  const lowRest = v128.and(low, i16x8.add(low, ones));
  const highRest = v128.and(high, i16x8.add(high, ones));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(lowRest, zero), i16x8.eq(highRest, zero)));
}

/** Takes the last candidate of each narrow key until none has just one. Returns a key that has none, or -1. */
function propagate(frame: usize): i32 {
  const laneBytes = read(LANE_BYTES);
  const choices = read(CHOICES);
  const ones = i16x8.splat(-1);
  const zero = i16x8.splat(0);
  for (let at: usize = 0, quiet: usize = 0; quiet < laneBytes; ) {
    const open = frame + laneBytes + (at >> 4);
    const few =
      inline.always(scarce(frame + at, ones, zero)) | (inline.always(scarce(frame + at + 32, ones, zero)) << 16);
    let waiting = few & load<u32>(open, HEAD);
    quiet = select<usize>(0, quiet + 64, waiting !== 0);
    for (; waiting; waiting &= load<u32>(open, HEAD)) {
      const lane = at + 2 * <usize>ctz(waiting);
      const bits = <u32>load<u16>(frame + lane, HEAD);
      if (bits === 0) return <i32>(lane >> 1);
      inline.always(take(frame, frame, load<u16>(choices + 16 * lane + 2 * <usize>ctz(bits))));
    }
    at = select<usize>(at + 64, 0, at + 64 < laneBytes);
  }
  return -1;
}

function sizeOf(frame: usize, key: usize, laneBytes: usize, keys: usize): u32 {
  return key * 2 < laneBytes ? popcnt(<u32>load<u16>(frame + key * 2, HEAD)) : load<u32>(keys + key * KEY_BYTES, SIZE);
}

/** The open key with the fewest candidates, or -1 if all are met. */
function fewest(frame: usize): i32 {
  const laneBytes = read(LANE_BYTES);
  const openBytes = read(OPEN_BYTES);
  const keys = read(KEYS);
  let best: u32 = u32.MAX_VALUE;
  for (let at: usize = 0; at < openBytes; at += 4) {
    for (let open = load<u32>(frame + laneBytes + at, HEAD); open; open &= open - 1) {
      const key = at * 8 + <usize>ctz(open);
      best = min(
        best,
        (inline.always(sizeOf(frame, key, laneBytes, keys)) << 16) + load<u32>(keys + key * KEY_BYTES, RANK),
      );
    }
    // No narrow key has fewer than two.
    if (best >> 16 === 2 && openBytes * 16 === laneBytes) break;
  }
  return best === u32.MAX_VALUE ? -1 : best & 0xffff;
}

/** The open key with the fewest candidates for the failures that it has caused. */
function heaviest(frame: usize): i32 {
  const laneBytes = read(LANE_BYTES);
  const keys = read(KEYS);
  let best = -1;
  let most: f64 = -1;
  for (let at: usize = 0; at < read(OPEN_BYTES); at += 4) {
    for (let open = load<u32>(frame + laneBytes + at, HEAD); open; open &= open - 1) {
      const key = at * 8 + <usize>ctz(open);
      const size = inline.always(sizeOf(frame, key, laneBytes, keys));
      if (size < 2) return <i32>key;
      const score = load<f64>(keys + key * KEY_BYTES, WEIGHT) / <f64>size;
      if (score <= most) continue;
      most = score;
      best = <i32>key;
    }
  }
  return best;
}

function blame(key: usize): void {
  const keys = read(KEYS);
  const bump = load<f64>(BUMP);
  store<f64>(keys + key * KEY_BYTES, load<f64>(keys + key * KEY_BYTES, WEIGHT) + bump, WEIGHT);
  store<f64>(BUMP, bump * WEIGHT_GROWTH);
  if (bump < 1e100) return;
  for (let at = keys; at < keys + 8 * read(OPEN_BYTES) * KEY_BYTES; at += KEY_BYTES) {
    store<f64>(at, max(load<f64>(at, WEIGHT) / bump, 1e-100), WEIGHT);
  }
  store<f64>(BUMP, 1);
}

function listBits(out: usize, bits: u64, place: usize): usize {
  const choices = read(CHOICES) + 16 * place;
  for (; bits; bits &= bits - 1, out += 2) store<u16>(out, load<u16>(choices + 2 * <usize>ctz(bits)));
  return out;
}

/** Lists a key's candidates after the frame's state. False if there are none. */
function branch(frame: usize, key: usize): bool {
  const end = read(frame + END);
  const owner = read(KEYS) + key * KEY_BYTES;
  let out = end;
  if (key * 2 < read(LANE_BYTES)) out = listBits(out, load<u16>(frame + key * 2, HEAD), key * 2);
  else if (read(owner + SIZE) > 0) {
    let at = frame + HEAD + read(HEAD_BYTES);
    while (read(at + OWNER) !== owner) at += WORD_BYTES;
    for (; at < end && read(at + OWNER) === owner; at += WORD_BYTES)
      out = listBits(out, load<u64>(at), read(at + PLACE));
  }
  store<u32>(frame, <u32>end, NEXT);
  store<u32>(frame, <u32>out, LAST);
  return out > end;
}

/**
 * Visits `limit` nodes, fewer if nothing is left or it `lists` and finds a solution, and returns how many. As in the
 * propagating search, a key's last candidate is no node.
 */
export function run(lists: bool, limit: usize): usize {
  let frame = read(TOP);
  let patience = load<f64>(PATIENCE);
  let nodes: usize = 0;
  while (frame && nodes < limit) {
    const next = read(frame + NEXT);
    const last = read(frame + LAST);
    if (next === last) {
      frame = read(frame + PARENT);
      continue;
    }
    const child = (last + 15) & ~15;
    store<u32>(frame, <u32>next + 2, NEXT);
    take(frame, child, load<u16>(next));
    nodes += <usize>(next + 2 < last);
    patience--;
    const emptied = propagate(child);
    const key = emptied >= 0 ? emptied : patience > 0 ? fewest(child) : heaviest(child);
    if (key < 0) {
      patience += NODES_PER_SOLUTION;
      store<u32>(FOUND, load<u32>(FOUND) + 1);
      store<u32>(LEAF, <u32>child);
      if (lists) break;
    } else if (emptied < 0 && branch(child, key)) {
      store<u32>(child, <u32>frame, PARENT);
      frame = child;
    } else if (patience <= 0) blame(key);
  }
  store<u32>(TOP, <u32>frame);
  store<f64>(PATIENCE, patience);
  return nodes;
}
