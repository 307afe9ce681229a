import { fewestCandidates, firstVisible } from "../methods/backtrack/branching.js";
import type { Rule } from "../model/rule.js";
import { type Problem, rootState } from "../network/problem.js";
import { Finder } from "../plan/finder.js";
import { invalidInput } from "../support/errors.js";
import { Heap } from "../support/heap.js";
import { seeded } from "../support/random.js";
import { type Forced, replay, shortestRefutation } from "./deduce.js";
import { Grounds } from "./grounds.js";
import { choiceOf, minimalConflict, toDecisions } from "./minimal.js";
import { explainMistake } from "./mistakes.js";
import { joinPhrases, Phrases } from "./phrases.js";
import { Board, PlayerState } from "./reading/board.js";
import { readingOf } from "./reading/reading.js";
import type { Hint } from "./types.js";

/** A hint before it is put into public form. */
interface Step {
  /** A choice to make, or the complement of one to remove. */
  readonly literal: number;
  readonly technique: Hint["technique"];
  readonly reason: string;
  readonly involved: readonly number[];
  readonly rules: readonly Rule[];
  /** The rule whose own sentence may stand for the reason. */
  readonly speaker?: Rule | undefined;
}

/** A finder for an instance that must have a solution; and one that keeps the marks too, if there is any. */
export function solved(
  problem: Problem,
  marks: readonly number[],
): { finder: Finder; solution: Int32Array | undefined } {
  const state = rootState(problem);
  const finder = state && new Finder(state, seeded(0));
  if (finder && state.unset === 0 && marks.length === 0) return { finder, solution: state.chosen.slice() };
  const solution = marks.length > 0 ? finder?.one(toDecisions(marks)) : finder?.oneBelow(toDecisions([]));
  if (finder && (solution || (marks.length > 0 && finder.one(toDecisions([]))))) return { finder, solution };
  throw invalidInput("this instance has no solution");
}

export function* tutor(problem: Problem, marks: number[]): Generator<Hint> {
  yield* new Tutor(problem, marks).path();
}

class Tutor {
  /** What the player knows: it makes no forced choice until a hint has named it. */
  private readonly board: Board;
  private readonly phrases: Phrases;
  private readonly finder: Finder;
  private readonly crossed = new Map<number, Rule | undefined>();
  /** Keys that have had no slack. A variable's is offset to come later: a value with one place left is easier to see. */
  private readonly singles = new Heap();
  /** One that keeps what is `assumed`; and whether it is the one that the reading's own network gives. */
  private solution: Int32Array | undefined;
  private isOwnSolution: boolean;

  constructor(
    private readonly problem: Problem,
    /** The marks, and then the guesses. */
    private assumed: number[],
  ) {
    const { network, budget, givens } = problem;
    ({ finder: this.finder, solution: this.solution } = solved(problem, assumed));
    const reading = readingOf(network, budget, () => givens, this.solution);
    this.isOwnSolution = reading.network === network && this.solution !== undefined;
    this.board = new Board(reading, new PlayerState(reading.network, budget));
    this.phrases = new Phrases(reading.network);
  }

  *path(): Generator<Hint> {
    const { board, problem, finder, phrases } = this;
    const { state } = board;
    while (!this.solution) {
      const marks = this.assumed;
      const alone = marks.find((mark) => !finder.one(toDecisions([mark])));
      const conflict = alone === undefined ? minimalConflict(finder, marks) : [alone];
      const wrong = conflict.pop() as number;
      const { isPlain, ...why } = explainMistake(problem, board.reading, phrases, wrong, conflict, marks);
      const speaker = isPlain && why.rules.length === 1 ? why.rules[0] : undefined;
      yield this.publish({ literal: ~wrong, technique: "mistake", speaker, ...why });
      this.assumed = marks.filter((mark) => mark !== wrong);
      this.solution = finder.one(toDecisions(this.assumed));
    }
    for (const decisions of [problem.givens, toDecisions(this.assumed)]) {
      state.decide(decisions);
      for (const choice of decisions.drop) this.crossed.set(choice, undefined);
    }
    for (;;) {
      board.settle();
      for (const key of state.forcing.subarray(0, state.tail)) {
        this.singles.push(state.keys.list[key].constraint ? key : key + state.keys.requiredEnd);
      }
      state.forget();
      problem.budget.tick(256);
      const step = this.single() ?? this.refutation() ?? this.guess();
      if (!step) return;
      yield this.publish(step);
      if (step.literal >= 0) state.take(step.literal);
      else if (state.drop(~step.literal)) this.crossed.set(~step.literal, step.rules[0]);
    }
  }

