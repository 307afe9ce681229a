import { requireArray } from "../model/rule.js";
import type { Constraint, Key } from "../model/types.js";
import { invalidModel, show } from "../support/errors.js";
import { isKey, requireFunction, requireNoMore, requireOptions } from "./arguments.js";
import { ClaimTable } from "./claim-table.js";
import { build, type ClaimsStructure, type Kind, type Quota, structured, structureOf } from "./kind.js";

const NO_QUOTAS: ReadonlyMap<Key, Quota> = /* @__PURE__ */ new Map();
const byValue = (_variable: number, value: number): Key => value;

/**
 * No two of the variables have the same key. The key is the value itself unless `key` says otherwise.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` if `variables` is not an array or `key` is not a function.
 * @example
 * ```ts
 * import { allDifferent, count, defineModel, range } from "@puzzle-kit/core";
 *
 * const rooks = defineModel({ domains: [range(3), range(3), range(3)], constraints: [allDifferent([0, 1, 2])] });
 * console.log(count(rooks)); // 6n
 * ```
 */
export function allDifferent(
  variables: readonly number[],
  key?: ((variable: number, value: number) => Key) | undefined,
): Constraint;
export function allDifferent(
  variables: readonly number[],
  key: ((variable: number, value: number) => Key) | undefined = byValue,
  ...rest: unknown[]
): Constraint {
  requireNoMore(rest, "allDifferent([variables], (variable, value) => key)");
  requireFunction(key, "the key of allDifferent");
  return claiming(variables, {
    kind: "claims",
    eachKey: (variable, value, claim) => claim(key(variable, value)),
    quotas: NO_QUOTAS,
    isByValue: key === byValue,
  });
}

/**
 * Each choice claims some keys. A key with a quota is claimed from `min` to `max` times, and any other at most once.
 * A quota may leave out either bound. Keys are local to the constraint, and one that a choice lists twice is claimed
 * twice. A key that no choice claims is claimed 0 times, so a `min` for it leaves no solution.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL` for a malformed quota, or two quotas on one key.
 * @example
 * ```ts
 * import { claims, count, defineModel, range } from "@puzzle-kit/core";
 *
 * // Four lamps, of which exactly two are on.
 * const twoOn = claims(range(4), (_lamp, on) => (on ? ["lit"] : []), { quotas: [{ key: "lit", min: 2, max: 2 }] });
 * console.log(count(defineModel({ domains: range(4).map(() => [0, 1]), constraints: [twoOn] }))); // 6n
 * ```
 */
export function claims(
  variables: readonly number[],
  keys: (variable: number, value: number) => readonly Key[],
  options?:
    | {
        readonly quotas?:
          | readonly (
              | { readonly key: Key; readonly min: number; readonly max?: number | undefined }
              | { readonly key: Key; readonly min?: number | undefined; readonly max: number }
            )[]
          | undefined;
      }
    | undefined,
): Constraint {
  requireFunction(keys, "the keys of claims");
  const form = "claims(variables, keys, { quotas: [{ key, min, max }, …] })";
  requireOptions(options, { quotas: "quota" }, "key min max", form);
  const quotas = new Map<Key, Quota>();
  for (const quota of requireArray(options?.quotas ?? [], "quotas")) {
    const { key, min = 0, max = Infinity } = quota ?? {};
    if (!isKey(key)) throw invalidModel(`a quota's key must be a number or a string, but is ${show(key)}`);
    if (quotas.has(key)) throw invalidModel(`key ${show(key)} has two quotas`);
    if (quota.min === undefined || quota.max === undefined) {
      // Beside one bound, a number under any other name was meant as the other.
      const numbers = Object.entries(quota).filter(([name, each]) => name !== "key" && typeof each === "number");
      if ((quota.min ?? quota.max) === undefined || numbers.length > 1) {
        throw invalidModel(`the quota of key ${show(key)} needs min, max or both, but has ${show(Object.keys(quota))}`);
      }
    }
    if (!Number.isInteger(min) || min < 0 || !(Number.isInteger(max) || max === Infinity) || max < min) {
      throw invalidModel(
        `the quota of key ${show(key)} needs integers with 0 <= min <= max, but has ${show([min, max])}`,
      );
    }
    quotas.set(key, { min, max });
  }
  const eachKey: ClaimsStructure["eachKey"] = (variable, value, claim) => {
    const list = keys(variable, value);
    if (!Array.isArray(list)) {
      throw invalidModel(`claims needs an array of keys for variable ${variable} = ${value}, but got ${show(list)}`);
    }
    for (const key of list) claim(key);
  };
  return claiming(variables, { kind: "claims", eachKey, quotas });
}

function claiming(variables: readonly number[], structure: ClaimsStructure): Constraint {
  return build(variables, CLAIMS, (values, own) => keepsQuotas(structure, own, values), structure);
}

export const CLAIMS: Kind = /* @__PURE__ */ structured({
  name: "claims",
  digest(rule, { digest, values, budget }) {
    const { eachKey, quotas } = structureOf(rule) as ClaimsStructure;
    const numbers = new Map<Key, number>();
    const addKey = (key: Key): void => {
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      digest.add(numbers.get(key) as number);
    };
    for (const variable of rule.variables) {
      for (const value of values[variable]) {
        budget.tick();
        eachKey(variable, value, addKey);
        digest.add(-1);
      }
    }
    for (const [key, { min, max }] of quotas) {
      addKey(key);
      digest.addText(`${min} ${max}`);
    }
  },
  lower: (rule, to) =>
    to.shared(ClaimTable, "", () => new ClaimTable()).lower(rule, structureOf(rule) as ClaimsStructure, to),
  isBroken: (rule, values) => !keepsQuotas(structureOf(rule) as ClaimsStructure, rule.variables, values),
});

/** Whether no key is claimed too often, and none too seldom. The second is known only once every value is set. */
function keepsQuotas(
  { eachKey, quotas }: ClaimsStructure,
  variables: readonly number[],
  values: readonly (number | null)[],
): boolean {
  const tally = new Map<Key, number>();
  const claim = (key: Key): unknown => tally.set(key, (tally.get(key) ?? 0) + 1);
  values.forEach((value, index) => {
    if (value !== null) eachKey(variables[index], value, claim);
  });
  for (const [key, times] of tally) if (times > (quotas.get(key)?.max ?? 1)) return false;
  return values.includes(null) || [...quotas].every(([key, { min }]) => (tally.get(key) ?? 0) >= min);
}
