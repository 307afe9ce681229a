// Forces learning on small models, and holds its answers and its clauses to a list of all their solutions.
import { checkUniqueness, defineModel, findContradiction, findSolution, hints, optimize } from "@puzzle-kit/core";
import { afterEach, expect } from "vitest";
import { State } from "../src/engine/state.js";
import { TUNING } from "../src/methods/learning/tuning.js";
import { Budget } from "../src/support/budget.js";
import { visibleOf } from "./support.js";

const USUAL = { ...TUNING };
const TINY = { restartUnit: 1, firstReduction: 2, reductionGrowth: 0 };
const ALONE = { plainFailures: 0, plainFailuresWithPrimitives: 0, learningShare: 1 };

export const TUNINGS = {
  tiny: { ...ALONE, ...TINY },
  occasional: { ...ALONE, smallestOccasional: 0, restartUnit: 4, firstReduction: 4 },
  alternating: {
    ...TINY,
    plainFailures: 1,
    plainFailuresWithPrimitives: 1,
    firstConflicts: 1,
    conflictsPerFailure: 1,
    firstWork: 1,
  },
  stepwise: { ...ALONE, longestJump: -1 },
  steady: ALONE,
};

export const tune = (changes) => Object.assign(TUNING, USUAL, changes);
export const tuneAtRandom = (random) => tune([...Object.values(TUNINGS), { learningShare: 0 }][random(6)]);

/** What learning has done in this test. Clauses are deleted only at a restart. */
export const seen = { conflicts: 0, deletions: 0 };
afterEach(() => {
  tune({});
  Object.assign(seen, { conflicts: 0, deletions: 0 });
});

export const keeps =
  ({ required = [], forbidden = [] } = {}) =>
  (solution) =>
    required.every(([variable, value]) => solution[variable] === value) &&
    forbidden.every(([variable, value]) => solution[variable] !== value);

/** Whether a solution makes a choice, which may be of an internal variable. */
function maker(network, solution) {
  const take = solution.map((value, variable) => network.choices.find(variable, value));
  let state: State | undefined;
  return (choice) => {
    const variable = network.variableOf[choice];
    if (variable < take.length) return take[variable] === choice;
    if (!state) {
      state = new State(network, new Budget());
      expect(state.open() && state.propagate() && state.enter({ take, drop: [] }) && state.unset).toBe(0);
    }
    return state.isLive(choice);
  };
}

/**
 * Asks a question. Each clause that is learnt must hold in the solutions that `wanted(answer, clause's number)` keeps.
 * The search for the rules to blame also solves other models, of a few rules each, whose clauses say nothing of this one.
 */
function audited(model, all, ask, wanted = () => () => true) {
  const clauses = [];
  let [network, stored] = [undefined, 0];
  TUNING.onLearnt = (assignment, clause) => {
    if (assignment.network.model.domains !== model.domains) return;
    const { choiceOf } = assignment.encoding;
    network = assignment.network;
    seen.conflicts++;
    if (assignment.clauses.learnt < stored && assignment.conflicts > 1) seen.deletions++;
    stored = assignment.clauses.learnt;
    clauses.push(clause.map((literal) => (choiceOf[literal] >= 0 ? choiceOf[literal] : ~choiceOf[literal ^ 1])));
  };
  const answer = ask(clauses);
  TUNING.onLearnt = undefined;
  const isWanted = wanted(answer);
  for (const solution of clauses.length > 0 ? all : []) {
    const makes = maker(network, solution);
    const holds = (choice) => (choice < 0 ? !makes(~choice) : makes(choice));
    const broken = clauses.find((clause, number) => isWanted(solution, number) && !clause.some(holds));
    if (broken) throw new Error(`the learnt clause [${broken}] rules out the solution [${solution}]`);
  }
  return answer;
}

// In what follows, `all` has every solution without the givens, once for each way to set its hidden variables.

