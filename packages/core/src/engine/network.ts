import { type ChoiceIndex, choiceIndex } from "../model/choices.js";
import type { CheckedModel } from "../model/define.js";
import { blame, type Rule } from "../model/rule.js";
import type { Choice } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import { type CompiledKey, KeyIndex } from "./keys.js";
import type { Primitive, Shape } from "./primitive.js";
import { Watches } from "./watches.js";

/** Whatever can rule a choice out. */
export interface Cause {
  /** Absent for the rule that a variable takes one value. */
  readonly constraint: Rule | undefined;
  /** The internal variable whose meaning it is part of, or -1. Several constraints may share that variable. */
  readonly defines: number;
}

/** A constraint, as seen from one of its variables, that is decided by pairs of choices. */
export interface PairRule extends Cause {
  readonly constraint: Rule;
  readonly variables: readonly number[];
  /** Where in `variables` the variable that holds this rule stands. */
  readonly place: number;
  readonly compatible: (earlier: Choice, later: Choice) => boolean;
}

export interface Posted extends Cause {
  readonly constraint: Rule;
  readonly primitive: Primitive;
  /** Whether it follows from the rest of the network, and only prunes sooner. */
  readonly isImplied: boolean;
  /** Whether it only looks ahead through a rule on pairs, further than a person would call obvious. */
  readonly looksAhead: boolean;
}

/** What a model's constraints come to. */
export interface Lowered {
  readonly keys: CompiledKey[];
  /** By variable, where it has any. */
  readonly pairRules: (PairRule[] | undefined)[];
  readonly posted: Posted[];
  /** Choices that one constraint rules out whatever else is chosen. */
  readonly dead: Map<number, Cause>;
  /** A constraint that nothing satisfies. */
  impossible: Cause | undefined;
  /** By internal variable: when it is true. Each has two choices after the model's own, for false and for true. */
  readonly definitions: Shape[];
  /** What constraints mean beyond keys, conflicts and dead choices among the model's own choices. */
  readonly shapes: Map<Rule, Shape[]>;
  /** Constraints that mean more than conflicts between two of the model's own choices. */
  readonly wide: Set<Rule>;
}

export function nothingLowered(variableCount: number): Lowered {
  return {
    keys: [],
    pairRules: new Array(variableCount).fill(undefined),
    posted: [],
    dead: new Map(),
    impossible: undefined,
    definitions: [],
    shapes: new Map(),
    wide: new Set(),
  };
}

/** The table of conflicts grows with the square of the choices: 3 MB at this size. */
const MOST_TABULATED = 5000;

/** A model compiled into keys, rules on pairs and primitives. It holds nothing of any one search. */
export class Network {
  /** The model's own choices. */
  readonly choices: ChoiceIndex;
  // These four cover the internal variables too.
  readonly variableCount: number;
  readonly choiceCount: number;
  readonly first: Int32Array;
  readonly variableOf: Int32Array;
  /** Whether any variable is hidden or internal. */
  readonly hasUnseen: boolean;
  readonly keys: KeyIndex;
  readonly pairRules: Lowered["pairRules"];
  readonly hasPairRules: boolean;
  readonly posted: readonly Posted[];
  readonly watches: Watches;
  readonly hasConflictTable: boolean;
  /** 32-bit words in a set of the model's own choices. */
  readonly words: number;
  /** Row c, of `words` words, is the set of the model's own choices that cannot go with c. Filled by `conflictRow`. */
  readonly conflicts: Int32Array;
  private readonly hasRow: Uint8Array;

  constructor(
    readonly model: CheckedModel,
    readonly lowered: Lowered,
    budget: Budget,
  ) {
    const choices = choiceIndex(model);
    const internals = lowered.definitions.length;
    this.choices = choices;
    this.variableCount = choices.variableCount + internals;
    this.choiceCount = choices.count + 2 * internals;
    this.first = extended(choices.first, internals, (at) => choices.count + 2 * at + 2);
    this.variableOf = extended(choices.variableOf, 2 * internals, (at) => choices.variableCount + (at >> 1));
    this.hasUnseen = internals > 0 || choices.isHidden !== undefined;
    this.pairRules = lowered.pairRules;
    this.hasPairRules = lowered.pairRules.some(Boolean);
    this.posted = lowered.posted;
    const primitives = lowered.posted.map(({ primitive }) => primitive);
    this.watches = new Watches(primitives, this.variableCount, budget);
    budget.check();
    this.keys = new KeyIndex(this, lowered.keys, budget);
    this.findOverclaims(budget);
    this.hasConflictTable = choices.count <= MOST_TABULATED;
    this.words = (choices.count + 31) >> 5;
    this.hasRow = new Uint8Array(this.hasConflictTable ? choices.count : 0);
    this.conflicts = new Int32Array(this.hasRow.length * this.words);
  }

