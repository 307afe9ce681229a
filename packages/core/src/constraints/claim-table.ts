import { nameRule, type Rule } from "../model/rule.js";
import type { Key } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";
import { isKey } from "./arguments.js";
import type { ClaimsStructure } from "./kind.js";
import type { Lowering } from "./lowering.js";
import { surveyClaims } from "./survey.js";

/** Once this many keys are stored, it pays to see whether the rest will fit. */
const SURVEYED_KEYS = 500_000;

/** Turns `claims` constraints into keys. One instance serves a whole model, so its scratch space is reused. */
export class ClaimTable {
  private total = 0;
  private keyCount = 0;
  /** Pairs of choice and key number, for the constraint at hand. */
  private claims = new Int32Array(256);
  /** By key, counted from the middle: its number plus one. Much faster than a Map for the usual small integers. */
  private small = new Int32Array(512);
  /** Small typed arrays are dear, so constraints take their members' room from a large one. */
  private room = new Int32Array(0);
  private used = 0;

  lower(constraint: Rule, { eachKey, quotas }: ClaimsStructure, to: Lowering): void {
    const { choices, budget } = to;
    const name = (): string => nameRule(constraint);
    const labels: Key[] = [];
    const sizes: number[] = [];
    const numbers = new Map<Key, number>();
    if (
      constraint.variables.length * (choices.values[constraint.variables[0]]?.length ?? 0) > 4096 &&
      this.small.length < 65536
    ) {
      this.small = new Int32Array(65536);
    }
    const { small } = this;
    const middle = small.length >> 1;
    let choice = 0;
    let length = 0;
    const isSmall = (key: Key): key is number => typeof key === "number" && (key | 0) === key && Math.abs(key) < middle;
    const numberOf = (key: Key): number => {
      const known = isSmall(key) ? small[middle + key] : numbers.get(key);
      if (known) return known - 1;
      if (!isKey(key)) {
        throw invalidModel(
          `${name()} gives ${show(key)} as a key of ${show(choices.pair(choice))}, not a number or string`,
        );
      }
      if (++this.keyCount === SURVEYED_KEYS) surveyClaims(to.rules, choices, budget);
      if (sizes.push(0) > LIMITS.keys) throw invalidModel(`${name()} passes the limit of ${LIMITS.keys} keys`);
      if (isSmall(key)) small[middle + key] = sizes.length;
      else numbers.set(key, sizes.length);
      return labels.push(key) - 1;
    };
    const claim = (key: Key): void => {
      if (++this.total > LIMITS.claims) throw invalidModel(`${name()} passes the limit of ${LIMITS.claims} claims`);
      if (length === this.claims.length) {
        const longer = new Int32Array(Math.max(2 * length, 2 * choices.count));
        longer.set(this.claims);
        this.claims = longer;
      }
      const number = numberOf(key);
      sizes[number]++;
      this.claims[length++] = choice;
      this.claims[length++] = number;
    };

    let demand = 0; // The fewest claims that any assignment makes.
    for (const variable of constraint.variables) {
      let fewest = Infinity;
      choice = choices.first[variable];
      for (const value of choices.values[variable]) {
        const before = length;
        eachKey(variable, value, claim);
        fewest = Math.min(fewest, (length - before) / 2);
        choice++;
        budget.tick();
      }
      if (fewest < Infinity) demand += fewest;
    }
    for (const key of quotas.keys()) numberOf(key);
    for (const key of labels) if (isSmall(key)) small[middle + key] = 0;

    if (this.used + length / 2 > this.room.length)
      [this.room, this.used] = [new Int32Array(Math.max(length / 2, Math.min(8 * choices.count, 4096))), 0];
    const members = this.room;
    let end = this.used;
    this.used += length / 2;
    const next = sizes.map((size) => {
      end += size;
      return end - size;
    });
    for (let at = 0; at < length; at += 2) members[next[this.claims[at + 1]]++] = this.claims[at];

    const maxima = labels.map((label, number) => Math.min(quotas.get(label)?.max ?? 1, sizes[number]));
    const spare = maxima.reduce((a, b) => a + b, 0) - demand;
    labels.forEach((label, number) => {
      const max = maxima[number];
      const declared = Math.min(quotas.get(label)?.min ?? 0, max + 1);
      // With no room to spare elsewhere, the key must be claimed: n queens fill n columns.
      const implied = Math.min(Math.max(0, max - spare), max + 1);
      const min = Math.max(declared, implied);
      if (min === 0 && max === sizes[number]) return;
      const isPairwise = max <= 1 && declared <= implied;
      to.labelledKey(members, min, max, { label, isPairwise, start: next[number] - sizes[number], end: next[number] });
    });
  }
}