export function expectVerdicts(model, all, givens, seed) {
  const name = (solution) => String(visibleOf(model)(solution));
  const left = all.filter(keeps(givens));
  const valid = new Set(left.map(String));
  const one = audited(model, left, () => findSolution(model, { givens, seed }));
  expect(one ? valid.has(String(one)) : left.length === 0).toBe(true);

  const { verdict, solutions } = audited(
    model,
    left,
    () => checkUniqueness(model, { givens }),
    (answer) => (solution) => answer.solutions.length === 0 || name(solution) !== name(answer.solutions[0]),
  );
  const total = Math.min(2, new Set(left.map(name)).size);
  expect([verdict, solutions.length]).toEqual([["none", "unique", "multiple"][total], total]);
  expect(new Set(solutions.filter((each) => valid.has(String(each))).map(name)).size).toBe(total);
}

export function expectContradiction(model, all, givens) {
  const found = audited(model, all, () => findContradiction(model, { givens }));
  expect(found === undefined).toBe(all.some(keeps(givens)));
  if (!found) return;
  expect(all.some(keeps(found))).toBe(false);
  for (const side of ["required", "forbidden"]) {
    for (const [index, choice] of found[side].entries()) {
      expect(givens[side]).toContainEqual(choice);
      expect(all.some(keeps({ ...found, [side]: found[side].toSpliced(index, 1) }))).toBe(true);
    }
  }
}

/** Mistakes go until the marks can be kept; then only a guess loses a solution, and one is left at the end. */
export function expectHints(model, all, marks) {
  const steps = audited(model, all, () => [...hints(model, { marks })]);
  const kept = { required: [], forbidden: [], ...marks };
  const mistakes = steps.filter(({ technique }) => technique === "mistake");
  expect(mistakes.length === 0).toBe(all.some(keeps(marks)));
  for (const { action, choice } of mistakes) {
    const side = action === "remove" ? "required" : "forbidden";
    kept[side] = kept[side].filter((other) => String(other) !== String(choice));
  }
  let left = all.filter(keeps(kept));
  for (const { action, choice, technique } of steps.slice(mistakes.length)) {
    const next = left.filter(keeps({ [action === "place" ? "required" : "forbidden"]: [choice] }));
    if (technique !== "guess") expect(next.length).toBe(left.length);
    left = next;
  }
  expect(new Set(left.map((solution) => String(visibleOf(model)(solution)))).size).toBe(1);
}

export function expectOptimum(definition, all, objective, givens) {
  const model = defineModel({ ...definition, objective });
  const sign = objective.goal === "minimize" ? 1 : -1;
  const scoreOf = (value, variable) =>
    model.hidden?.includes(variable) ? 0n : BigInt(objective.score(variable, value));
  const left = all.filter(keeps(givens));
  const values = new Map(left.map((each) => [each, Number(each.reduce((sum, x, at) => sum + scoreOf(x, at), 0n))]));
  const byName = new Map(left.map((each) => [String(each), values.get(each)]));
  const reports = [];
  const ask = (clauses) =>
    optimize(model, { givens, onImprove: (solution, value) => reports.push({ solution, value, at: clauses.length }) });
  const isBetter = (solution, number) =>
    sign * values.get(solution) < sign * (reports.findLast(({ at }) => at <= number)?.value ?? sign * Infinity);
  // Where symmetries are broken, a clause need only keep one solution of each class.
  const result = audited(model, model.symmetries.length > 0 ? [] : left, ask, () => isBetter);

  if (left.length === 0) return expect([result, reports]).toEqual([{ status: "none" }, []]);
  const value = [...values.values()].reduce((a, b) => (sign * b < sign * a ? b : a));
  expect(result).toEqual({ status: "optimal", value, solution: reports.at(-1).solution });
  expect(reports.map(({ solution }) => byName.get(String(solution)))).toEqual(reports.map((each) => each.value));
  expect(reports.at(-1).value).toBe(value);
  expect(reports.slice(1).every((report, before) => sign * report.value < sign * reports[before].value)).toBe(true);
}

export function randomObjective(random, { domains }) {
  const spread = [2, 5, 40][random(3)];
  const scores = domains.map((domain) => new Map(domain.map((value) => [value, random(spread) - (spread >> 1)])));
  return { goal: random(2) ? "minimize" : "maximize", score: (variable, value) => scores[variable].get(value) };
}
