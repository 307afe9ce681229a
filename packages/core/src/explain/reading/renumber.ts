import { build, kindOf, structureOf } from "../../constraints/kind.js";
import { type Rule, toRule } from "../../model/rule.js";
import type { Choice, Constraint } from "../../model/types.js";
import { passes } from "../../model/verdict.js";
import { memoised } from "../../support/memoised.js";

/** The rules with each variable numbered by its place in `scope`. They keep their kinds, and lose any `propagate`. */
export function renumbered(rules: readonly Rule[], scope: readonly number[]): Rule[] {
  const places = new Map(scope.map((variable, place) => [variable, place]));
  const placeOf = (variable: number): number => places.get(variable) as number;
  const outer = ([place, value]: Choice): Choice => [scope[place], value];

  // By source, so that a condition that is shared stays so.
  const rebuild = memoised((_owner: object, rule: Rule): Constraint => {
    const kind = kindOf(rule);
    if (kind?.over && kind.conditions) {
      return kind.over(
        kind.conditions.map((each) =>
          each === true ? each : "check" in each ? move(each) : [placeOf(each[0]), each[1]],
        ),
      );
    }
    const variables = rule.variables.map(placeOf);
    const check = (values: readonly number[]): boolean => passes(rule, [...values]);
    // The conditions of an older core's kind are out of reach.
    if (!kind || kind.depth) return { variables, check };
    let structure = structureOf(rule);
    if (structure?.kind === "claims") {
      const { eachKey } = structure;
      structure = { ...structure, eachKey: (place, value, claim) => eachKey(scope[place], value, claim) };
    } else if (structure?.kind === "pairwise") {
      const { compatible } = structure;
      structure = { kind: "pairwise", compatible: (a, b) => compatible(outer(a), outer(b)) };
    }
    return build(variables, kind, check, structure);
  });
  const move = (rule: Rule): Rule => ({
    ...toRule(rebuild(Object.isFrozen(rule.source) && rule.index < 0 ? rule.source : rule, rule), rule.index),
    name: rule.name,
  });
  return rules.map(move);
}
