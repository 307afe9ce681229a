import type { Primitive, Shape } from "../engine/primitive.js";
import { guarded, reified } from "../engine/primitives/conditional.js";
import { type Diagram, edgesByNode, unroll } from "../engine/primitives/diagram.js";
import { foreign } from "../engine/primitives/foreign.js";
import type { Term } from "../engine/primitives/linear.js";
import { Paths } from "../engine/primitives/paths.js";
import { type Rule, toRule } from "../model/rule.js";
import type { Choice, Condition, Constraint } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { invalidModel, show } from "../support/errors.js";
import { CHECK, combinations, PROBES } from "./check.js";
import { build, type Digesting, type Kind, kindOf } from "./kind.js";
import { and, atLeast, FALSE, flagOf, type Literal, not, or, TRUE, termsOf } from "./literals.js";
import { choicesOf, type Lowering, type Primitives } from "./lowering.js";
import { rowsShape } from "./rows-shape.js";

/** A condition as it was when its builder was called. */
export type Nested = Choice | Rule | true;

/** `what` names it in a message. */
export function readCondition(condition: Condition, what: () => string): Choice | Rule {
  if (Array.isArray(condition)) {
    const [variable, value] = condition;
    if (condition.length === 2 && Number.isInteger(variable) && typeof value === "number") return [variable, value];
  } else if (typeof (condition as Constraint)?.check === "function") return toRule(condition as Constraint, -1);
  throw invalidModel(`${what()} must be a choice, [variable, value], or a constraint; but it is ${show(condition)}`);
}

/** What a kind that is made of conditions has to say. Each of its functions gets them in order. */
export interface Compound {
  readonly name: string;
  /** All that defines it besides the conditions. */
  readonly definition: string;
  holds(truths: readonly boolean[]): boolean;
  lower(to: Lowering, literals: readonly Literal[], rule: Rule): void;
}

/** Compiling and checking recurse into conditions. */
const DEEPEST = 400;
const depths = /* @__PURE__ */ new WeakMap<object, number>();
/** How many compounds' checks are under way, and the number of the outermost. */
const calls = { open: 0, outermost: 0 };

/** Many rules may share a condition, at many depths. Within one outermost call, it answers the same values once. */
function onceEach(check: (values: readonly number[]) => boolean): (values: readonly number[]) => boolean {
  let latest = { call: -1, values: [] as readonly number[], holds: false };
  return (values) => {
    if (calls.open === 0) calls.outermost++;
    if (latest.call === calls.outermost && latest.values.every((value, at) => value === values[at]))
      return latest.holds;
    calls.open++;
    try {
      latest = { call: calls.outermost, values: [...values], holds: check(values) };
      return latest.holds;
    } finally {
      calls.open--;
    }
  };
}

export function buildCompound(conditions: readonly Nested[], { name, definition, holds, lower }: Compound): Constraint {
  const placeOf = new Map<number, number>();
  const place = (variable: number): number => placeOf.get(variable) ?? placeOf.set(variable, placeOf.size).size - 1;
  const tests = conditions.map((condition): ((values: readonly number[]) => boolean) => {
    if (condition === true) return () => true;
    if (isChoice(condition)) {
      const at = place(condition[0]);
      return (values) => values[at] === condition[1];
    }
    const places = Array.from(condition.variables, place);
    return (values) =>
      passes(
        condition,
        places.map((at) => values[at]),
      );
  });
  const kind: Kind = {
    name,
    digest(_rule, into) {
      into.digest.addText(definition);
      into.digest.add(conditions.length);
      for (const condition of conditions) digestCondition(condition, into);
    },
    lower: (rule, to) =>
      lower(
        to,
        conditions.map((condition) => literalOf(to, condition)),
        rule,
      ),
  };
  const built = build(
    [...placeOf.keys()],
    kind,
    onceEach((values) => holds(tests.map((test) => test(values)))),
  );
  const depth = conditions.reduce((most, each) => Math.max(most, depths.get((each as Rule).check) ?? 0), 0) + 1;
  if (depth > DEEPEST) throw invalidModel(`${name} passes the limit of ${DEEPEST} conditions, one inside another`);
  depths.set(built.check, depth);
  return built;
}

function isChoice(condition: Nested): condition is Choice {
  return Array.isArray(condition);
}

