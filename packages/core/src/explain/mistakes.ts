import type { Rule } from "../model/rule.js";
import type { Problem } from "../network/problem.js";
import { minimalRules } from "./culprits.js";
import { choiceOf, shrink, toDecisions, toLiterals } from "./minimal.js";
import { joinPhrases, type Phrases } from "./phrases.js";
import { Board, PlayerState } from "./reading/board.js";
import type { Reading } from "./reading/reading.js";

/** A mistake that no singles show may rest on most of the rules, and nobody would wait to hear which are spare. */
const MOST_SEARCHES = 48;

/**
 * Why no solution keeps the literal `wrong` beside the givens and `others`, which are among the `marks`. `isPlain` if
 * it breaks a rule outright.
 */
export function explainMistake(
  { network, givens, budget }: Problem,
  reading: Reading,
  phrases: Phrases,
  wrong: number,
  others: readonly number[],
  marks: readonly number[],
): { reason: string; involved: number[]; rules: Rule[]; isPlain: boolean } {
  const board = new Board(reading, new PlayerState(reading.network, budget));
  const { state } = board;
  const holds = (forces: boolean) => (some: readonly number[]) => {
    state.push();
    state.decide(toDecisions([...some, wrong]));
    let isHolding = board.holds();
    for (let next = 0; forces && isHolding && next >= 0; isHolding = board.holds()) {
      next = board.nextForced();
      if (next >= 0) state.take(next);
    }
    board.undo();
    return isHolding;
  };
  board.settle();
  board.heeded = reading.parts.length;
  const clues = toLiterals(givens);
  const known = [...clues, ...others];
  // A mark may clash outright with a right one, though it takes longer to see that it is the wrong one of the two.
  const rest = [...new Set([...known, ...marks])].filter((literal) => literal !== wrong);
  const all = compatible(board, rest);
  const isPlain = !holds(false)(all);
  const isShallow = isPlain || !holds(true)(known);
  const facts = isShallow ? shrink([], isPlain ? all : known, true, holds(!isPlain)) : known;
  const rules = minimalRules(network, reading.rules, [wrong, ...facts], budget, { mostSearches: MOST_SEARCHES });

  const shown = (isShallow ? facts : others).filter((each) => network.isVisible(network.variableOf[choiceOf(each)]));
  const isClue = new Set(clues);
  const listed = (lead: string, areClues: boolean): string[] => {
    const { take, drop } = toDecisions(shown.filter((literal) => isClue.has(literal) === areClues));
    const made = joinPhrases(take.map((choice) => phrases.choice(choice)));
    const out = joinPhrases(drop.map((choice) => phrases.ruledOut(choice)));
    return made || out ? [`${lead} ${[made, out && `that ${out}`].filter(Boolean).join(", and ")}`] : [];
  };
  const verb = isPlain && rules.length === 1 ? "breaks" : "leaves no way to keep";
  const effect = rules.length > 0 ? `${verb} ${phrases.rules(rules)}` : "is impossible";
  const context = [...listed("given", true), ...listed("as you have marked", false)];
  const finding = `${wrong < 0 ? "every" : "no"} solution has ${phrases.choice(choiceOf(wrong))}`;
  const reason = `${others.length > 0 ? "with your other marks, " : ""}${finding}: ${wrong < 0 ? "ruling it out" : "it"} ${[effect, ...context].join(", ")}`;
  return { reason, involved: shown.map(choiceOf), rules, isPlain };
}

/** Those of the literals that break no rule outright beside the ones before them. A clash among them is another mistake. */
function compatible(board: Board, literals: readonly number[]): number[] {
  const holds = (some: readonly number[]): boolean => {
    board.state.push();
    board.state.decide(toDecisions(some));
    const isHolding = board.holds();
    board.undo();
    return isHolding;
  };
  const extend = (kept: number[], more: readonly number[]): number[] => {
    if (holds([...kept, ...more])) return [...kept, ...more];
    const half = more.length >> 1;
    return half === 0 ? kept : extend(extend(kept, more.slice(0, half)), more.slice(half));
  };
  return extend([], literals);
}
