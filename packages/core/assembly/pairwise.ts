// The vector kernel, in AssemblyScript. src/methods/kernel/plain.ts is the same program without vectors, and
// src/methods/kernel/layout.ts describes the memory that both work on.
//
// Its speed comes from having no branch that depends on the data: a pass gives each of a batch of states its lowest
// value, always stores both the child and what remains of the parent, and moves each pointer on by 0 or 1 states.

const BATCH: usize = 128;
const LEVELS: usize = 0;
const LEVEL_BYTES: usize = 16;
const BASE: usize = 0;
const END: usize = 4;
const WIDTH: usize = 8;
const TABLE: usize = 12;
const FOUND: usize = 2048;
/** Sixteen bytes that stay 0. Loaded once they keep a register; a constant is made anew on every round. */
const ZERO: usize = 2064;

/** All ones if no lane is zero, and otherwise 0. */
function ifAllLive<Lane>(lanes: v128, zero: v128): i32 {
  return (i8x16.bitmask(sizeof<Lane>() === 2 ? i16x8.eq(lanes, zero) : i32x4.eq(lanes, zero)) - 1) >> 31;
}

/** Writes one more vector of a child and of its parent, and returns the child's least lanes so far. */
function carry<Lane>(at: usize, survivors: usize, out: usize, keep: usize, least: v128): v128 {
  const lanes = v128.load(at);
  const child = v128.and(lanes, v128.load(survivors));
  v128.store(out, child);
  v128.store(keep, lanes);
  return sizeof<Lane>() === 2 ? i16x8.min_u(least, child) : i32x4.min_u(least, child);
}

/** Returns the number of children tried. Inlined with constant widths, its inner loops disappear. */
function pass<Lane>(open: usize, width: usize, childWidth: usize): usize {
  const level = LEVELS + open * LEVEL_BYTES;
  const end = <usize>load<u32>(level, END);
  const table = <usize>load<u32>(level, TABLE);
  const lane = (open - 1) * sizeof<Lane>();
  const bytes = min<usize>(end - load<u32>(level, BASE), BATCH * width);
  const zero = v128.load(ZERO);
  let keep = end - bytes;
  let out = <usize>load<u32>(level - LEVEL_BYTES, END);
  for (let at = keep; at < end; at += width) {
    const values = <u32>load<Lane>(at + lane);
    const survivors = table + <usize>ctz(values) * childWidth;
    const front = v128.load(at);
    let least = v128.and(front, v128.load(survivors));
    v128.store(out, least);
    v128.store(keep, front);
    if (childWidth > 16) least = inline.always(carry<Lane>(at + 16, survivors + 16, out + 16, keep + 16, least));
    if (childWidth > 32) {
      for (let offset: usize = 32; offset < childWidth; offset += 16) {
        least = inline.always(carry<Lane>(at + offset, survivors + offset, out + offset, keep + offset, least));
      }
    }
    // A vector that only the parent has holds one open lane, the one being branched on, which is stored below.
    out += childWidth & inline.always(ifAllLive<Lane>(least, zero));
    const rest = values & (values - 1);
    store<Lane>(keep + lane, <Lane>rest);
    keep += sizeof<Lane>() === 2 ? width & (-(<i32>rest) >> 31) : width * <usize>(rest !== 0);
  }
  store<u32>(level, <u32>keep, END);
  store<u32>(level - LEVEL_BYTES, <u32>out, END);
  return bytes / width;
}

function expand<Lane>(open: usize): usize {
  const width = <usize>load<u32>(LEVELS + open * LEVEL_BYTES, WIDTH);
  const childWidth = <usize>load<u32>(LEVELS + (open - 1) * LEVEL_BYTES, WIDTH);
  if (width === 16) return inline.always(pass<Lane>(open, 16, 16));
  if (width === 32 && childWidth === 16) return inline.always(pass<Lane>(open, 32, 16));
  if (width === 32) return inline.always(pass<Lane>(open, 32, 32));
  return inline.always(pass<Lane>(open, width, childWidth));
}

function waiting(open: usize): usize {
  const level = LEVELS + open * LEVEL_BYTES;
  return load<u32>(level, END) - load<u32>(level, BASE);
}

function isFull(open: usize): bool {
  return inline.always(waiting(open)) >= BATCH * load<u32>(LEVELS + open * LEVEL_BYTES, WIDTH);
}

/** Adds up the values left in the last lane of the states with one variable open. */
function countLast<Lane>(): void {
  const base = <usize>load<u32>(LEVELS + LEVEL_BYTES, BASE);
  const end = <usize>load<u32>(LEVELS + LEVEL_BYTES, END);
  let found: u32 = 0;
  for (let at = base; at < end; at += 16) found += popcnt(<u32>load<Lane>(at));
  store<u32>(FOUND, load<u32>(FOUND) + found);
  store<u32>(LEVELS + LEVEL_BYTES, <u32>base, END);
}

function search<Lane>(lanes: usize, lists: bool, limit: usize): usize {
  let nodes: usize = 0;
  while (nodes < limit) {
    // The deepest full batch, which leaves room below it; failing that, the shallowest states.
    let open: usize = 0;
    while (open <= lanes && !inline.always(isFull(open))) open++;
    if (open > lanes) {
      open = lanes;
      while (open > 0 && inline.always(waiting(open)) === 0) open--;
    }
    if (open === 0) break;
    if (open === 1 && !lists) countLast<Lane>();
    else nodes += expand<Lane>(open);
  }
  return nodes;
}

/** Tries about `limit` children, fewer if level 0 fills or nothing is left, and returns how many. */
export function run(lanes: usize, laneBytes: usize, lists: bool, limit: usize): usize {
  return laneBytes === 2 ? search<u16>(lanes, lists, limit) : search<u32>(lanes, lists, limit);
}
