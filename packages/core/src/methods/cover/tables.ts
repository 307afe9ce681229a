import type { Network } from "../../engine/network.js";
import { memoised } from "../../support/memoised.js";
import { HEAD, HEADER_BYTES } from "./layout.js";

/** The rows grow with the square of the model. */
const MOST_BYTES = 32 << 20;
const LANE = 16;

/** Where a network's keys and choices lie in the kernel's memory. layout.ts has the terms. */
export interface CoverTables {
  /** By the kernel's number: the network's key, or -1 for padding; and the place of its bits in a row. */
  readonly keys: readonly number[];
  readonly places: readonly number[];
  /** Choice c has the bits `bits[start[c]..start[c + 1])` of a row, and claims the kernel's keys in the same span. */
  readonly start: Int32Array;
  readonly bits: Int32Array;
  readonly owners: Int32Array;
  /** The idle choices of the variables that have no key here: each is made unless its variable's other choice is. */
  readonly defaults: readonly number[];
  /** The pairs of choices that share a key. The time to write the rows grows with it. */
  readonly pairs: number;
  readonly laneBytes: number;
  readonly headBytes: number;
  readonly rowBytes: number;
  /** Addresses. */
  readonly choices: number;
  readonly rows: number;
  readonly trail: number;
  readonly frames: number;
  readonly end: number;
}

const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;

/** Undefined unless the model is all keys that are claimed at most once and conflicts between pairs, and fits. */
export const coverTables = /* @__PURE__ */ memoised((network: Network): CoverTables | undefined => {
  const { keys: index, choiceCount, variableCount } = network;
  if (!network.hasConflictTable || network.hasUnseen || network.posted.length > 0 || index.hasQuotas) return undefined;
  const narrow: number[] = [];
  const wide: number[] = [];
  const defaults: number[] = [];
  for (let key = 0; key < index.requiredEnd; key++) {
    const { constraint, start: first, end } = index.list[key];
    const idle = constraint || end - first !== 2 ? undefined : [first, first + 1].find((each) => index.isIdle(each));
    const other = 2 * first + 1 - (idle ?? 0);
    // In an exact cover of 0/1 variables, branching on the keys of the rule decides every variable.
    if (idle !== undefined && index.needEnd[other] - index.start[other] > 1) defaults.push(idle);
    else (end - first > LANE ? wide : narrow).push(key);
  }
  const keys = [...narrow, ...new Array<number>(roundUp(narrow.length, 32) - narrow.length).fill(-1), ...wide];
  const laneBytes = 2 * (keys.length - wide.length);
  const headBytes = laneBytes + roundUp(keys.length / 8, 64);
  const start = new Int32Array(choiceCount + 1);
  let rowBytes = headBytes;
  const places = keys.map((key, at) => {
    if (key >= 0) for (const choice of index.members(key)) start[choice]++;
    if (2 * at < laneBytes) return 2 * at;
    const place = rowBytes;
    rowBytes += roundUp(index.members(key).length / 8, 8);
    return place;
  });
  const frameBytes = 4 * HEAD + headBytes + 2 * (rowBytes - headBytes) + roundUp(2 * index.widest + 2, 16);
  rowBytes = roundUp(rowBytes, 64);
  const choices = HEADER_BYTES + 16 * roundUp(keys.length, 32);
  const rows = choices + 16 * rowBytes;
  // One more row rules nothing out. The search starts by taking it.
  const trail = rows + (choiceCount + 1) * rowBytes;
  const frames = trail + roundUp(2 * variableCount + 2, 64);
  const end = frames + (Math.min(variableCount, keys.length) + 2) * frameBytes;
  if (end > MOST_BYTES) return undefined;

  for (let choice = 0; choice < choiceCount; choice++) start[choice + 1] += start[choice];
  const [bits, owners] = [new Int32Array(start[choiceCount]), new Int32Array(start[choiceCount])];
  let pairs = 0;
  keys.forEach((key, at) => {
    if (key < 0) return;
    pairs += index.members(key).length ** 2;
    index.members(key).forEach((choice, member) => {
      bits[--start[choice]] = 8 * places[at] + member;
      owners[start[choice]] = at;
    });
  });
  const sizes = { laneBytes, headBytes, rowBytes };
  return { keys, places, start, bits, owners, defaults, pairs, ...sizes, choices, rows, trail, frames, end };
});
