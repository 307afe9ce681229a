import { CHECK } from "../constraints/check.js";
import { kindOf } from "../constraints/kind.js";
import type { KeyOptions, Lowering } from "../constraints/lowering.js";
import { type Cause, type Lowered, Network, nothingLowered } from "../engine/network.js";
import type { Primitive, Shape } from "../engine/primitive.js";
import { foreign } from "../engine/primitives/foreign.js";
import { linearText } from "../engine/primitives/linear.js";
import { Paths } from "../engine/primitives/paths.js";
import { choiceIndex } from "../model/choices.js";
import type { CheckedModel } from "../model/define.js";
import { blame, type Rule } from "../model/rule.js";
import type { Key } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";

/** Calls of users' functions that one model may spend on tabulating. */
const ALLOWANCE = 1_048_576;

export const compile = /* @__PURE__ */ memoised(
  (model: CheckedModel, budget: Budget) => new Network(model, lowerAll(model, budget), budget),
);

/** Has each constraint's kind state it in primitives, and gathers them. */
function lowerAll(model: CheckedModel, budget: Budget): Lowered {
  const choices = choiceIndex(model, budget);
  const { count, variableCount } = choices;
  const lowered = nothingLowered(variableCount);
  // An empty domain leaves nothing for a constraint to say.
  if (choices.values.some((values) => values.length === 0)) return lowered;

  let constraint: Rule = model.constraints[0];
  let defines = -1;
  let isDescribed = false;
  let allowance = ALLOWANCE;
  const stores = new Map<object | string, Map<string, unknown>>();
  const postponed: [size: number, constraint: Rule, work: () => void][] = [];
  const cause = (): Cause => ({ constraint, defines });
  /** Records a meaning that the kernel and the prover cannot see in keys and conflicts. */
  const describe = (shape: Shape): void => {
    if (defines >= 0 || isDescribed) return;
    lowered.wide.add(constraint);
    if (!lowered.shapes.get(constraint)?.push(shape)) lowered.shapes.set(constraint, [shape]);
  };
  const post = (primitive: Primitive, looksAhead = false, isImplied = true): void =>
    void lowered.posted.push({ constraint, defines, primitive, isImplied, looksAhead });
  const countShape =
    (members: Iterable<number>, min: number, max: number): Shape =>
    (names) =>
      linearText(
        names,
        Array.from(members, (choice) => [choice, 1]),
        min,
        max,
      );

  const addKey = (
    members: Int32Array,
    min: number,
    max: number,
    { start, end, label, isPairwise }: Omit<KeyOptions, "label"> & { label?: Key },
  ): void => {
    lowered.keys.push({ constraint, defines, label, min, max, isPairwise, members, start, end });
    if (!isPairwise && defines < 0) lowered.wide.add(constraint);
  };
  // Small typed arrays are dear, so keys share large ones.
  let pool = new Int32Array(0);
  let used = 0;

  const own: Omit<Lowering, "top"> = {
    choices,
    rules: model.constraints,
    budget,
    isNested: false,
    variableOf: (choice) => (choice < count ? choices.variableOf[choice] : variableCount + ((choice - count) >> 1)),
    firstOf: (variable) =>
      variable <= variableCount ? choices.first[variable] : count + 2 * (variable - variableCount),
    reject() {
      lowered.impossible ??= cause();
    },
    exclude(choice) {
      if (!lowered.dead.has(choice)) lowered.dead.set(choice, cause());
      if (choice >= count) describe(countShape([choice], 0, 0));
    },
    labelledKey: addKey,
    key(members, min, most) {
      const max = Math.min(most, members.length);
      if (min > max) return to.reject();
      if (max === 0) return members.forEach(to.exclude);
      if (min === 0 && max === members.length) return;
      if (used + members.length > pool.length)
        [pool, used] = [new Int32Array(Math.max(members.length, Math.min(8 * count, 4096))), 0];
      const start = used;
      let isOwn = true;
      for (const member of members) {
        pool[used++] = member;
        isOwn &&= member < count;
      }
      addKey(pool, min, max, { start, end: used, isPairwise: min === 0 && max <= 1 });
      if (!isOwn && defines < 0 && !isDescribed) describe(countShape(members, min, max));
    },
    pairs(variables, compatible) {
      const seen = new Set<number>();
      variables.forEach((variable, place) => {
        for (
          let choice = choices.first[variable];
          seen.has(variable) && choice < choices.first[variable + 1];
          choice++
        ) {
          if (!compatible(choices.pair(choice), choices.pair(choice))) to.exclude(choice);
        }
        seen.add(variable);
        lowered.pairRules[variable] ??= [];
        lowered.pairRules[variable].push({ constraint, defines, variables, place, compatible });
      });
    },
    linear: (sum) => to.custom(sum, sum.shape),
    diagram(variables, diagram, shape) {
      if (diagram.root < 0) to.reject();
      else if (variables.length > 0) to.custom(new Paths(variables, variables.map(to.firstOf), diagram), shape);
    },
    custom(primitive, shape) {
      post(primitive, false, false);
      describe(shape);
    },
    speedUp: post,
    define(shape, determine) {
      const outer = defines;
      const yes = count + 2 * lowered.definitions.push(shape) - 1;
      defines = to.variableOf(yes);
      determine(to, yes);
      defines = outer;
      return yes;
    },
    meaning(shape, work) {
      describe(shape);
      isDescribed = true;
      work();
      isDescribed = false;
    },
    shared<T>(owner: object | string, detail: string, make: () => T): T {
      let store = stores.get(owner);
      if (!store) {
        store = new Map<string, unknown>();
        stores.set(owner, store);
      }
      const known = store.get(detail) as T;
      if (known !== undefined || store.has(detail)) return known;
      const made = make();
      store.set(detail, made);
      return made;
    },
    affords(calls) {
      if (calls > allowance) return false;
      allowance -= calls;
      return true;
    },
    later: (size, work) => void postponed.push([size, constraint, work]),
  };

  const to = own as Lowering;
  Object.assign(to, { top: to });

  try {
    for (constraint of model.constraints) {
      budget.tick();
      if (constraint.propagate) post(foreign(constraint, choices));
      (kindOf(constraint) ?? CHECK).lower(constraint, to);
    }
    for (const [, owner, work] of postponed.sort(([a], [b]) => (a < b ? -1 : +(a > b)))) {
      constraint = owner;
      work();
    }
  } catch (error) {
    throw blame(error, constraint);
  }
  stores.clear();
  return lowered;
}
