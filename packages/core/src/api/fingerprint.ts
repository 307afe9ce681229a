import { advance } from "../constraints/check.js";
import { structureOf } from "../constraints/structure.js";
import { choiceIndex } from "../model/choices.js";
import { type CheckedModel, checked } from "../model/define.js";
import { resolveGivens } from "../model/givens.js";
import { readOptions } from "../model/read-options.js";
import type { Rule } from "../model/rule.js";
import type { Givens, Key, Model } from "../model/types.js";
import { passes } from "../model/verdict.js";
import { Budget } from "../support/budget.js";
import { memoised } from "../support/memoised.js";
import { scramble, seeded } from "../support/random.js";
import { toPermutation } from "../symmetry/permutation.js";

// Checkpoints store fingerprints. Nothing here, nor in `scramble` and `seeded`, may change what it computes.

/** Calls of a user's function for one constraint: every combination if there are this few, or else a sample. */
const PROBES = 4096;

class Digest {
  constructor(readonly words = Int32Array.of(1, 2, 3, 4)) {}

  add(integer: number): void {
    const { words } = this;
    words[0] = scramble((words[0] ^ integer) + words[3]);
    words[1] = scramble((words[1] ^ Math.floor(integer / 2 ** 32)) + words[0]);
    words[2] = scramble(words[2] + integer) ^ words[1];
    words[3] = scramble(words[3] + words[2]);
  }

  addList(integers: ArrayLike<number>): void {
    this.add(integers.length);
    for (let index = 0; index < integers.length; index++) this.add(integers[index]);
  }

  addText(text: string): void {
    this.addList(text.split("").map((character) => character.charCodeAt(0)));
  }
}

const modelDigest = /* @__PURE__ */ memoised((model: CheckedModel, budget: Budget): Digest => {
  const choices = choiceIndex(model);
  const digest = new Digest();
  digest.addList([choices.variableCount, model.constraints.length, model.symmetries.length]);
  for (const values of choices.values) digest.addList(values);
  for (const constraint of model.constraints) addConstraint(digest, constraint, choices.values, budget);
  for (const [index, symmetry] of model.symmetries.entries())
    digest.addList(toPermutation(symmetry, index, choices, budget));
  return digest;
});

function addConstraint(digest: Digest, constraint: Rule, values: readonly (readonly number[])[], budget: Budget): void {
  const { variables } = constraint;
  const structure = structureOf(constraint);
  const lists = variables.map((variable) => values[variable]);
  const sizes = lists.map((list) => list.length);
  const random = seeded(0);
  const pick = (place: number): number => lists[place][random(lists[place].length)];
  digest.addText(structure?.kind ?? "check");
  digest.addList(variables);
  if (sizes.includes(0)) return;
  if (structure?.kind === "claims") {
    const numbers = new Map<Key, number>();
    const addKey = (key: Key): void => {
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      digest.add(numbers.get(key) as number);
    };
    for (const variable of variables) {
      for (const value of values[variable]) {
        budget.tick();
        structure.eachKey(variable, value, addKey);
        digest.add(-1);
      }
    }
    for (const [key, { min, max }] of structure.quotas) {
      addKey(key);
      digest.addText(`${min} ${max}`);
    }
  } else if (structure?.kind === "sum") {
    digest.addText(`${structure.coefficients} ${structure.min} ${structure.max}`);
  } else if (structure?.kind === "table") {
    for (const row of structure.rows) digest.addList(row);
  } else if (sizes.reduce((a, b) => a * b, 1) <= PROBES) {
    const digits = lists.map(() => 0);
    do
      digest.add(
        +!passes(
          constraint,
          digits.map((digit, place) => lists[place][digit]),
        ),
      );
    while (advance(digits, sizes));
  } else if (structure && variables.length > 1) {
    for (let probe = 0; probe < PROBES * Math.min(variables.length, 64); probe++) {
      const later = 1 + random(variables.length - 1);
      const earlier = random(later);
      digest.add(+!structure.compatible([variables[earlier], pick(earlier)], [variables[later], pick(later)]));
      budget.tick();
    }
  } else {
    for (let probe = 0; probe < PROBES; probe++) {
      digest.add(
        +!passes(
          constraint,
          lists.map((_list, place) => pick(place)),
        ),
      );
      budget.tick(variables.length);
    }
  }
  budget.tick(64);
}

/**
 * 32 hexadecimal digits that identify a model and its givens, the same in every release and on every machine. They
 * cover the domains, constraints and symmetries, but not names. A large `check` or `pairwise` is covered by a sample
 * of its answers. The digest guards against accidents, not forgery.
 *
 * @throws {@link PuzzleKitError} `INVALID_MODEL`, or `INVALID_INPUT` for a given that the model lacks.
 * @throws {@link SearchStoppedError} if a limit in `options` stops it.
 * @example
 * ```ts
 * import { defineModel, fingerprint, range, sum } from "@puzzle-kit/core";
 *
 * const dice = (total: number) => defineModel({ domains: [range(6), range(6)], constraints: [sum([0, 1], total)] });
 * console.log(fingerprint(dice(7)) === fingerprint(dice(7)), fingerprint(dice(7)) === fingerprint(dice(8))); // true false
 * ```
 */
export function fingerprint(
  model: Model,
  options?:
    | {
        readonly givens?: Givens | undefined;
        readonly timeoutMs?: number | undefined;
        readonly shouldStop?: (() => boolean) | undefined;
      }
    | undefined,
): string {
  const limits = readOptions(options, "fingerprint", "givens order seed limit upToSymmetry classes checkpoint");
  const valid = checked(model);
  const digest = new Digest(modelDigest(valid, new Budget(limits)).words.slice());
  const { take, drop } = resolveGivens(choiceIndex(valid), options?.givens);
  for (const list of [take, drop]) digest.addList(Int32Array.from(list).sort());
  return Array.from(digest.words, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
