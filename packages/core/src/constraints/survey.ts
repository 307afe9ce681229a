import type { ChoiceIndex } from "../model/choices.js";
import { nameRule, type Rule } from "../model/rule.js";
import type { Key } from "../model/types.js";
import type { Budget } from "../support/budget.js";
import { invalidModel } from "../support/errors.js";
import { LIMITS } from "../support/limits.js";
import { structureOf } from "./kind.js";

/** Bits in the table of hashes. */
const SLOTS = 2 ** 29;

/** Keys that differ by little get slots that lie close together, which spares the cache. */
function slotOf(key: Key): number {
  if (typeof key === "number" && Number.isInteger(key))
    return ((key % SLOTS) + Math.floor(key / SLOTS) * 7919) & (SLOTS - 1);
  const text = String(key);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 1_000_003) + text.charCodeAt(at)) | 0;
  return hash & (SLOTS - 1);
}

/**
 * Refuses a model that is past the limit of claims or of keys, without storing any. Each slot that a constraint fills
 * shows another key, so it never refuses one that is within them.
 */
export function surveyClaims(rules: readonly Rule[], choices: ChoiceIndex, budget: Budget): void {
  const filled = new Int32Array(SLOTS / 32);
  let claims = 0;
  for (const rule of rules) {
    const structure = structureOf(rule);
    if (structure?.kind !== "claims") continue;
    const refuse = (limit: "claims" | "keys"): never => {
      throw invalidModel(`${nameRule(rule)} passes the limit of ${LIMITS[limit]} ${limit}`);
    };
    const visit = (claim: (key: Key) => void): void => {
      for (const variable of rule.variables) {
        for (const value of choices.values[variable]) {
          structure.eachKey(variable, value, claim);
          budget.tick();
        }
      }
    };
    let keys = 0;
    const before = claims;
    visit((key) => {
      if (++claims > LIMITS.claims) refuse("claims");
      const slot = slotOf(key);
      if (filled[slot >> 5] & (1 << slot)) return;
      filled[slot >> 5] |= 1 << slot;
      if (++keys > LIMITS.keys) refuse("keys");
    });
    if (claims - before > 100_000) filled.fill(0);
  }
}
