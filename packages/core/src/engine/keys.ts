import type { ChoiceIndex } from "../model/choices.js";
import type { CompiledKey } from "../network/claim-table.js";

/**
 * Every key of a model, and the keys of every choice. Keys are numbered in the order that breaks ties in branching:
 *
 *     [0, leading)       variables, then the must-claim keys of constraints
 *     [leading, bound)   variables that have an idle value, such as the cells of a 0/1 model
 *     [bound, needed)    variables that nothing constrains
 *     [needed, length)   keys that may go unclaimed
 */
export class KeyIndex {
  readonly list: readonly CompiledKey[];
  readonly primaryEnd: number;
  readonly constrainedEnd: number;
  readonly requiredEnd: number;
  readonly ofVariable: Int32Array;
  readonly min: Int32Array;
  readonly max: Int32Array;
  /** Choice c claims `claimed[start[c]..start[c + 1])`, in ascending order; those before `needEnd[c]` are needed. */
  readonly claimed: Int32Array;
  readonly start: Int32Array;
  readonly needEnd: Int32Array;

  /** `isWatched` tells the variables that some constraint other than `claims` reads. */
  constructor(
    private readonly choices: ChoiceIndex,
    constraintKeys: readonly CompiledKey[],
    variableOrder: readonly number[],
    private readonly isWatched: (variable: number) => boolean,
  ) {
    const start = new Int32Array(choices.count + 1);
    for (const { members, start: from, end } of constraintKeys)
      for (let at = from; at < end; at++) start[members[at] + 1]++;
    const everyChoice = new Int32Array(choices.count);
    for (let choice = 0; choice < choices.count; choice++) {
      start[choice + 1] += start[choice] + 1;
      everyChoice[choice] = choice;
    }
    this.start = start;

    const [busy, partlyIdle, free]: CompiledKey[][] = [[], [], []];
    for (const label of new Set([...variableOrder, ...choices.values.keys()])) {
      const [from, end] = [choices.first[label], choices.first[label + 1]];
      const idle = this.idleCount(label);
      const key = {
        constraint: undefined,
        label,
        min: 1,
        max: 1,
        isPairwise: true,
        members: everyChoice,
        start: from,
        end,
      };
      (idle === 0 ? busy : idle < end - from ? partlyIdle : free).push(key);
    }
    const leading = [...busy, ...constraintKeys.filter((key) => key.min > 0)];
    this.list = [...leading, ...partlyIdle, ...free, ...constraintKeys.filter((key) => key.min === 0)];
    this.primaryEnd = leading.length;
    this.constrainedEnd = this.primaryEnd + partlyIdle.length;
    this.requiredEnd = this.constrainedEnd + free.length;
    this.min = new Int32Array(this.list.map((key) => key.min));
    this.max = new Int32Array(this.list.map((key) => key.max));

    this.ofVariable = new Int32Array(choices.variableCount);
    this.claimed = new Int32Array(start[choices.count]);
    this.needEnd = start.slice();
    this.fill(0, this.requiredEnd, this.needEnd);
    this.fill(this.requiredEnd, this.list.length, this.needEnd.slice());
  }

  private fill(from: number, to: number, next: Int32Array): void {
    for (let key = from; key < to; key++) {
      const { constraint, label, members, start, end } = this.list[key];
      if (!constraint) this.ofVariable[label as number] = key;
      for (let at = start; at < end; at++) this.claimed[next[members[at]]++] = key;
    }
  }

  /** Whether making the choice affects nothing but its own variable. */
  isIdle(choice: number): boolean {
    return this.start[choice + 1] - this.start[choice] === 1 && !this.isWatched(this.choices.variableOf[choice]);
  }

  idleCount(variable: number): number {
    const { first } = this.choices;
    let count = 0;
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) if (this.isIdle(choice)) count++;
    return count;
  }

  members(key: number): Int32Array {
    const { members, start, end } = this.list[key];
    return members.subarray(start, end);
  }
}
