import { CHECK } from "../constraints/check.js";
import { CLAIMS } from "../constraints/claims.js";
import { type Digesting, kindOf, structureOf } from "../constraints/kind.js";
import { PAIRWISE } from "../constraints/pairwise.js";
import { SUM } from "../constraints/sum.js";
import { TABLE } from "../constraints/table.js";
import { choiceIndex } from "../model/choices.js";
import { type CheckedModel, checked } from "../model/define.js";
import { resolveGivens } from "../model/givens.js";
import { readOptions } from "../model/read-options.js";
import type { Rule } from "../model/rule.js";
import type { Givens, Model } from "../model/types.js";
import { Budget } from "../support/budget.js";
import { Digest } from "../support/digest.js";
import { memoised } from "../support/memoised.js";
import { toPermutation } from "../symmetry/permutation.js";

// Checkpoints store fingerprints. Nothing here, nor in a kind's `digest`, may change what it computes.

/** An older core's constraint must have its fingerprint even in a bundle that would hold none of these. */
const STRUCTURED = { claims: CLAIMS, pairwise: PAIRWISE, sum: SUM, table: TABLE };

function digestRule(rule: Rule, into: Digesting): void {
  const structure = structureOf(rule);
  const kind = structure ? STRUCTURED[structure.kind] : (kindOf(rule) ?? CHECK);
  into.digest.addText(kind.name);
  into.digest.addList(rule.variables);
  if (rule.variables.every((variable) => into.values[variable].length > 0)) kind.digest(rule, into);
  into.budget.tick(64);
}

const modelDigest = /* @__PURE__ */ memoised((model: CheckedModel, budget: Budget): Digest => {
  const choices = choiceIndex(model, budget);
  const digest = new Digest();
  // A condition gets a digest of its own, so that one which many rules share is read once.
  const nested = new Map<object, Int32Array>();
  const digesting = (own: Digest): Digesting => ({
    digest: own,
    values: choices.values,
    budget,
    nest(rule) {
      const owner = kindOf(rule) ? rule.check : rule;
      if (!nested.has(owner)) {
        const inner = new Digest();
        digestRule(rule, digesting(inner));
        nested.set(owner, inner.words);
      }
      own.addList(nested.get(owner) as Int32Array);
    },
  });
  const into = digesting(digest);
  digest.addList([choices.variableCount, model.constraints.length, model.symmetries.length]);
  for (const values of choices.values) {
    digest.addList(values);
    budget.tick();
  }
  for (const rule of model.constraints) digestRule(rule, into);
  for (const [index, symmetry] of model.symmetries.entries())
    digest.addList(toPermutation(symmetry, index, choices, budget));
  if (choices.isHidden) digest.addList(choices.isHidden);
  return digest;
});

/**
 * 32 hexadecimal digits that identify a model and its givens, the same in every release and on every machine. They
 * cover the domains, constraints, symmetries and hidden variables, but not names. A large `check` or `pairwise` is covered by a sample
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
