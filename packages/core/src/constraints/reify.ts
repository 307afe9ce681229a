import type { Primitive, Shape } from "../engine/primitive.js";
import { guarded, reified } from "../engine/primitives/conditional.js";
import { type Diagram, edgesByNode, unroll } from "../engine/primitives/diagram.js";
import { foreign } from "../engine/primitives/foreign.js";
import type { Term } from "../engine/primitives/linear.js";
import { Paths } from "../engine/primitives/paths.js";
import type { Rule } from "../model/rule.js";
import { CHECK, combinations, PROBES } from "./check.js";
import { kindOf } from "./kind.js";
import { and, atLeast, FALSE, flagOf, type Literal, not, or, TRUE, termsOf } from "./literals.js";
import { choicesOf, type Lowering } from "./lowering.js";
import { rowsShape } from "./rows-shape.js";

/** Whether a constraint holds. All that have one `owner` are the same. */
export function literalFor(to: Lowering, owner: object, rule: Rule): Literal {
  const known = to.shared("conditions", "", () => new Map<object, Literal>());
  const literal = known.get(owner) ?? reify(to, rule);
  known.set(owner, literal);
  return literal;
}

/** Its kind lowers it as ever, and each primitive that it states becomes a literal. */
function reify(to: Lowering, rule: Rule): Literal {
  const parts: Literal[] = [];
  const excluded: number[] = [];
  const speedUps: Primitive[] = rule.propagate ? [foreign(rule, to.choices)] : [];
  const between = (terms: readonly Term[], min: number, max: number): void =>
    void parts.push(atLeast(to, terms, min), not(to, atLeast(to, terms, max + 1)));
  const nested: Lowering = {
    choices: to.choices,
    rules: to.rules,
    budget: to.budget,
    isNested: true,
    top: to.top,
    variableOf: to.variableOf,
    firstOf: to.firstOf,
    define: to.define,
    meaning: to.meaning,
    shared: to.shared,
    affords: to.affords,
    later: (_size, work) => work(),
    reject: () => void parts.push(FALSE),
    exclude: (choice) => void excluded.push(choice),
    key(members, min, max) {
      if (min === 0 && max === 0) parts.push(not(to, or(to, members)));
      else if (min === 1 && max >= members.length) parts.push(or(to, members));
      else between(termsOf(to, members), min, max);
    },
    labelledKey: (all, min, max, { start, end }) => between(termsOf(to, all.subarray(start, end)), min, max),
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
  (kindOf(rule) ?? CHECK).lower(rule, nested);
  if (excluded.length > 0) {
    const out = new Set(excluded);
    for (const variable of new Set(excluded.map(to.variableOf))) {
      parts.push(
        or(
          to,
          choicesOf(to, variable).filter((choice) => !out.has(choice)),
        ),
      );
    }
  }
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
