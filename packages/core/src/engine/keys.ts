import type { Key } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import type { Cause, Network } from "./network.js";

/** So many of these choices are made. A variable is a key too: its own choices claim it, exactly once. */
export interface CompiledKey extends Cause {
  /** What its constraint calls it, if anything. A variable has no constraint, and its index is the label. */
  readonly label: Key | undefined;
  readonly min: number;
  readonly max: number;
  /** Whether "no two of its members go together" says all that it does. */
  readonly isPairwise: boolean;
  /** Its members are `members[start..end)`, a choice once for each time that it claims the key. */
  readonly members: Int32Array;
  readonly start: number;
  readonly end: number;
}

/** A key with more members than this is halved, rather than tried one member at a time. */
export const WIDE = 64;

/**
 * Every key of a model, and the keys of every choice. Keys are numbered in the order in which a search meets them:
 *
 *     up to primaryEnd       variables, then the must-claim keys of constraints
 *     up to visibleEnd       variables that have an idle value, such as the cells of a 0/1 model
 *     up to hiddenEnd        hidden variables, and must-claim keys that have hidden members
 *     up to constrainedEnd   the same for internal variables, which follow from the others
 *     up to requiredEnd      visible variables that nothing constrains
 *     the rest               keys that may go unclaimed
 */
export class KeyIndex {
  readonly list: readonly CompiledKey[];
  readonly primaryEnd: number;
  readonly visibleEnd: number;
  readonly hiddenEnd: number;
  readonly constrainedEnd: number;
  readonly requiredEnd: number;
  readonly ofVariable: Int32Array;
  readonly min: Int32Array;
  readonly max: Int32Array;
  /** Choice c claims `claimed[start[c]..start[c + 1])`, in ascending order; those before `needEnd[c]` are required. */
  readonly claimed: Int32Array;
  readonly start: Int32Array;
  readonly needEnd: Int32Array;
  /** The required keys that are wide, and the most members that a key has. */
  readonly wide: number[] = [];
  readonly widest: number = 0;
  /** Whether some key may be claimed more than once. */
  readonly hasQuotas: boolean = false;

  constructor(
    private readonly network: Omit<Network, "keys">,
    constraintKeys: readonly CompiledKey[],
    budget: Budget,
  ) {
    const { first, choiceCount, variableCount, choices, model } = network;
    const start = new Int32Array(choiceCount + 1);
    for (const { members, start: from, end } of constraintKeys) {
      budget.tick(1 + ((end - from) >> 4));
      for (let at = from; at < end; at++) start[members[at] + 1]++;
    }
    const everyChoice = new Int32Array(choiceCount);
    for (let choice = 0; choice < choiceCount; choice++) {
      if ((choice & 0xffff) === 0xffff) budget.check();
      start[choice + 1] += start[choice] + 1;
      everyChoice[choice] = choice;
    }
    this.start = start;

    const segments: CompiledKey[][] = [[], [], [], [], [], []];
    const [primary, partlyIdle, hidden, internal, free, optional] = segments;
    const unseen = (variable: number): CompiledKey[] | undefined =>
      variable >= choices.variableCount ? internal : network.isVisible(variable) ? undefined : hidden;
    const isPlaced = new Uint8Array(variableCount);
    const place = (label: number): void => {
      if (isPlaced[label]) return;
      isPlaced[label] = 1;
      const from = first[label];
      const end = first[label + 1];
      budget.tick(1 + ((end - from) >> 4));
      const idle = this.idleCount(label);
      const segment = unseen(label) ?? (idle === 0 ? primary : idle < end - from ? partlyIdle : free);
      const members = everyChoice;
      segment.push({
        constraint: undefined,
        defines: -1,
        label,
        min: 1,
        max: 1,
        isPairwise: true,
        members,
        start: from,
        end,
      });
    };
    for (const variable of model.variableOrder ?? []) place(variable);
    for (let variable = 0; variable < variableCount; variable++) place(variable);
    for (const key of constraintKeys) {
      let segment = key.min > 0 ? primary : optional;
      for (let at = key.start; at < key.end && key.min > 0 && network.hasUnseen && segment !== internal; at++) {
        segment = unseen(network.variableOf[key.members[at]]) ?? segment;
      }
      segment.push(key);
    }
    this.list = primary.concat(...segments.slice(1));
    this.primaryEnd = primary.length;
    this.visibleEnd = this.primaryEnd + partlyIdle.length;
    this.hiddenEnd = this.visibleEnd + hidden.length;
    this.constrainedEnd = this.hiddenEnd + internal.length;
    this.requiredEnd = this.constrainedEnd + free.length;

    this.min = new Int32Array(this.list.length);
    this.max = new Int32Array(this.list.length);
    this.ofVariable = new Int32Array(variableCount);
    this.claimed = new Int32Array(start[choiceCount]);
    this.needEnd = start.slice();
    for (let key = 0, next = this.needEnd; key < this.list.length; key++) {
      if (key === this.requiredEnd) next = next.slice();
      const { constraint, label, members, start: from, end, min, max } = this.list[key];
      budget.tick(1 + ((end - from) >> 4));
      this.min[key] = min;
      this.max[key] = max;
      this.hasQuotas ||= max > 1;
      this.widest = Math.max(this.widest, end - from);
      if (min > 0 && end - from > WIDE) this.wide.push(key);
      if (!constraint) this.ofVariable[label as number] = key;
      this.fill(key, members, from, end, next);
    }
  }

  private fill(key: number, members: Int32Array, from: number, end: number, next: Int32Array): void {
    for (let at = from; at < end; at++) this.claimed[next[members[at]]++] = key;
  }

  /** Whether all of a required key's members are visible, so that plans, units and hints may branch on it. */
  isVisible(key: number): boolean {
    return key < this.visibleEnd || key >= this.constrainedEnd;
  }

  /** Whether making the choice affects nothing but its own variable. */
  isIdle(choice: number): boolean {
    return (
      this.start[choice + 1] - this.start[choice] === 1 && !this.network.isWatched(this.network.variableOf[choice])
    );
  }

  idleCount(variable: number): number {
    const { first } = this.network;
    let count = 0;
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) if (this.isIdle(choice)) count++;
    return count;
  }

  members(key: number): Int32Array {
    const { members, start, end } = this.list[key];
    return members.subarray(start, end);
  }
}
