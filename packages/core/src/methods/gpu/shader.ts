// The vector kernel's search on a GPU, in WGSL. Each thread goes depth first, one child at a step, and keeps its place
// between dispatches, so a dispatch is as short as the host asks whatever the shape of the tree.
//
// A state has a 32-bit lane for each variable, four to a vector, and the highest lane is tried first. A job is a state,
// of which only the open lanes are branched on. It is cut into seeds: a seed's digits, in mixed radix, each keep a
// share of the values of one of the first lanes. A thread with nothing to do takes the next seed.
//
//     table    at (32 x lane + value) x vectors: the values that survive that choice
//     jobs     (steps, seeds, 0, 0); then by job: (first seed, seeds, open lanes in two words), (lists, 0, 0, 0), state
//     stacks   interleaved by thread: (lane + 1, job, pushed lanes in two words), state; then by lane, the lanes up to it
//     sums     next seed, solutions listed, 0, 0; then by job: its count in two words, its finished seeds, 0
//     listed   by solution: (job, 0, 0, 0), and a state in whose lanes the lowest value is the one chosen

export const WORKGROUP = 64;
/** Solutions that one dispatch can list. A thread that finds no room waits for the next. */
export const ROOM = 16_384;

/** The vectors of one thread's stack. */
export function stackSize(vectors: number): number {
  return 1 + vectors + 2 * vectors * (vectors + 1);
}

export function searchShader(vectors: number): string {
  const each = (line: (w: number) => string): string => Array.from({ length: vectors }, (_, w) => line(w)).join("\n");
  return `
@group(0) @binding(0) var<storage, read> table: array<vec4u>;
@group(0) @binding(1) var<storage, read> jobs: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> stacks: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> sums: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> listed: array<vec4u>;
const W = ${vectors}u;
${each((w) => `var<private> s${w}: vec4u;`)}

fn valuesOf(lane: i32) -> u32 {
  var four = vec4u();
  ${each((w) => `four = select(four, s${w}, (lane >> 2u) == ${w});`)}
  let two = select(four.xy, four.zw, (lane & 2) != 0);
  return select(two.x, two.y, (lane & 1) != 0);
}
fn setValues(lane: i32, values: u32) {
  ${each((w) => `s${w} = select(s${w}, vec4u(values), vec4i(0, 1, 2, 3) + ${4 * w} == vec4i(lane));`)}
}
fn bitOf(lane: i32) -> vec2u { return select(vec2u(), vec2u(1u << u32(lane & 31)), vec2i(0, 1) == vec2i(lane >> 5u)); }
fn highest(lanes: vec2u) -> i32 { return select(i32(firstLeadingBit(lanes.x)), 32 + i32(firstLeadingBit(lanes.y)), lanes.y != 0u); }
fn lowest(lanes: vec2u) -> i32 { return select(32 + i32(firstTrailingBit(lanes.y)), i32(firstTrailingBit(lanes.x)), lanes.x != 0u); }
fn openBelow(open: vec2u, lane: i32) -> i32 { return highest(open & (bitOf(lane) - vec2u(1u, u32(lane >= 32)))); }
fn slotOf(lane: i32) -> u32 { return 1u + W + u32(((lane >> 2u) + 1) * (2 * (lane >> 2u) + (lane & 3))); }
fn jobAt(job: u32) -> u32 { return 1u + job * (W + 2u); }
fn add(job: u32, count: u32) {
  if (count == 0u) { return; }
  let old = atomicAdd(&sums[4u + 4u * job], count);
  if (old + count < old) { atomicAdd(&sums[5u + 4u * job], 1u); }
}

fn plant(job: u32, seed: u32) {
  let head = jobs[jobAt(job)];
  ${each((w) => `s${w} = jobs[jobAt(job) + ${w + 2}u];`)}
  var digits = seed - head.x;
  var left = head.y;
  for (var lane = highest(head.zw); left > 1u && lane >= 0; lane = openBelow(head.zw, lane)) {
    var values = valuesOf(lane);
    let radix = min(countOneBits(values), left);
    var kept = 0u;
    for (var place = 0u; values != 0u; place++) {
      kept |= select(0u, values & (0u - values), place % radix == digits % radix);
      values &= values - 1u;
    }
    setValues(lane, kept);
    digits /= radix;
    left /= radix;
  }
}

@compute @workgroup_size(${WORKGROUP}) fn search(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let me = id.x;
  let threads = groups.x * ${WORKGROUP}u;
  let limits = jobs[0];
  var lane = i32(stacks[me].x) - 1;
  var job = stacks[me].y;
  var pushed = stacks[me].zw;
  var open = jobs[jobAt(job)].zw;
  var found = 0u;
  ${each((w) => `s${w} = stacks[${w + 1}u * threads + me];`)}
  for (var steps = 0u; steps < limits.x; steps++) {
    if (lane < 0) {
      let seed = atomicAdd(&sums[0], 1u);
      if (seed >= limits.y) { atomicSub(&sums[0], 1u); break; }
      while (seed - jobs[jobAt(job)].x >= jobs[jobAt(job)].y) { job++; }
      plant(job, seed);
      open = jobs[jobAt(job)].zw;
      lane = highest(open);
    }
    let values = valuesOf(lane);
    let next = openBelow(open, lane);
    var rest = values & (values - 1u);
    if (next < 0) {
      if (jobs[jobAt(job) + 1u].x == 0u) {
        found += countOneBits(values);
        rest = 0u;
      } else {
        let at = atomicAdd(&sums[1], 1u);
        if (at >= ${ROOM}u) { break; }
        listed[at * (W + 1u)] = vec4u(job);
        ${each((w) => `listed[at * (W + 1u) + ${w + 1}u] = s${w};`)}
      }
    }
    let row = (32u * u32(lane) + firstTrailingBit(values)) * W;
    var least = vec4u(u32(next >= 0));
    ${each((w) => `var k${w} = s${w}; if (lane >= ${4 * w}) { k${w} &= table[row + ${w}u]; least = min(least, k${w}); }`)}
    setValues(lane, rest);
    if (all(least != vec4u())) {
      if (rest != 0u) {
        pushed |= bitOf(lane);
        ${each((w) => `if (lane >= ${4 * w}) { stacks[(slotOf(lane) + ${w}u) * threads + me] = s${w}; }`)}
      }
      ${each((w) => `s${w} = k${w};`)}
      lane = next;
    } else if (rest == 0u && any(pushed != vec2u())) {
      lane = lowest(pushed);
      pushed ^= bitOf(lane);
      ${each((w) => `if (lane >= ${4 * w}) { s${w} = stacks[(slotOf(lane) + ${w}u) * threads + me]; }`)}
    } else if (rest == 0u) {
      lane = -1;
      add(job, found);
      found = 0u;
      atomicAdd(&sums[6u + 4u * job], 1u);
    }
  }
  add(job, found);
  stacks[me] = vec4u(u32(lane + 1), job, pushed);
  ${each((w) => `stacks[${w + 1}u * threads + me] = s${w};`)}
}`;
}
