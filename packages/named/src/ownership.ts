import type { Constraint } from "@puzzle-kit/core";
import type { Space } from "./space.js";

// The builders give core's own constraints, whose indices mean something in one model only. A copy of one, with another
// name say, keeps its `variables` and its `check`, and so its owner.
const owners = new WeakMap<object, { readonly check: Constraint["check"]; readonly space: Space | undefined }>();

/** A rule with no variables has no space, and fits any model. */
export function own(rule: Constraint, space: Space | undefined): Constraint {
  owners.set(rule.variables, { check: rule.check, space });
  return rule;
}

/** Undefined for anything that no builder here has made. */
export function ownerOf(rule: unknown): { readonly space: Space | undefined } | undefined {
  const owner = owners.get((rule as Constraint)?.variables);
  return owner?.check === (rule as Constraint)?.check ? owner : undefined;
}

const translations = new WeakSet<object>();

/** Marks a rule's sentence as one that decodes the engine's choices before its author sees them. */
export function translation<Sentence extends object>(sentence: Sentence): Sentence {
  translations.add(sentence);
  return sentence;
}

export function wouldSeeCodes({ sentence }: Constraint): boolean {
  return typeof sentence === "function" && !translations.has(sentence);
}