  private publish({ literal, technique, reason, involved, rules, speaker }: Step): Hint {
    const { network } = this.problem;
    const { choices, model } = network;
    const step = {
      action: literal < 0 ? ("remove" as const) : ("place" as const),
      choice: choices.pair(choiceOf(literal)),
      involved: involved
        .filter((each) => network.isVisible(choices.variableOf[each]))
        .map((each) => choices.pair(each)),
    };
    const sentence = speaker?.sentence ?? speaker?.source.sentence;
    const own = typeof sentence === "function" ? sentence.call(speaker?.source, step) : sentence;
    // Where givens and marks alone settle a step, it is put down to a rule on its variable.
    const fallback = this.board.reading.ruleOn[step.choice[0]];
    const all = rules.length > 0 || technique === "guess" || !fallback ? rules : [fallback];
    return {
      action: step.action,
      choice: step.choice,
      technique,
      reason: typeof own === "string" && own ? own : reason,
      involved: step.involved,
      constraints: all.map(({ index }) => model.constraints[index].source),
    };
  }

  /** Ends a finding with the rules that it has yet to name. `said` is how it speaks of the first, if it does. */
  private step(
    literal: number,
    technique: Hint["technique"],
    finding: string,
    involved: readonly number[],
    { rules, spoken }: Grounds,
    said = "",
  ): Step {
    const { phrases } = this;
    const [main] = rules;
    const isSaid = main !== undefined && said.includes(phrases.constraint(main));
    const unsaid = [...spoken].filter((rule) => !isSaid || phrases.constraint(rule) !== phrases.constraint(main));
    return {
      literal,
      technique,
      reason: unsaid.length > 0 ? `${finding}, ${isSaid ? "given" : "by"} ${phrases.rules(unsaid)}` : finding,
      involved,
      rules: [...rules],
      speaker: technique !== "trial" && spoken.size === 1 ? main : undefined,
    };
  }

  /** How a sentence about a key speaks of its rule. */
  private subject(key: number): string {
    const { constraint, label } = this.board.state.keys.list[key];
    return !constraint ? "" : label === undefined ? this.phrases.constraint(constraint) : this.phrases.key(key);
  }

  private single(): Step | undefined {
    const { board, singles, phrases } = this;
    const { state } = board;
    const grounds = new Grounds(board, this.crossed);
    for (; singles.size > 0; singles.pop()) {
      const key = singles.peek() % state.keys.requiredEnd;
      if (state.slack[key] !== 0) continue;
      const candidates = state.candidates(key);
      const [choice] = candidates;
      if (board.isBlank(choice) || board.isUnseen(choice)) {
        state.take(choice);
        continue;
      }
      grounds.addKey(key, true);
      const others = [...state.keys.members(key)].filter((other) => other !== choice);
      return this.step(choice, "single", phrases.single(state, key, candidates), others, grounds, this.subject(key));
    }
    const choice = board.nextNeeded();
    if (choice < 0) return undefined;
    const involved = this.addForced(grounds, { choice, by: board.forcedBy });
    return this.step(choice, "single", phrases.last(choice), involved, grounds);
  }

