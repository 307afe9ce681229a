import type { Rule } from "../model/rule.js";
import { CHECK } from "./check.js";
import { CLAIMS } from "./claims.js";
import { carriedKind, type Digesting, type Kind, structureOf } from "./kind.js";
import { PAIRWISE } from "./pairwise.js";
import { SUM } from "./sum.js";
import { TABLE } from "./table.js";

/** A constraint from an older copy of core carries only its structure. Every other kind comes with its constraint. */
const BY_STRUCTURE = { claims: CLAIMS, pairwise: PAIRWISE, sum: SUM, table: TABLE };

export function kindOf(rule: Rule): Kind {
  const structure = structureOf(rule);
  return structure ? BY_STRUCTURE[structure.kind] : (carriedKind(rule) ?? CHECK);
}

export function digestRule(rule: Rule, into: Digesting): void {
  const kind = kindOf(rule);
  into.digest.addText(kind.name);
  into.digest.addList(rule.variables);
  if (rule.variables.every((variable) => into.values[variable].length > 0)) kind.digest(rule, into);
  into.budget.tick(64);
}
