import type { ChoiceIndex } from "../../model/choices.js";
import { nameRule, type Rule } from "../../model/rule.js";
import type { Domains } from "../../model/types.js";
import { invalidModel, show } from "../../support/errors.js";
import { addAbsent, type Primitive, type Store } from "../primitive.js";

/** Ends a user's propagator that reads on after a failure: a loop that empties a domain would never finish. */
const FAILED = {};

/** A constraint's own `propagate`. Nothing is known of how it reasons, so its reason is all that it could have read. */
export function foreign(rule: Rule, choices: ChoiceIndex): Primitive {
  const scope = new Set(rule.variables);
  return {
    variables: [...scope],
    cost: 1,
    isIdempotent: false,
    start(store) {
      const domains = domainsOf(store, choices, (variable) => {
        if (store.failed) throw FAILED;
        if (scope.has(variable)) return;
        // A propagator is not woken for a variable that it does not list, so reading one would be a silent bug.
        throw invalidModel(
          `the propagate of ${nameRule(rule)} uses variable ${show(variable)}, which is not among its variables`,
        );
      });
      return () => {
        try {
          rule.propagate?.call(rule.source, domains);
        } catch (error) {
          if (error !== FAILED) throw error;
        }
        store.budget.tick(8);
      };
    },
    refute(isLive, reason) {
      for (const variable of scope) addAbsent(isLive, choices.first[variable], choices.first[variable + 1], reason);
      return true;
    },
  };
}

function domainsOf(store: Store, choices: ChoiceIndex, guard: (variable: number) => void): Domains {
  const { live } = store;
  const has = (variable: number, value: number): boolean => {
    guard(variable);
    const choice = choices.find(variable, value);
    return choice >= 0 && store.isLive(choice);
  };
  return {
    has,
    size(variable) {
      guard(variable);
      return store.size(variable);
    },
    min(variable) {
      guard(variable);
      const from = choices.first[variable];
      let word = from >> 5;
      let bits = live[word] & (-1 << from);
      while (bits === 0) bits = live[++word];
      return choices.value((word << 5) + 31 - Math.clz32(bits & -bits));
    },
    max(variable) {
      guard(variable);
      const last = choices.first[variable + 1] - 1;
      let word = last >> 5;
      let bits = live[word] & (-1 >>> (31 - (last & 31)));
      while (bits === 0) bits = live[--word];
      return choices.value((word << 5) + 31 - Math.clz32(bits));
    },
    remove(variable, value) {
      if (has(variable, value)) store.prune(choices.find(variable, value));
    },
    fail: () => void store.reject(),
  };
}
