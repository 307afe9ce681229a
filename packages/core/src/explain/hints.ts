import { State } from "../engine/state.js";
import { fewestCandidates, firstVisible } from "../methods/backtrack/branching.js";
import { resolveGivens } from "../model/givens.js";
import type { SearchOptions } from "../model/options.js";
import { readOptions } from "../model/read-options.js";
import type { Givens, Model } from "../model/types.js";
import { type Problem, prepare, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import { invalidInput, show } from "../support/errors.js";
import { Heap } from "../support/heap.js";
import { seeded } from "../support/random.js";
import { eliminate, gradeState, isBlank, isVisible, type Refutation, replay, shortestRefutation } from "./deduce.js";
import { minimalConflict, toDecisions, toLiterals } from "./minimal.js";
import { joinPhrases, Phrases } from "./phrases.js";
import type { Difficulty, Hint } from "./types.js";

/**
 * The way to a solution, one simplest sound step at a time. Take the first for a hint. `marks` are a player's own
 * placements and crossings-out: those that no solution keeps come first, as mistakes, and the rest are built on.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` if the givens have no solution, or name a choice that the model lacks.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, hints, named, range } from "@puzzle-kit/core";
 *
 * const model = defineModel({
 *   domains: [range(3), range(2), range(2)],
 *   constraints: [named("the row", allDifferent(range(3)))],
 *   names: ["a", "b", "c"],
 * });
 * const [first] = hints(model);
 * console.log(first.reason); // the 2 in the row can only go in a
 * ```
 */
export function hints(
  model: Model,
  options?: (SearchOptions & { readonly marks?: Givens | undefined }) | undefined,
): IterableIterator<Hint> {
  const settings = readOptions(options, "hints", "givens marks seed");
  const problem = prepare(model, settings);
  const { choices } = problem.network;
  const { take, drop } = resolveGivens(choices, settings.marks, "marks");
  const hidden = [...take, ...drop].find((choice) => choices.isHidden?.[choices.variableOf[choice]]);
  if (hidden !== undefined) throw invalidInput(`the mark ${show(choices.pair(hidden))} is on a hidden variable`);
  const marks = toLiterals({ take, drop });
  return problem.budget.metered(new Tutor(problem).path(marks));
}

/**
 * The hardest step that {@link hints} needs. An instance with several solutions needs a guess, so it is `expert`.
 *
 * @throws {@link PuzzleKitError} `INVALID_INPUT` if the givens have no solution, or name a choice that the model lacks.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { allDifferent, defineModel, grade, range } from "@puzzle-kit/core";
 *
 * const stairs = defineModel({ domains: [range(1), range(2), range(3)], constraints: [allDifferent(range(3))] });
 * console.log(grade(stairs)); // easy
 * ```
 */
export function grade(model: Model, options?: SearchOptions | undefined): Difficulty {
  return gradeProblem(prepare(model, readOptions(options, "grade", "givens order seed difficulty")));
}

export function gradeProblem(problem: Problem): Difficulty {
  return gradeState(solvableRoot(problem).state) as Difficulty;
}

function solvableRoot(problem: Problem): Finder {
  const state = rootState(problem, false);
  const finder = state && new Finder(state, seeded(0));
  if (finder?.one(toDecisions([]))) return finder;
  throw invalidInput("this instance has no solution");
}

/** A hint before it is put into public form. A choice to remove is given as its complement. */
type Step = [literal: number, technique: Hint["technique"], reason: string, involved: readonly number[]];

class Tutor {
  /** What the player knows: it makes no forced choice until a hint has named it. */
  private readonly state: State;
  private readonly phrases: Phrases;
  /** Keys that have had no slack. A variable's is offset to come later: a value with one place left is easier to see. */
  private readonly singles = new Heap();

  constructor(private readonly problem: Problem) {
    this.state = new State(problem.network, problem.budget);
    this.phrases = new Phrases(problem.network);
  }

  *path(allMarks: number[]): Generator<Hint> {
    const { state, problem } = this;
    const root = solvableRoot(problem);
    let marks = allMarks;
    let solution = root.one(toDecisions(marks));
    while (!solution) {
      const alone = marks.find((mark) => !root.one(toDecisions([mark])));
      const conflict = alone === undefined ? minimalConflict(root, marks) : [alone];
      const wrong = conflict.pop() as number;
      yield this.publish(this.mistake(wrong, conflict));
      marks = marks.filter((mark) => mark !== wrong);
      solution = root.one(toDecisions(marks));
    }
    state.open(false);
    state.decide(problem.givens);
    for (let literals = marks; ; ) {
      state.decide(toDecisions(literals));
      eliminate(state);
      for (const key of state.forcing.subarray(0, state.tail)) {
        this.singles.push(state.keys.list[key].constraint ? key : key + state.keys.requiredEnd);
      }
      state.forget();
      problem.budget.tick(256);
      const step = this.single() ?? this.refutation() ?? this.guess(solution);
      if (!step) return;
      yield this.publish(step);
      literals = [step[0]];
    }
  }

  private publish([literal, technique, reason, involved]: Step): Hint {
    const { choices } = this.problem.network;
    return {
      action: literal < 0 ? "remove" : "place",
      choice: choices.pair(literal < 0 ? ~literal : literal),
      technique,
      reason,
      involved: involved.filter((choice) => isVisible(this.state, choice)).map((choice) => choices.pair(choice)),
    };
  }

  private mistake(wrong: number, others: number[]): Step {
    const choiceOf = (literal: number): number => (literal < 0 ? ~literal : literal);
    const finding = `${wrong < 0 ? "every" : "no"} solution has ${this.phrases.choice(choiceOf(wrong))}`;
    return [~wrong, "mistake", others.length > 0 ? `with your other marks, ${finding}` : finding, others.map(choiceOf)];
  }

  private single(): Step | undefined {
    const { state, singles } = this;
    for (; singles.size > 0; singles.pop()) {
      const key = singles.peek() % state.keys.requiredEnd;
      if (state.slack[key] !== 0) continue;
      const candidates = state.candidates(key);
      if (isBlank(state, candidates[0])) state.take(candidates[0]);
      else {
        const others = [...state.keys.members(key)].filter((choice) => choice !== candidates[0]);
        return [candidates[0], "single", this.phrases.single(state, key, candidates), others];
      }
    }
    return undefined;
  }

  private refutation(): Step | undefined {
    const { state, phrases } = this;
    const refutation = shortestRefutation(state);
    if (!refutation) return undefined;
    const { choice, steps } = refutation;
    const [failure, starved] = this.outcome(refutation);
    const forced = steps.map((step) => step.choice);
    const chain =
      forced.length > 0 ? `force ${joinPhrases(forced.map((each) => phrases.choice(each)))}, which would ` : "";
    // Refuting "nothing here" beside one other value is a reason to place that value.
    const rest = state
      .candidates(state.keys.ofVariable[state.network.choices.variableOf[choice]])
      .filter((each) => each !== choice);
    const places = isBlank(state, choice) && rest.length === 1;
    const reason = `${places ? `doing without ${phrases.choice(rest[0])}` : phrases.choice(choice)} would ${chain}${failure}`;
    return [places ? rest[0] : ~choice, forced.length > 0 ? "trial" : "confinement", reason, [...forced, ...starved]];
  }

  /** What a refutation runs into, and the choices that it leaves no room for. */
  private outcome(refutation: Refutation): [string, number[]] {
    const { state } = this;
    replay(state, refutation);
    const failure = this.phrases.failure(state);
    const key = state.failedKey;
    state.pop();
    return [failure, key < 0 ? [] : state.candidates(key)];
  }

  private guess(solution: Int32Array): Step | undefined {
    const { state } = this;
    const first = firstVisible(state, 0);
    if (first === state.keys.requiredEnd) return undefined;
    const candidates = state.candidates(fewestCandidates(state, first));
    const { variableOf } = state.network.choices;
    const choice = candidates.find((each) => solution[variableOf[each]] === each) as number;
    const others = candidates.filter((each) => each !== choice);
    if (isBlank(state, choice)) {
      return [~others[0], "guess", `nothing follows by logic, so guess against ${this.phrases.choice(others[0])}`, []];
    }
    return [choice, "guess", `nothing follows by logic, so guess ${this.phrases.choice(choice)}`, others];
  }
}
