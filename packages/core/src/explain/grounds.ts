import type { Cause } from "../engine/network.js";
import type { View } from "../engine/primitive.js";
import type { Rule } from "../model/rule.js";
import { minimalRules } from "./culprits.js";
import { shrink } from "./minimal.js";
import type { Board } from "./reading/board.js";

/** The choices that the player was told are out, each with the rule of the hint that said so, if a hint did. */
export type Crossed = ReadonlyMap<number, Rule | undefined>;

/** Gathers the rules that one hint rests on, from the board as it stands at each point of the argument. */
export class Grounds {
  /** All of them, the one that the hint is about first. */
  readonly rules = new Set<Rule>();
  /** Those that its sentence should name. The rest only keep equal values apart, which goes without saying. */
  readonly spoken = new Set<Rule>();

  constructor(
    private readonly board: Board,
    private readonly crossed: Crossed,
  ) {}

  add(rule: Rule | undefined, isSpoken = true): void {
    if (rule) this.rules.add(rule);
    if (rule && isSpoken) this.spoken.add(rule);
  }

  /** A key has too few candidates, or none to spare. `isMain` if the hint is about that. */
  addKey(key: number, isMain: boolean): void {
    const { state } = this.board;
    const { constraint, label } = state.keys.list[key];
    this.add(constraint, isMain || label === undefined);
    const isLast = isMain && !constraint;
    const gone = [...state.keys.members(key)].filter((choice) => !state.isLive(choice));
    this.addRemovals(gone, isLast);
    if (this.rules.size === 0 && isMain) for (const choice of gone) this.add(this.crossed.get(choice));
  }

  /**
   * A part has no solution in view, which may be narrower than the board for one variable. Returns what the player
   * knows that it takes to see so: placements, and the candidates of variables that have few.
   */
  addPart(index: number, view: View, subject = -1): number[] {
    const { state, reading } = this.board;
    const { first, variableOf } = state.network;
    const { rules, scope, beside } = reading.parts[index];
    const oracle = this.board.oracle(index);
    const choicesOf = (variable: number): number[] =>
      Array.from({ length: first[variable + 1] - first[variable] }, (_, at) => first[variable] + at);
    const narrowed = scope.filter((variable) => variable !== subject && !choicesOf(variable).every(view));
    // The latest suspects are dropped first, and placements make the plainer reason.
    narrowed.sort((a, b) => +state.isSet(b) - +state.isSet(a));
    const needed = shrink([], narrowed, true, (some) => {
      const known = new Set([subject, ...some]);
      return oracle.allows((choice) => !known.has(variableOf[choice]) || view(choice));
    });
    const absent = [subject, ...needed]
      .flatMap((variable) => (variable < 0 ? [] : choicesOf(variable)))
      .filter((choice) => !view(choice));
    const all = [...rules, ...beside.map(([rule]) => rule)];
    const literals = absent.map((choice) => ~choice);
    const used =
      rules.length > 1 ? minimalRules(state.network, all, literals, state.budget, { mostSearches: 64 }) : all;
    for (const rule of used) this.add(rule, rules.includes(rule));
    this.addRemovals(
      absent.filter((choice) => !state.isLive(choice)),
      false,
    );
    return needed.flatMap(choicesOf).filter(view);
  }

  /** Adds rules that evidently exclude these choices: first those that nothing can stand in for, so that there are few. */
  private addRemovals(choices: readonly number[], isSpoken: boolean): void {
    const all = choices.map((choice) => this.causesOf(choice)).filter(({ length }) => length > 0);
    for (const causes of all.sort((a, b) => a.length - b.length)) {
      const { constraint, label } = causes.find((cause) => this.rules.has(cause.constraint as Rule)) ?? causes[0];
      this.add(constraint, isSpoken || label === undefined);
    }
  }

  /** All that evidently excludes a choice; nothing if the player has been told that it is out. */
  private causesOf(choice: number): (Cause & { readonly label?: unknown })[] {
    const { state } = this.board;
    const { network, keys } = state;
    const variable = network.variableOf[choice];
    if (this.crossed.has(choice) || (state.isSet(variable) && !this.board.isIdle(state.taken[variable]))) return [];
    const dead = network.lowered.dead.get(choice);
    if (dead) return [dead];
    const isTaken = (other: number): boolean =>
      state.taken[network.variableOf[other]] === other && state.isSet(network.variableOf[other]);
    const causes: Cause[] = [];
    for (let at = keys.start[choice]; at < keys.start[choice + 1]; at++) {
      const key = keys.list[keys.claimed[at]];
      if (!key.constraint) continue;
      let room = keys.max[keys.claimed[at]];
      for (let member = key.start; member < key.end && room > 0; member++) if (isTaken(key.members[member])) room--;
      if (room <= 0) causes.push(key);
    }
    network.eachIncompatible(choice, state.live, (other, by) => isTaken(other) && causes.push(by));
    return causes;
  }
}