  /** Whether a variable is neither hidden nor internal. */
  isVisible(variable: number): boolean {
    return variable < this.choices.variableCount && !this.choices.isHidden?.[variable];
  }

  /** Whether something other than a key reads the variable. */
  isWatched(variable: number): boolean {
    return this.pairRules[variable] !== undefined || this.watches.start[variable + 1] > this.watches.start[variable];
  }

  /** A choice that alone claims a key more often than its quota allows is dead. */
  private findOverclaims(budget: Budget): void {
    const { claimed, start, max, list } = this.keys;
    for (let choice = 0; choice < this.choiceCount; choice++) {
      if ((choice & 0xffff) === 0xffff) budget.check();
      let times = 0;
      for (let at = start[choice]; at < start[choice + 1]; at++) {
        times = times > 0 && claimed[at] === claimed[at - 1] ? times + 1 : 1;
        if (times > max[claimed[at]]) this.lowered.dead.set(choice, list[claimed[at]]);
      }
    }
    this.lowered.impossible ??= this.lowered.keys.find((key) => key.min > key.max);
  }

  /** Calls `visit` for each choice in the set `among` that a rule on pairs forbids beside `choice`. */
  eachIncompatible(choice: number, among: Int32Array | undefined, visit: (other: number, by: PairRule) => void): void {
    const { first, variableOf } = this;
    const rules = this.pairRules[variableOf[choice]];
    if (!rules) return;
    const own = this.choices.pair(choice);
    for (const rule of rules) {
      const { variables, place, compatible } = rule;
      for (let otherPlace = 0; otherPlace < variables.length; otherPlace++) {
        const variable = variables[otherPlace];
        if (variable === own[0]) continue;
        for (let other = first[variable]; other < first[variable + 1]; other++) {
          if (among && (among[other >> 5] & (1 << other)) === 0) continue;
          const theirs = this.choices.pair(other);
          try {
            if (place < otherPlace ? compatible(own, theirs) : compatible(theirs, own)) continue;
          } catch (error) {
            throw blame(error, rule.constraint);
          }
          visit(other, rule);
        }
      }
    }
  }

  /** Where the choice's row starts in `conflicts`. */
  conflictRow(choice: number): number {
    if (!this.hasRow[choice]) this.fillRow(choice);
    return choice * this.words;
  }

  /** The choices in the set `among` that cannot go with this one, from the conflict table. */
  conflicting(choice: number, among?: Int32Array): number[] {
    const row = this.conflictRow(choice);
    const found: number[] = [];
    for (let word = 0; word < this.words; word++) {
      for (let bits = this.conflicts[row + word] & (among ? among[word] : -1); bits !== 0; bits &= bits - 1) {
        found.push((word << 5) | (31 - Math.clz32(bits & -bits)));
      }
    }
    return found;
  }

  private fillRow(choice: number): void {
    const { conflicts } = this;
    const { claimed, start, max, list } = this.keys;
    const { count } = this.choices;
    const row = choice * this.words;
    const add = (other: number): void => {
      if (other !== choice && other < count) conflicts[row + (other >> 5)] |= 1 << other;
    };
    for (let at = start[choice]; at < start[choice + 1]; at++) {
      const { members, start: from, end } = list[claimed[at]];
      if (max[claimed[at]] === 1) for (let member = from; member < end; member++) add(members[member]);
    }
    this.eachIncompatible(choice, undefined, add);
    this.hasRow[choice] = 1;
  }
}

function extended(own: Int32Array, count: number, entry: (at: number) => number): Int32Array {
  if (count === 0) return own;
  const all = new Int32Array(own.length + count);
  all.set(own);
  for (let at = 0; at < count; at++) all[own.length + at] = entry(at);
  return all;
}
