// One harness holds every primitive to its constraint's `check`, alone and as a condition.
import { defineModel } from "@puzzle-kit/core";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { build } from "../src/constraints/kind.js";
import { lowerCount } from "../src/constraints/literals.js";
import { ExplainedState } from "../src/engine/explained-state.js";
import { advance } from "../src/engine/primitives/opaque.js";
import { truthOf } from "../src/explain/switchboard.js";
import { toRule } from "../src/model/rule.js";
import { prepare } from "../src/network/problem.js";
import { seeded } from "../src/support/random.js";
import { mirrored, RULES } from "./rules.js";

// Small rules are tabulated, so the primitives for large ones are reached by lowering the limits.
const limits = vi.hoisted(() => ({ unrolls: true }));
vi.mock("../src/engine/primitives/diagram.js", async (load) => {
  const real = await load();
  return { ...real, unroll: (...all) => (limits.unrolls || all[5] === undefined ? real.unroll(...all) : undefined) };
});
afterEach(() => Object.assign(limits, { unrolls: true }));

const holdsIn = (solution, literal) => (literal < 0 ? !solution.has(~literal) : solution.has(literal));

/** Every solution as a set of choices, internal ones included; and that each full assignment is decided rightly. */
function decideAll({ network, budget }, domains, rule) {
  const state = new ExplainedState(network, budget);
  const isOpen = state.open() && state.propagate();
  const found = [];
  const digits = domains.map(() => 0);
  const sizes = domains.map((domain) => domain.length);
  do {
    const values = digits.map((digit, variable) => domains[variable][digit]);
    const take = values.map((value, variable) => network.choices.find(variable, value));
    const passes = isOpen && state.enter({ take, drop: [] });
    if (passes !== !!rule.check(rule.variables.map((variable) => values[variable])) || (passes && state.unset > 0)) {
      throw new Error(`${values} is ${passes ? "accepted, or leaves an internal variable open" : "refused"}`);
    }
    if (passes) found.push(new Set(state.taken));
    if (isOpen) state.pop();
  } while (advance(digits, sizes));
  return found;
}

/** Decides at random, backtracking now and then, and checks each removal, forced choice and failure against its reason. */
function wander({ network, budget }, all, random) {
  const state = new ExplainedState(network, budget);
  const choices = [...Array(network.choiceCount).keys()];
  const isTaken = (choice) =>
    state.isSet(network.variableOf[choice]) && state.taken[network.variableOf[choice]] === choice;
  const isTrue = (literal) => (literal < 0 ? !state.isLive(~literal) : isTaken(literal));
  const decisions = [];
  const keeping = (literals) => all.filter((solution) => literals.every((literal) => holdsIn(solution, literal)));
  let explained = 0;
  const audit = () => {
    const depends = new Map();
    for (const choice of choices.filter((each) => !state.isLive(each) || isTaken(each))) {
      const literal = state.isLive(choice) ? choice : ~choice;
      const { cause, reason = [] } = state.explain(choice) ?? {};
      const fault = (what) => `${what}: ${literal} from [${reason}] after [${decisions}]`;
      if (!cause && !decisions.includes(literal)) throw new Error(fault("no cause"));
      if (!reason.every(isTrue)) throw new Error(fault("the reason does not hold"));
      if (cause && keeping([...reason, ~literal]).length > 0) throw new Error(fault("it does not follow"));
      depends.set(literal, reason);
      explained += reason.length;
    }
    // No reason leads back to its own literal.
    for (let size = -1; size !== depends.size; ) {
      size = depends.size;
      for (const [literal, reason] of depends) if (!reason.some((each) => depends.has(each))) depends.delete(literal);
    }
    expect(depends.size).toBe(0);
    if (!state.failed) return;
    const { cause, reason } = state.explainFailure();
    expect([reason.every(isTrue), keeping(reason).length, keeping(decisions).length]).toEqual([true, 0, 0]);
    expect(cause.constraint?.index ?? 0).toBe(0);
  };
  if (state.open()) state.propagate();
  audit();
  for (let step = 0; step < 12 && !(state.failed && state.depth === 0); step++) {
    while (state.depth > 0 && (state.failed || state.unset === 0 || random(6) === 0)) {
      state.pop();
      decisions.pop();
    }
    const open = choices.filter((choice) => state.isOpen(choice));
    if (open.length === 0) break;
    const choice = open[random(open.length)];
    decisions.push(random(2) ? choice : ~choice);
    state.enter(decisions.at(-1) < 0 ? { take: [], drop: [choice] } : { take: [choice], drop: [] });
    audit();
  }
  return explained;
}

function holdToCheck(draw) {
  let explained = 0;
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const random = seeded(seed);
    const [domains, rule] = draw(random);
    const problem = prepare(defineModel({ domains, constraints: [rule] }), {});
    explained += wander(problem, decideAll(problem, domains, rule), random);
  });
  fc.assert(property, { numRuns: Math.ceil(0.4 * fc.readConfigureGlobal().numRuns) });
  expect(explained).toBeGreaterThan(50);
}

describe.each([
  ["alone", (drawn) => drawn],
  ["as a condition", mirrored],
])("%s, pruning is sound, reasons imply it, and a full assignment is decided, for", (_name, wrap) => {
  test.each(Object.keys(RULES))("%s", (kind) => holdToCheck((random) => wrap(RULES[kind](random))));

  test("a sequence that is too large to unroll", () => {
    limits.unrolls = false;
    holdToCheck((random) => wrap(RULES.sequence(random)));
  });

  test("a table that is too large to complete", () => {
    limits.unrolls = false;
    holdToCheck((random) => wrap(RULES.table(random)));
  });

  test("a check that is too large to tabulate", async () => {
    const { Opaque } = await import("../src/engine/primitives/opaque.js");
    holdToCheck((random) => {
      const [domains, { check }] = RULES["a small check"](random);
      const lower = ({ variables }, to) => to.custom(new Opaque(variables, to.choices, check), () => "");
      return wrap([domains, build([...domains.keys()], { name: "opaque", lower }, check)]);
    });
  });
});

test.each(["a small check", "sum", "howMany"])("the same goes for the truth table of %s as a clue", (kind) => {
  holdToCheck((random) => {
    const [own, clue] = RULES[kind](random);
    const [domains, { variables, check }] = mirrored([own, clue]);
    const lower = (_rule, to) => lowerCount(to, [truthOf(to, toRule(clue, -1)), to.firstOf(own.length)], 1, 1);
    return [domains, build(variables, { name: "clue", lower }, check)];
  });
});