  private addForced(grounds: Grounds, { choice, by }: Forced): number[] {
    const { state } = this.board;
    const variable = state.network.variableOf[choice];
    if (by < 0 && state.size(variable) > 1) {
      return grounds.addPart(~by, (other) => other !== choice && state.isLive(other), variable);
    }
    grounds.addKey(by < 0 ? state.keys.ofVariable[variable] : by, false);
    return [];
  }

  private refutation(): Step | undefined {
    const { board, phrases } = this;
    const { state } = board;
    const { keys, network } = state;
    const refutation = shortestRefutation(board);
    if (!refutation) return undefined;
    const { choice, steps, part } = refutation;
    const variable = network.variableOf[choice];
    const [grounds, chain] = [new Grounds(board, this.crossed), new Grounds(board, this.crossed)];
    let involved: number[];
    let key = -1;
    if (part === undefined) {
      replay(board, refutation, (step) => this.addForced(chain, step));
      key = board.broken < 0 ? state.failedKey : -1;
      if (key >= 0) grounds.addKey(key, true);
      involved = key < 0 ? grounds.addPart(board.broken, board.isLive) : [];
    } else {
      const alone = (other: number): boolean =>
        network.variableOf[other] === variable ? other === choice : state.isLive(other);
      involved = grounds.addPart(part, alone, variable);
    }
    const [main] = grounds.rules;
    const failure = phrases.hasName(key) ? phrases.failure(state) : `break ${phrases.rules([main])}`;
    if (part === undefined) board.undo();
    for (const rule of chain.rules) grounds.add(rule, chain.spoken.has(rule));

    const forced = steps.map((step) => step.choice);
    const forces =
      forced.length > 0 ? `force ${joinPhrases(forced.map((each) => phrases.choice(each)))}, which would ` : "";
    // Refuting "nothing here" beside one other value, or one of a variable's two values, is a reason to place the other.
    const rest = state.candidates(keys.ofVariable[variable]).filter((each) => each !== choice);
    const isBlank = board.isBlank(choice);
    const places =
      rest.length === 1 && (isBlank || (network.choices.values[variable].length === 2 && !board.isBlank(rest[0])));
    const subject = places && isBlank ? `doing without ${phrases.choice(rest[0])}` : phrases.choice(choice);
    return this.step(
      places ? rest[0] : ~choice,
      forced.length > 0 ? "trial" : "confinement",
      `${subject} would ${forces}${failure}`,
      key < 0
        ? [...new Set([...forced, ...involved])].filter((each) => each !== choice)
        : [...forced, ...state.candidates(key)],
      grounds,
      key < 0 ? failure : this.subject(key),
    );
  }

  private guess(): Step | undefined {
    const { board, phrases } = this;
    const { state } = board;
    const first = firstVisible(state, 0);
    if (first === state.keys.requiredEnd) return undefined;
    const candidates = state.candidates(fewestCandidates(state, first));
    const choice = this.pick(candidates);
    const others = candidates.filter((each) => each !== choice);
    const isAgainst = board.isBlank(choice);
    const literal = isAgainst ? ~others[0] : choice;
    const reason = `nothing follows by logic, so guess ${isAgainst ? "against " : ""}${phrases.choice(choiceOf(literal))}`;
    this.assumed.push(literal);
    return { literal, technique: "guess", reason, involved: isAgainst ? [] : others, rules: [] };
  }

  /**
   * A candidate that some solution makes. Which solution a search finds depends on how the rules are spelled, so it is
   * the reading that is searched; or, since that cannot be done with parts, the first candidate that will do is taken.
   */
  private pick(candidates: readonly number[]): number {
    const { network, parts } = this.board.reading;
    if (parts.length === 0 && !this.isOwnSolution) {
      this.solution = solved({ ...this.problem, network }, this.assumed).solution;
      this.isOwnSolution = true;
    }
    return candidates.find((choice) => {
      if (this.solution?.[network.variableOf[choice]] === choice) return true;
      const other = parts.length > 0 && this.finder.one(toDecisions([...this.assumed, choice]));
      if (other) this.solution = other;
      return other;
    }) as number;
  }
}