function digestCondition(condition: Nested, into: Digesting): void {
  if (condition === true || isChoice(condition)) into.digest.addText(String(condition));
  else into.nest(condition);
}

function literalOf(to: Lowering, condition: Nested): Literal {
  to.budget.tick();
  if (condition === true) return TRUE;
  if (!isChoice(condition)) {
    // Builders' constraints are frozen, so one that is used again is the same.
    const owner = Object.isFrozen(condition.source) && condition.variables === condition.source.variables;
    return to.shared(owner ? condition.source : condition, "literal", () => reify(to, condition));
  }
  const choice = to.choices.find(...condition);
  return choice < 0 ? FALSE : or(to, [choice]);
}

/** Whether a constraint holds. Its kind lowers it as ever, and each primitive that it states becomes a literal. */
function reify(to: Lowering, rule: Rule): Literal {
  const parts: Literal[] = [];
  const excluded = new Map<number, Set<number>>();
  const speedUps: Primitive[] = rule.propagate ? [foreign(rule, to.choices)] : [];
  const between = (terms: readonly Term[], min: number, max: number): void =>
    void parts.push(atLeast(to, terms, min), not(to, atLeast(to, terms, max + 1)));
  const recorder: Primitives = {
    reject: () => void parts.push(FALSE),
    exclude(choice) {
      const variable = to.variableOf(choice);
      excluded.set(variable, (excluded.get(variable) ?? new Set<number>()).add(choice));
    },
    key: (members, min, max, { start, end } = { start: 0, end: members.length, label: 0, isPairwise: false }) =>
      between(termsOf(to, members.subarray(start, end)), min, max),
    linear: ({ terms, min, max }) => between(terms, min, max),
    pairs: () => CHECK.lower(rule, nested),
    diagram(variables, diagram, shape) {
      // Conditions are often closures made on the spot, which only their answers show to be alike.
      const isSmall = combinations(to, variables) <= PROBES;
      parts.push(reifyDiagram(to, variables, diagram, isSmall ? rowsShape(to, variables, diagram) : shape));
    },
    custom: (primitive, shape) => void parts.push(reifyPrimitive(to, primitive, shape)),
    speedUp: (primitive) => void speedUps.push(primitive),
  };
  const nested: Lowering = { ...to, ...recorder, isNested: true, later: (_size, work) => work() };
  (kindOf(rule) ?? CHECK).lower(rule, nested);
  for (const [variable, out] of excluded)
    parts.push(
      or(
        to,
        choicesOf(to, variable).filter((choice) => !out.has(choice)),
      ),
    );
  const literal = and(to, parts);
  for (const primitive of literal === FALSE ? [] : speedUps) to.top.speedUp(guarded(primitive, flagOf(to, literal)));
  return literal;
}

function reifyPrimitive(to: Lowering, primitive: Primitive, shape: Shape): Literal {
  const rangeOf = (variable: number): [number, number] => [to.firstOf(variable), to.firstOf(variable + 1)];
  return to.define(shape, (part, yes) => part.custom(reified(primitive, flagOf(to, yes), rangeOf), shape));
}

/** The diagram with a last layer for its verdict, and one more node in each layer for the values that it refuses. */
function reifyDiagram(to: Lowering, variables: readonly number[], diagram: Diagram, shape: Shape): Literal {
  if (diagram.root < 0 || variables.length === 0) return diagram.root < 0 ? FALSE : TRUE;
  const withVerdict = to.shared(diagram, "verdict", () => {
    const edges = edgesByNode(diagram);
    const expand = (node: number, layer: number, emit: (index: number, next: number) => void): void => {
      if (layer === variables.length) return void emit(node < 0 ? 0 : 1, 0);
      const own = edges[node] ?? [];
      for (let index = 0, at = 0; index < diagram.sizes[layer]; index++) {
        emit(index, diagram.indices[own[at]] === index ? diagram.targets[own[at++]] : -1);
      }
    };
    return unroll(
      [...diagram.sizes, 2],
      diagram.root,
      expand,
      () => true,
      to.budget,
      4 * diagram.sources.length + 100_000,
    );
  });
  if (!withVerdict) return reifyPrimitive(to, new Paths(variables, variables.map(to.firstOf), diagram), shape);
  return to.define(shape, (part, yes) => part.diagram([...variables, to.variableOf(yes)], withVerdict, shape));
}
