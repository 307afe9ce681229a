import { checkPropagator } from "../constraints/check.js";
import { requireReadsChoices } from "../constraints/pairwise.js";
import { type Structure, structureOf } from "../constraints/structure.js";
import { sumPropagator, termsOf } from "../constraints/sum.js";
import { tablePropagator } from "../constraints/table.js";
import { type ChoiceIndex, choiceIndex } from "../model/choices.js";
import type { CheckedModel } from "../model/define.js";
import { blame, nameConstraint, type Rule } from "../model/rule.js";
import type { Choice } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { ClaimTable, type CompiledKey } from "../network/claim-table.js";
import { surveyClaims } from "../network/survey.js";
import type { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";
import { KeyIndex } from "./keys.js";
import type { PropagatorQueue } from "./queue.js";

/** A constraint, as seen from one of its variables, that is decided by pairs of choices. */
export interface PairRule {
  readonly constraint: Rule;
  readonly variables: readonly number[];
  /** Where in `variables` the variable that holds this rule stands. */
  readonly place: number;
  readonly compatible: (earlier: Choice, later: Choice) => boolean;
}

export interface Propagator {
  readonly constraint: Rule;
  /** The variables that a user's `propagate` may touch; absent for the engine's own. */
  readonly scope: ReadonlySet<number> | undefined;
  readonly run: (domains: PropagatorQueue) => void;
}

/** The table of conflicts grows with the square of the choices: 3 MB at this size. */
const MOST_TABULATED = 5000;

/** A model compiled into keys, rules on pairs and propagators. It holds nothing of any one search. */
export class Network {
  readonly choices: ChoiceIndex;
  readonly keys: KeyIndex;
  /** By variable, where it has any. */
  readonly pairRules: (PairRule[] | undefined)[];
  readonly propagators: Propagator[] = [];
  /** By variable: the propagators that read it. */
  readonly watchers: (number[] | undefined)[];
  /** Choices that one constraint rules out whatever else is chosen. */
  readonly dead = new Map<number, Rule | undefined>();
  /** A constraint that nothing satisfies. */
  impossible: Rule | undefined;
  /** Constraints whose meaning is not all in keys, dead choices and conflicts between two choices. */
  readonly wide: Rule[] = [];
  /** 32-bit words in a set of choices. */
  readonly words: number;
  readonly hasConflictTable: boolean;
  /** Row c, of `words` words, is the set of choices that cannot go with c. Filled by `conflictRow`. */
  readonly conflicts: Int32Array;
  private readonly hasRow: Uint8Array;

  constructor(
    readonly model: CheckedModel,
    budget: Budget,
  ) {
    const choices = choiceIndex(model);
    this.choices = choices;
    this.hasConflictTable = choices.count <= MOST_TABULATED;
    this.pairRules = choices.values.map(() => undefined);
    this.watchers = choices.values.map(() => undefined);
    const claimTable = new ClaimTable(choices, budget, () => surveyClaims(model.constraints, choices, budget));
    const keys = model.constraints.flatMap((constraint, index): CompiledKey[] => {
      budget.tick();
      const structure = structureOf(constraint);
      if (constraint.propagate)
        this.addPropagator(constraint, (domains) => constraint.propagate?.call(constraint.source, domains), true);
      try {
        if (structure?.kind === "claims") {
          return claimTable.compile(constraint, structure, () => nameConstraint(constraint, index));
        }
        if (structure?.kind !== "pairwise") this.addChecked(constraint, structure, budget);
        else {
          const [a, b] = constraint.variables.slice(0, 2).map((each): Choice => [each, choices.values[each][0]]);
          if (structure.raw && a?.[1] !== undefined && b?.[1] !== undefined) requireReadsChoices(structure.raw, a, b);
          this.addPairs(constraint, constraint.variables, structure.compatible);
        }
      } catch (error) {
        throw blame(error, constraint);
      }
      return [];
    });
    const isWatched = (variable: number): boolean => !!(this.pairRules[variable] ?? this.watchers[variable]);
    this.keys = new KeyIndex(choices, keys, model.variableOrder ?? [], isWatched);
    this.findOverclaims();
    this.words = (choices.count + 31) >> 5;
    this.hasRow = new Uint8Array(this.hasConflictTable ? choices.count : 0);
    this.conflicts = new Int32Array(this.hasRow.length * this.words);
  }

  private addChecked(constraint: Rule, structure: Structure | undefined, budget: Budget): void {
    const { variables } = constraint;
    const { values } = this.choices;
    const scope = [...new Set(variables)];
    const allows = ([variable, value]: Choice, other: Choice): boolean =>
      passes(
        constraint,
        variables.map((each) => (each === variable ? value : other[1])),
      );
    if (scope.length === 0) {
      if (!passes(constraint, [])) this.impossible = constraint;
    } else if (scope.length === 1) {
      this.restrict(constraint, scope[0], (choice) => {
        budget.tick();
        return allows(choice, choice);
      });
    } else {
      // As pairs, a sum or a table of two variables suits the kernel. Too large for that, its propagator does better.
      const isPair = scope.length === 2 && (this.hasConflictTable || !structure);
      if (isPair) this.addPairs(constraint, scope, allows);
      else this.wide.push(constraint);
      const terms = structure?.kind === "sum" && termsOf(variables, structure, values);
      if (terms) this.addPropagator(constraint, sumPropagator(terms, structure));
      else if (structure?.kind === "table")
        this.addPropagator(constraint, tablePropagator(variables, structure.rows, values));
      else if (!isPair) this.addPropagator(constraint, checkPropagator(constraint));
    }
  }

  private addPairs(constraint: Rule, variables: readonly number[], compatible: PairRule["compatible"]): void {
    const seen = new Set<number>();
    variables.forEach((variable, place) => {
      if (seen.has(variable)) this.restrict(constraint, variable, (choice) => compatible(choice, choice));
      seen.add(variable);
      this.pairRules[variable] ??= [];
      this.pairRules[variable].push({ constraint, variables, place, compatible });
    });
  }

  private addPropagator(constraint: Rule, run: Propagator["run"], isForeign = false): void {
    const scope = new Set(constraint.variables);
    for (const variable of scope) {
      this.watchers[variable] ??= [];
      this.watchers[variable].push(this.propagators.length);
    }
    this.propagators.push({ constraint, scope: isForeign ? scope : undefined, run });
  }

  private restrict(constraint: Rule, variable: number, allows: (choice: Choice) => boolean): void {
    const { first } = this.choices;
    for (let choice = first[variable]; choice < first[variable + 1]; choice++) {
      if (!allows(this.choices.pair(choice))) this.dead.set(choice, constraint);
    }
  }

  /** A choice that alone claims a key more often than its quota allows is dead. */
  private findOverclaims(): void {
    const { claimed, start, max, list } = this.keys;
    for (let choice = 0; choice < this.choices.count; choice++) {
      let times = 0;
      for (let at = start[choice]; at < start[choice + 1]; at++) {
        times = times > 0 && claimed[at] === claimed[at - 1] ? times + 1 : 1;
        if (times > max[claimed[at]]) this.dead.set(choice, list[claimed[at]].constraint);
      }
    }
    this.impossible ??= list.find((key) => key.min > key.max)?.constraint;
  }

  /** Calls `visit` for each choice in the set `among` that a rule on pairs forbids beside `choice`. */
  eachIncompatible(choice: number, among: Int32Array | undefined, visit: (other: number, by: Rule) => void): void {
    const { first, variableOf } = this.choices;
    const rules = this.pairRules[variableOf[choice]];
    if (!rules) return;
    const own = this.choices.pair(choice);
    for (const { constraint, variables, place, compatible } of rules) {
      variables.forEach((variable, otherPlace) => {
        if (variable === own[0]) return;
        for (let other = first[variable]; other < first[variable + 1]; other++) {
          if (among && !has(among, other)) continue;
          const theirs = this.choices.pair(other);
          try {
            if (place < otherPlace ? compatible(own, theirs) : compatible(theirs, own)) continue;
          } catch (error) {
            throw blame(error, constraint);
          }
          visit(other, constraint);
        }
      });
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
    const row = choice * this.words;
    const add = (other: number): void => {
      if (other !== choice) conflicts[row + (other >> 5)] |= 1 << other;
    };
    for (let at = start[choice]; at < start[choice + 1]; at++) {
      const { members, start: from, end } = list[claimed[at]];
      if (max[claimed[at]] === 1) for (let member = from; member < end; member++) add(members[member]);
    }
    this.eachIncompatible(choice, undefined, add);
    this.hasRow[choice] = 1;
  }
}

function has(set: Int32Array, choice: number): boolean {
  return (set[choice >> 5] & (1 << choice)) !== 0;
}

export const compile = /* @__PURE__ */ memoised((model: CheckedModel, budget: Budget) => new Network(model, budget));
