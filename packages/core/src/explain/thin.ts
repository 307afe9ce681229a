import { TRUE } from "../constraints/literals.js";
import type { State } from "../engine/state.js";
import type { Decisions } from "../model/givens.js";
import type { Condition, Constraint, Model } from "../model/types.js";
import { rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import type { Budget } from "../support/budget.js";
import { invalidInput, show } from "../support/errors.js";
import { seeded } from "../support/random.js";
import { gradeState } from "./grade.js";
import { type Clues, isSolved, sweep } from "./sweep.js";
import { type Switch, switchboard } from "./switchboard.js";
import type { Difficulty } from "./types.js";

/**
 * By clue, whether it stays once each in turn has gone that the puzzle can do without. Undefined if all of them
 * together leave several solutions, or a puzzle harder than `most`.
 */
export function thin(
  model: Model,
  solution: readonly number[],
  clues: readonly Condition[],
  most: Difficulty | undefined,
  budget: Budget,
): boolean[] | undefined {
  const { problem, switches } = switchboard(model, clues, budget);
  const { choices } = problem.network;
  const limit = most === "expert" ? undefined : most;
  const state = rootState(problem);
  const finder = state && new Finder(state, seeded(0), true);
  const isWhole = solution?.length === model.domains.length;
  const chosen = Int32Array.from(isWhole ? solution : [], (value, variable) => choices.find(variable, value));
  const visible = [...choices.visible(chosen)];
  const completion = (count: number): Int32Array | undefined =>
    finder?.one({ take: [...visible, ...switches.slice(0, count).map(({ on }) => on)], drop: [] });
  const isInDomains = isWhole && !visible.includes(-1);
  const known = isInDomains && completion(clues.length);
  if (finder && known) return new Thinner(finder, switches, known, limit).run();
  if (!isInDomains || !completion(0)) throw invalidInput(`thinClues needs a solution, but got ${show(solution)}`);
  const index = clues.findIndex((_clue, at) => !completion(at + 1));
  const name = Array.isArray(clues[index]) ? show(clues[index]) : (clues[index] as Constraint).name;
  throw invalidInput(`the solution breaks clue ${index}${name ? ` (${name})` : ""}`);
}

class Thinner implements Clues {
  readonly kept: boolean[];
  private readonly state: State;
  /** By clue: whether a second solution is known without it. That stays so as others go. */
  private readonly isVital: boolean[];
  /** By clue: how many ranges had gone when it was last tried. Until another goes, the answer is the same. */
  private readonly triedAt: number[] = [];
  private gone = 0;

  constructor(
    private readonly finder: Finder,
    private readonly switches: readonly Switch[],
    private readonly solution: Int32Array,
    private readonly limit: Difficulty | undefined,
  ) {
    this.state = finder.state;
    this.kept = switches.map(() => true);
    this.isVital = switches.map(() => false);
  }

  run(): boolean[] | undefined {
    const { state, limit, kept } = this;
    const all = this.decisions(0, kept.length);
    state.enter(all);
    const isFit = limit ? gradeState(state, limit) : isSolved(state) || !this.finder.rivalBelow(all, this.solution);
    state.pop();
    if (!isFit) return undefined;
    // With a clue less, a trial can be shorter, or the rules on some hidden variables few enough to be read exactly.
    // A clue that was needed may then be spare.
    const repeats = limit === "hard" || (limit && this.switches.some(({ readsHidden }) => readsHidden));
    let before: number;
    do {
      before = this.gone;
      sweep(state, this);
    } while (repeats && this.gone > before);
    return kept;
  }

  decisions(from: number, to: number, isOut = false): Decisions {
    const take: number[] = [];
    for (let clue = from; clue < to; clue++) {
      const choice = this.kept[clue] && !isOut ? this.switches[clue].on : this.switches[clue].off;
      if (choice !== undefined) take.push(choice);
    }
    return { take, drop: [] };
  }

  canSpare(from: number, to: number): boolean {
    const { state, limit, isVital } = this;
    const isOne = to - from === 1;
    if (isOne ? isVital[from] || this.triedAt[from] === this.gone : !isSolved(state)) return false;
    if (isOne) this.triedAt[from] = this.gone;
    state.enter(this.decisions(from, to, true));
    if (isOne) isVital[from] = this.hasRival(from);
    const isSpare = !isVital[from] && (!limit || gradeState(state, limit) !== undefined);
    state.pop();
    if (isSpare) this.gone++;
    return isSpare;
  }

  /** With the clue there is one solution, so any other breaks it. */
  private hasRival(clue: number): boolean {
    const { state, finder } = this;
    const { holds, readsHidden } = this.switches[clue];
    if (holds === TRUE || !state.isOpen(holds)) return false;
    const take = [...this.decisions(0, clue).take, ...this.decisions(clue + 1, this.kept.length).take];
    const others = { take, drop: [holds] };
    const found =
      state.enter({ take: [], drop: [holds] }) &&
      (readsHidden ? finder.rivalBelow(others, this.solution) : finder.oneBelow(others));
    state.pop();
    return !!found;
  }
}
