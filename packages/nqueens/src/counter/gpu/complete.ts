// The inner loops, as WGSL that completes the seeds in `list` on the `depth` rows in `order`. Each runs `leaf` for
// every placement, with its seed's `tag` shifted into place and the odd columns `left` free.
import { range } from "@puzzle-kit/core";

const all = (count: number, text: (index: number) => string): string => range(count).map(text).join("");

/** Each row's shifts. `(bit * gI_J) >> 16` is what a queen in row I attacks in row J. */
function shifts(depth: number): string {
  const gap = (h: number, i: number): string => `let e${h}_${i} = u32(abs(i32(up${h}) - i32(up${i})));
    let g${h}_${i} = 65536u | (65536u << e${h}_${i}) | (65536u >> e${h}_${i});`;
  return all(
    depth,
    (i) =>
      `let up${i} = (order[${i}] + 1u) >> 1u; let down${i} = (N + 1u - order[${i}]) >> 1u; ${all(i, (h) => gap(h, i))}`,
  );
}

const SEED = `let u = seed.x & 0x1fffffffu; let d = seed.y & 0x1fffffffu;
  let seedTag = (seed.x >> 29u) | ((seed.y >> 29u) << 3u);`;
const freeIn = (row: number): string => `ALL & ~((u >> up${row}) | (d >> down${row}))`;

/** One seed to a thread, in unrolled loops. It needs no optional feature, but most lanes idle. */
export function completeNested(depth: number, leaf: string, threads: number): string {
  const level = (i: number): string => {
    if (i === depth) return `let left = c${i}; ${leaf}`;
    const later = range(depth).slice(i + 1);
    return `while (f${i}_${i} != 0u) {
      let b${i} = f${i}_${i} & (0u - f${i}_${i}); f${i}_${i} ^= b${i}; let c${i + 1} = c${i} ^ b${i};
      ${later.map((j) => `var f${j}_${i + 1} = f${j}_${i} & ~((b${i} * g${i}_${j}) >> 16u);`).join("")}
      if (${["true", ...later.map((j) => `(f${j}_${i + 1} != 0u)`)].join(" & ")}) { ${level(i + 1)} } }`;
  };
  return `${shifts(depth)} for (var at = list.x + me; at < list.y; at += ${threads}u) {
    let seed = seeds[at]; ${SEED} let tag = seedTag << (ODDS - 1u); let c0 = ALL;
    ${all(depth, (i) => `var f${i}_0 = ${freeIn(i)};`)} ${level(0)} }`;
}

// A queued state is 16-bit fields, two to a word: its tag and free columns, then each row's free columns, last row
// first. The states with r rows to go have room for two batches, word by word.
const wordsOf = (rows: number): number => (rows + 2) >> 1;

/** Where the states with `rows` rows to go begin in `queue`. */
export function queueWords(rows: number, lanes: number): number {
  return range(rows)
    .slice(2)
    .reduce((sum, each) => sum + 2 * lanes * wordsOf(each), 0);
}

/** The CPU kernel's batches, with a ballot to pack the survivors. The workgroup must be one subgroup of 32 or fewer. */
export function completeInBatches(depth: number, leaf: string, lanes: number): string {
  const field = (name: string, f: number): string => `(${name}${f >> 1} ${f & 1 ? ">> 16u" : "& 0xffffu"})`;
  const cell = (r: number, word: number, index: string): string =>
    `queue[${queueWords(r, lanes) + 2 * lanes * word}u + ${index}]`;
  const push = (r: number, name: string, test: string, from: string): string => `
    let ${name}Lanes = subgroupBallot(${test}).x;
    if (${test}) {
      let to = ${from} + countOneBits(${name}Lanes & below); ${all(wordsOf(r), (w) => `${cell(r, w, "to")} = ${name}${w};`)} }
    let ${name}End = ${from} + countOneBits(${name}Lanes);`;
  // Barriers need counts that the compiler knows to be uniform.
  const agree = (low: string, high: string): string =>
    `if (me == 0u) { counts = ${low} | (${high} << 8u); } let both = workgroupUniformLoad(&counts);`;

  const pass = (r: number, isFull: boolean): string => {
    const attack = (f: number): string => `(bit * g${depth - r}_${depth - f})`;
    const low = (w: number): string => (w ? `(${attack(2 * w)} >> 16u)` : "bit");
    const high = (w: number): string => (2 * w + 1 < r ? `(${attack(2 * w + 1)} & 0xffff0000u)` : "0u");
    const alive = range(1, r).map((f) => `(${field("k", f)} != 0u)`);
    const descend = `${push(r - 1, "k", "alive", `n${r - 1}`)} ${agree("sEnd", "kEnd")} n${r} = both & 255u; n${r - 1} = both >> 8u;`;
    const finish = `let tag = (k0 & 0xffffu & ~ALL) >> 1u;
      for (var f = select(0u, k0 >> 16u, alive); f != 0u; f &= f - 1u) { let left = (k0 ^ (f & (0u - f))) & ALL; ${leaf} }
      ${agree("sEnd", "0u")} n2 = both;`;
    return `{ let base = n${r} - ${isFull ? `${lanes}u` : `min(n${r}, ${lanes}u)`};
      ${all(wordsOf(r), (w) => `var s${w} = ${cell(r, w, "base + me")};`)} workgroupBarrier();
      let free = ${isFull ? field("s", r) : `select(0u, ${field("s", r)}, base + me < n${r})`};
      let bit = free & (0u - free); s${r >> 1} ^= bit << ${16 * (r & 1)}u;
      ${all(wordsOf(r - 1), (w) => `let k${w} = s${w} & ~(${low(w)} | ${high(w)});`)}
      let alive = ${[...(isFull ? [] : ["(bit != 0u)"]), ...alive].join(" & ")};
      ${push(r, "s", "free != bit", "base")} ${r > 2 ? descend : finish} }`;
  };
  const steady = (r: number): string =>
    r < 2 ? "" : `while (n${r} >= ${lanes}u) { ${pass(r, true)} ${steady(r - 1)} }`;
  const flush = (r: number): string =>
    r < 2 ? "" : `while (n${r} > 0u) { ${pass(r, false)} ${steady(r - 1)} } ${flush(r - 1)}`;

  const rows = range(1, depth + 1);
  return `${shifts(depth)} let below = (1u << me) - 1u; ${rows.map((r) => `var n${r} = 0u;`).join("")}
    for (var at = list.x; at < list.y; at += ${lanes}u) {
      let seed = seeds[at + me]; ${SEED} let f0 = (seedTag << ODDS) | ALL;
      ${rows.map((r) => `let f${r} = ${freeIn(depth - r)};`).join("")}
      ${all(wordsOf(depth), (w) => `let k${w} = f${2 * w}${2 * w < depth ? ` | (f${2 * w + 1} << 16u)` : ""};`)}
      let alive = (at + me < list.y) & ${rows.map((r) => `(f${r} != 0u)`).join(" & ")};
      ${push(depth, "k", "alive", `n${depth}`)} ${agree("kEnd", "0u")} n${depth} = both; ${steady(depth)} }
    ${flush(depth)}`;
}
